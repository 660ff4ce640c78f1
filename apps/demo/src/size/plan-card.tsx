import type { Kind, Plan } from "@maybeset/variants";
import type { ReactNode } from "react";
import { formatBytes, formatRounded } from "../figures.js";
import { formatAbilities } from "../parts/abilities.js";
import { Facts } from "../parts/facts.js";
import { labelOf, VariantHeading } from "../parts/series.js";
import { Snippet } from "../parts/snippet.js";
import { choiceOf, optionsFor, plainSizing, type Sizing } from "../sizing.js";
import { programOf } from "./recipes.js";

/** The columns of `maybeset plan`. */
export function PlanFacts({
  plan,
  keys,
  isFile,
}: {
  plan: Plan;
  keys: number;
  isFile?: boolean;
}): ReactNode {
  return (
    <Facts
      facts={{
        [isFile ? "File size" : "Memory"]: formatBytes(plan.byteLength),
        "Bits per key": formatRounded((8 * plan.byteLength) / keys),
        Hashes: plan.hashes,
        Layers: plan.layerCount !== 1 && plan.layerCount,
      }}
    />
  );
}

function remarkOn(kind: Kind, sizing: Sizing): string {
  if (!kind.can.add) return "It is sized by the keys that it is built from.";
  if (!kind.can.grow) return "It takes all its memory at the start.";
  const told = choiceOf(kind, { ...sizing, told: true })?.plan;
  const grown = "It starts small, and has grown to this once it holds the keys.";
  return told ? `${grown} Told the capacity, it takes ${formatBytes(told.byteLength)}.` : grown;
}

export function PlanCard({ kind, sizing }: { kind: Kind; sizing: Sizing }): ReactNode {
  const options = optionsFor(kind, plainSizing(sizing));
  const plan = kind.plan(options, sizing.capacity);
  return (
    <section className="card aligned plan" aria-label={`${labelOf(kind.name)} plan`}>
      <VariantHeading variant={kind.name}>{formatAbilities(kind, options)}</VariantHeading>
      <PlanFacts plan={plan} keys={sizing.capacity} />
      <p className="aside">{plan.fits && remarkOn(kind, sizing)}</p>
      {plan.fits ? (
        <Snippet
          title="Code"
          name={`the ${kind.name} filter’s code`}
          code={programOf(kind, options)}
        />
      ) : (
        <p className="problem">Past this filter’s limit. Lower the capacity, or choose another.</p>
      )}
    </section>
  );
}
