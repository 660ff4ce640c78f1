// Each variant has a name, a colour and a shape, so that none is told apart by colour alone.

import type { ReactNode } from "react";
import type { Variant } from "../variants.js";
import { VARIANTS } from "../variants.js";

export type Series = Variant | "set";

export const SERIES: readonly Series[] = [...VARIANTS, "set"];

export const LABELS: Record<Series, string> = {
  standard: "Standard",
  counting: "Counting",
  scalable: "Scalable",
  set: "Set",
};

const PITCHES: Record<Variant, string> = {
  standard: "The smallest. It cannot delete or grow.",
  counting: "Counters in place of bits, so it can delete.",
  scalable: "Adds a layer when it fills, so it can grow.",
};

const SHAPES: Record<Series, string> = {
  standard: "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  // Hollow, since its error rate is the standard filter's and one mark is drawn on the other.
  counting: "M-6-6h12v12h-12zM-4.3-4.3v8.6h8.6v-8.6z",
  scalable: "M0-5.5L5.5 4.5h-11z",
  set: "M0-5.5L5.5 0L0 5.5L-5.5 0z",
};

export function colorOf(series: Series): string {
  return `var(--${series})`;
}

export function Mark({ series, x, y }: { series: Series; x: number; y: number }): ReactNode {
  return <path d={SHAPES[series]} transform={`translate(${x} ${y})`} fill={colorOf(series)} />;
}

export function SeriesName({ series }: { series: Series }): ReactNode {
  return (
    <span className="named">
      <svg width={14} height={14} aria-hidden="true">
        <Mark series={series} x={7} y={7} />
      </svg>
      {LABELS[series]}
    </span>
  );
}

export function VariantHeading({ variant }: { variant: Variant }): ReactNode {
  return (
    <div>
      <h2>
        <SeriesName series={variant} />
      </h2>
      <p className="aside">{PITCHES[variant]}</p>
    </div>
  );
}
