import type { CSSProperties, ReactNode } from "react";
import { formatBytes, formatCount, formatRate } from "../figures.js";
import { Facts } from "../parts/facts.js";
import { labelOf, lookOf, VariantHeading } from "../parts/series.js";
import { Verdict } from "../parts/verdict.js";
import { ask, type ProbedCells } from "./answer.js";
import { CellGrid } from "./cell-grid.js";
import type { Drawn, Filters } from "./filters.js";
import { Reason } from "./reason.js";

interface Props {
  readonly filters: Filters;
  readonly variant: Drawn;
  readonly asked: string;
  /** Bits that a lesson has cleared. */
  readonly crossed: readonly number[];
}

const PITCHES: Record<Drawn, string> = {
  standard: "One bit a cell. It cannot delete or grow.",
  counting: "Counters in place of bits, so it can delete.",
  scalable: "Adds a layer when it fills, so it can grow.",
};

const countSet = ({ values }: ProbedCells): number => values.filter(Boolean).length;

export function FilterCard({ filters, variant, asked, crossed }: Props): ReactNode {
  const filter = filters[variant];
  const answer = ask(filters, variant, asked);
  const { layers } = answer;
  const cells = variant === "counting" ? "counters" : "bits";
  const total = layers.reduce((sum, { values }) => sum + values.length, 0);
  const used = layers.reduce((sum, layer) => sum + countSet(layer), 0);
  const plans = filters.scalable.layers;
  const across = Math.min(2 ** (layers.length - 1), 4);

  return (
    <section
      className="card aligned filter"
      aria-label={`${labelOf(variant)} filter`}
      style={{ "--tint": lookOf(variant).color } as CSSProperties}
    >
      <VariantHeading variant={variant}>{PITCHES[variant]}</VariantHeading>
      <div className="layers">
        {layers.map((layer, i) => (
          <figure key={layer.values.length}>
            {layers.length > 1 && (
              <figcaption>
                <b>Layer {i + 1}:</b> {plans[i].count} of {plans[i].capacity} keys
              </figcaption>
            )}
            <CellGrid
              cells={layer}
              across={across}
              showCounts={variant === "counting"}
              crossed={crossed}
              label={`${countSet(layer)} of ${layer.values.length} ${cells} in use`}
            />
          </figure>
        ))}
      </div>
      <Verdict name={answer.verdict}>
        <Reason variant={variant} answer={answer} asked={asked} />
      </Verdict>
      <Facts
        facts={{
          [variant === "counting" ? "Counters in use" : "Bits set"]:
            `${formatCount(used)} of ${formatCount(total)}`,
          Memory: formatBytes(filter.byteLength),
          "Error rate now": formatRate(filter.estimatedErrorRate()),
        }}
      />
    </section>
  );
}
