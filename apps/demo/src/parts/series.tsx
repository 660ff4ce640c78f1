// Each variant has a name, a colour and a shape, so that none is told apart by colour alone.

import { upperFirst } from "@mantine/hooks";
import { VARIANTS } from "@maybeset/variants";
import type { ReactNode } from "react";

/** A variant's name, or "set" for a plain `Set`. */
export type Series = string;

interface Look {
  readonly color: string;
  readonly shape: string;
  readonly dashes?: string;
}

/** In the catalogue's order. Some are hollow or dashed, since their figures fall on others'. */
const LOOKS: readonly Look[] = [
  { color: "blue", shape: "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0" },
  { color: "green", shape: "M-6-6h12v12h-12zM-4.3-4.3v8.6h8.6v-8.6z", dashes: "6 6" },
  { color: "purple", shape: "M0-5.5L5.5 4.5h-11z" },
  { color: "brown", shape: "M-1.5-5.5h3v4h4v3h-4v4h-3v-4h-4v-3h4z" },
  { color: "pink", shape: "M0-5L5 0L0 5L-5 0z" },
  { color: "cyan", shape: "M-6.5-5h13L0 6.5zM-3.7-3.4L0 3.2L3.7-3.4z", dashes: "6 6" },
];
const SET_LOOK: Look = { color: "grey", shape: "M-5.5-1.5h11v3h-11z", dashes: "2 4" };

export function lookOf(series: Series): Look {
  const look = LOOKS[(VARIANTS as readonly string[]).indexOf(series) % LOOKS.length] ?? SET_LOOK;
  return { ...look, color: `var(--${look.color})` };
}

export const labelOf: (series: Series) => string = upperFirst;

export function Mark({ series, x, y }: { series: Series; x: number; y: number }): ReactNode {
  const { shape, color } = lookOf(series);
  return <path d={shape} transform={`translate(${x} ${y})`} fill={color} />;
}

export function SeriesName({ series }: { series: Series }): ReactNode {
  return (
    <span className="named">
      <svg width={14} height={14} aria-hidden="true">
        <Mark series={series} x={7} y={7} />
      </svg>
      {labelOf(series)}
    </span>
  );
}

export function VariantHeading({
  variant,
  children,
}: {
  variant: Series;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <h2>
        <SeriesName series={variant} />
      </h2>
      <p className="aside">{children}</p>
    </div>
  );
}
