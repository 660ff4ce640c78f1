import type { Kind } from "@maybeset/variants";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes, formatCount, formatRate, formatRounded, isMeasurable } from "../figures.js";
import { formatAbilities } from "../parts/abilities.js";
import { lookOf, type Series, SeriesName } from "../parts/series.js";
import { optionsFor } from "../sizing.js";
import type { Comparison, Figures } from "./comparison.js";

interface Cell {
  readonly figure: string;
  readonly under?: string | undefined;
  /** A figure that nobody would want. */
  readonly bad?: boolean;
}

type Columns = Record<string, (row: Figures, asked: number) => Cell>;

function rateCell({ measured, errorRate, expectedRate }: Figures, asked: number): Cell {
  const tally = `${formatCount(measured.falsePositives)} of ${formatCount(measured.trials)}`;
  const figure = formatRate(measured.rate);
  const isExact = errorRate === 0;
  if (!isExact && !isMeasurable(measured)) {
    const predicted = expectedRate === undefined ? "" : `\npredicted ${formatRate(expectedRate)}`;
    return { figure: "Too low to measure", under: tally + predicted };
  }
  if (measured.verdict === "broken") {
    return { figure, under: `${tally}: over the rate asked for`, bad: true };
  }
  return { figure, under: measured.rate > asked ? `${tally}: within sampling error` : tally };
}

/** A key that has left should pass no more often than one that was never added may. */
function lingeringCell({ lingering }: Figures): Cell {
  if (!lingering) return { figure: "–" };
  const bad = lingering.verdict === "broken" || lingering.rate === 1;
  return {
    figure: formatRate(lingering.rate),
    under: bad ? "over the rate asked for" : undefined,
    bad,
  };
}

function memoryCell(row: Figures, kind: Kind | undefined): Cell {
  const { byteLength, byteLengthIsEstimate, bitsPerKey, plannedBytes = 0 } = row;
  const steady = kind?.can.expire && plannedBytes > byteLength;
  return {
    figure: `${byteLengthIsEstimate ? "about " : ""}${formatBytes(byteLength)}`,
    under: `${formatRounded(bitsPerKey ?? 0)} bits per key${steady ? `\n${formatBytes(plannedBytes)} in a steady flow` : ""}`,
  };
}

/** `share` is of the largest filter's memory. A `Set` is mostly far past that, so its bar is cut off. */
function Bar({ series, share }: { series: Series; share: number }): ReactNode {
  return (
    <td className="bar" aria-hidden="true">
      <div
        data-cut={share > 1}
        style={{ width: `${100 * Math.min(share, 1)}%`, background: lookOf(series).color }}
      />
      {share > 1 && <span className="aside">{formatRounded(share)}× the largest filter</span>}
    </td>
  );
}

function timeCell(single?: number | null, batched?: number | null): Cell {
  if (!single && batched) return { figure: `${formatCount(batched)} ns`, under: "as it is built" };
  const inBatches = batched ? `${formatCount(batched)} ns in batches` : undefined;
  return { figure: single ? `${formatCount(single)} ns` : "–", under: inBatches };
}

const lostCell = ({ falseNegatives }: Figures): Cell => ({
  figure: formatCount(falseNegatives),
  bad: falseNegatives > 0,
});

const ADDING: Columns = {
  "Error rate": rateCell,
  "Add a key": (row) => timeCell(row.nsPerAdd, row.nsPerBatchAdd),
  "Look up a key": (row) => timeCell(row.nsPerLookup, row.nsPerBatchLookup),
  "Keys lost": lostCell,
};

const TURNOVER: Columns = {
  "Error rate": rateCell,
  "Old keys still present": lingeringCell,
  "Keys lost": lostCell,
};

function FigureCell({ name, cell }: { name: string; cell: Cell }): ReactNode {
  return (
    <td data-bad={cell.bad}>
      <span className="name" aria-hidden="true">
        {name}
      </span>
      <b>
        {cell.bad && <TriangleAlert size={15} />}
        {cell.figure}
      </b>
      {cell.under && <span className="aside">{cell.under}</span>}
    </td>
  );
}

interface Structure {
  readonly series: Series;
  readonly abilities: string;
  /** A `Set` has none. */
  readonly kind?: Kind;
}

interface Props {
  readonly kinds: readonly Kind[];
  readonly comparison: Comparison;
  readonly running: boolean;
}

export function ResultsTable({ kinds, comparison, running }: Props): ReactNode {
  const { rows, sizing, workload } = comparison;
  const columns = Object.entries(workload === "add" ? ADDING : TURNOVER);
  const structures: Structure[] = kinds.map((kind) => ({
    series: kind.name,
    abilities: formatAbilities(kind, optionsFor(kind, sizing)),
    kind,
  }));
  if (workload === "add")
    structures.push({ series: "set", abilities: "Exact, and keeps the keys" });
  const largest = Math.max(
    ...kinds
      .map(({ name }) => rows[name])
      .map((row) => (typeof row === "object" ? row.byteLength : 0)),
  );

  const cellsOf = ({ series, kind }: Structure): ReactNode => {
    const row = rows[series] ?? (running ? "Waiting…" : "Not measured.");
    if (typeof row === "string") {
      return (
        <td colSpan={columns.length + 2} className="instead">
          {row}
        </td>
      );
    }
    return (
      <>
        <FigureCell name="Memory" cell={memoryCell(row, kind)} />
        <Bar series={series} share={row.byteLength / largest} />
        {columns.map(([name, cellOf]) => (
          <FigureCell key={name} name={name} cell={cellOf(row, sizing.errorRate)} />
        ))}
      </>
    );
  };

  return (
    <table className="results" aria-labelledby="results">
      <thead>
        <tr>
          <th scope="col">Structure, and what it can do</th>
          <th scope="col">Memory</th>
          <td className="bar" aria-hidden="true" />
          {columns.map(([name]) => (
            <th scope="col" key={name}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {structures.map((structure) => (
          <tr key={structure.series}>
            <th scope="row">
              <SeriesName series={structure.series} />
              <span className="aside">{structure.abilities}</span>
            </th>
            {cellsOf(structure)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
