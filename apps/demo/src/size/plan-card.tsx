import type { ReactNode } from "react";
import { formatBytes, formatRounded } from "../figures.js";
import { Facts } from "../parts/facts.js";
import { LABELS, VariantHeading } from "../parts/series.js";
import { Snippet } from "../parts/snippet.js";
import { planGrown, planOf } from "../plan.js";
import type { Sizing, Variant } from "../variants.js";
import { snippetOf } from "./snippet.js";

function remarkOn(variant: Variant, sizing: Sizing, fits: boolean): string {
  if (variant === "standard") return "Choose it when you know the number of keys.";
  if (variant === "counting") return "Choose it when keys must be taken out again.";
  const { bytes, layers } = planGrown(sizing);
  if (!fits)
    return `Too many keys for one layer, so it starts small and grows to ${layers} layers.`;
  const grown = `Started small, it would grow to ${formatBytes(bytes)} in ${layers} layers.`;
  return `Choose it when you do not know the count. ${layers > 1 ? grown : ""}`;
}

export function PlanCard({ variant, sizing }: { variant: Variant; sizing: Sizing }): ReactNode {
  const { capacity, errorRate } = sizing;
  const { bytes, hashes, fits } = planOf(variant, sizing);
  return (
    <section className="card aligned plan" aria-label={`${LABELS[variant]} plan`}>
      <VariantHeading variant={variant} />
      <Facts
        facts={{
          Memory: formatBytes(bytes),
          "Bits per key": formatRounded((8 * bytes) / capacity),
          "Probes per key": hashes,
        }}
      />
      <p className="aside">{remarkOn(variant, sizing, fits)}</p>
      {fits || variant === "scalable" ? (
        <Snippet
          title="Code"
          name={`the ${variant} filter’s code`}
          code={snippetOf(variant, errorRate, fits ? capacity : undefined)}
        />
      ) : (
        <p className="problem">
          Past the limit of 4 GiB for one filter in memory. Lower the capacity, allow more errors,
          or use the scalable filter.
        </p>
      )}
    </section>
  );
}
