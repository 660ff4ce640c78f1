import { BLOCK_BITS } from "@maybeset/core/internal";
import type { ReactNode } from "react";
import type { ProbedCells } from "./answer.js";

const COLUMNS = 32;
const PITCH = 12;
const BLOCK_WIDTH = COLUMNS * PITCH;
const BLOCK_HEIGHT = (BLOCK_BITS / COLUMNS) * PITCH;
const GAP = 20;

interface Props {
  readonly cells: ProbedCells;
  /** How many blocks fit side by side. */
  readonly across: number;
  readonly showCounts: boolean;
  /** Positions to cross out. */
  readonly crossed: readonly number[];
  readonly label: string;
}

/** Every cell of a filter or layer, in order, with a key's positions lit. */
export function CellGrid({ cells, across, showCounts, crossed, label }: Props): ReactNode {
  const { values, probes } = cells;
  const centreOf = (position: number): { x: number; y: number } => {
    const block = Math.floor(position / BLOCK_BITS);
    const row = Math.floor((position % BLOCK_BITS) / COLUMNS);
    return {
      x: (block % across) * (BLOCK_WIDTH + GAP) + ((position % COLUMNS) + 0.5) * PITCH,
      y: Math.floor(block / across) * (BLOCK_HEIGHT + GAP) + (row + 0.5) * PITCH,
    };
  };
  // One path for all cells of a kind, since a grown filter has thousands.
  const pathOf = (positions: readonly number[], shape: string): string =>
    positions
      .map(centreOf)
      .map(({ x, y }) => `M${x} ${y}${shape}`)
      .join("");
  const all = [...values.keys()];
  const set = all.filter((position) => values[position] > 0);
  const clear = all.filter((position) => values[position] === 0);
  const rows = Math.ceil(values.length / BLOCK_BITS / across);
  const size = `${across * (BLOCK_WIDTH + GAP) - GAP} ${rows * (BLOCK_HEIGHT + GAP) - GAP}`;

  return (
    <svg className="cells" viewBox={`0 0 ${size}`} role="img" aria-label={label}>
      <path className="clear" d={pathOf(clear, "m-4-4h8v8h-8z")} />
      <path className="set" d={pathOf(set, "m-4-4h8v8h-8z")} />
      {showCounts &&
        set.map((position) => (
          <text key={position} {...centreOf(position)} fontSize={values[position] > 9 ? 7 : 9}>
            {values[position]}
          </text>
        ))}
      {probes.map(({ position, value }) => {
        const { x, y } = centreOf(position);
        return (
          <g key={position} transform={`translate(${x} ${y}) scale(${across ** 0.75})`}>
            <g className="probe" data-set={value > 0}>
              <circle r={9} />
              <text>{value}</text>
            </g>
          </g>
        );
      })}
      <path
        className="crossed"
        d={pathOf(
          crossed.filter((position) => probes.every((probe) => probe.position !== position)),
          "m-4-4l8 8m0-8l-8 8",
        )}
      />
    </svg>
  );
}
