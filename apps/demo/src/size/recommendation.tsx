import type { Kind } from "@maybeset/variants";
import type { ReactNode } from "react";
import { countOf, formatBytes, formatCount, formatRate } from "../figures.js";
import { formatAbilities } from "../parts/abilities.js";
import { SeriesName } from "../parts/series.js";
import { Snippet } from "../parts/snippet.js";
import { type Choice, choiceOf, hasCeiling, plainSizing, type Sizing } from "../sizing.js";
import { ableKinds, type Needs, recommend } from "./needs.js";
import { PlanFacts } from "./plan-card.js";
import { installOf, recipeOf } from "./recipes.js";

/** What the filter does, what its cost is for, and why its card below may give another. */
function describe({ kind, options }: Choice, needs: Needs, sizing: Sizing): string {
  const rate = formatRate(sizing.errorRate);
  if (needs.postgres) {
    return (
      `Each process keeps a ${kind.name} filter of the column, and a trigger keeps it up to date. ` +
      `The cost is for ${countOf(sizing.capacity, "row")} at ${rate}, in each process, with room for ${formatCount(options.capacity ?? 0)}. ` +
      "It pays when many lookups for missing rows come at once. For one at a time, an index alone is faster."
    );
  }
  const cost = [
    `The cost is for ${countOf(sizing.capacity, "key")} at ${rate}`,
    needs.expiry && "window after window",
    options.capacity && "with that as its capacity",
    options.seekable && "in a seekable file that stays on its host",
    needs.shared && "in each process, besides the copy in Redis",
  ];
  const plain = choiceOf(kind, plainSizing(sizing));
  const onCard = plain && `it takes ${formatBytes(plain.plan.byteLength)}, as its card below says.`;
  const sentences = [
    `${formatAbilities(kind, options)}.`,
    `${cost.filter(Boolean).join(", ")}.`,
    hasCeiling(kind, options) && "A key past the capacity throws FilterFullError.",
    onCard && kind.can.grow && options.capacity && `With no capacity ${onCard}`,
    onCard && options.seekable && `If it is not seekable, ${onCard}`,
    needs.deletes && "Delete only keys that you added: deleting any other can lose one.",
  ];
  return sentences.filter(Boolean).join(" ");
}

interface Props {
  readonly kinds: readonly Kind[];
  readonly needs: Needs;
  readonly sizing: Sizing;
}

export function Recommendation({ kinds, needs, sizing }: Props): ReactNode {
  const best = recommend(kinds, needs, sizing);
  if (!best) {
    return (
      <>
        <h2>No filter fits</h2>
        <p className="aside">
          {ableKinds(kinds, needs).length > 0
            ? "Those that can do this cannot hold so many keys. Lower the capacity, or split the keys among several filters."
            : "None can do all of this. Drop a need, or keep the keys themselves: in a Map, or in Redis with SET NX EX."}
        </p>
      </>
    );
  }
  const recipe = recipeOf(best, needs);
  return (
    <>
      <div>
        <h2>
          Recommended:{" "}
          {needs.postgres ? "@maybeset/postgres" : <SeriesName series={best.kind.name} />}
        </h2>
        <p className="aside">{describe(best, needs, sizing)}</p>
      </div>
      <PlanFacts plan={best.plan} keys={sizing.capacity} isFile={needs.seekable} />
      {recipe.requires && (
        <p className="aside">
          <b>{recipe.requires}</b>
        </p>
      )}
      <Snippet
        title="Install, from a clone of maybeset"
        name="the install commands"
        code={installOf(recipe)}
      />
      {recipe.files.map(({ name, use, code }) => (
        <Snippet
          key={name}
          title={`Save as ${name}, and ${use}`}
          name={`${name}, the recommended code`}
          code={code}
        />
      ))}
    </>
  );
}
