import { shallowEqual } from "@mantine/hooks";
import type { Kind } from "@maybeset/variants";
import type { ReactNode } from "react";
import { countOf, formatBytes, formatRate } from "../figures.js";
import { formatAbilities } from "../parts/abilities.js";
import { SeriesName } from "../parts/series.js";
import { Snippet } from "../parts/snippet.js";
import { choiceOf, hasCeiling, plainSizing, type Sizing } from "../sizing.js";
import { ableKinds, bestOf, type Needs } from "./needs.js";
import { PlanFacts } from "./plan-card.js";
import { installOf, recipeOf } from "./recipes.js";

interface Props {
  readonly kinds: readonly Kind[];
  readonly needs: Needs;
  readonly sizing: Sizing;
}

export function Recommendation({ kinds, needs, sizing }: Props): ReactNode {
  const able = ableKinds(kinds, needs);
  const best = bestOf(able, sizing);
  if (!best) {
    return (
      <>
        <h2>No filter fits</h2>
        <p className="aside">
          {able.length > 0
            ? "Those that can do this cannot hold so many keys. Lower the capacity, or split the keys among several filters."
            : "None can do all of this. Drop a need, or keep the keys themselves: in a Map, or in Redis with SET NX EX."}
        </p>
      </>
    );
  }
  const { kind, options, plan } = best;
  const recipe = recipeOf(best, needs);
  const onCard = choiceOf(kind, plainSizing(sizing));
  return (
    <>
      <div>
        <h2>
          Recommended: <SeriesName series={kind.name} />
        </h2>
        <p className="aside">
          {formatAbilities(kind, options)}. The cost is for {countOf(sizing.capacity, "key")} at{" "}
          {formatRate(sizing.errorRate)}
          {needs.expiry && ", window after window"}
          {options.capacity && ", with that as its capacity"}
          {options.seekable && ", as a seekable file that stays on its host"}
          {needs.shared && ", in each process, besides the copy in Redis"}.
          {hasCeiling(kind, options) && " A key past the capacity throws FilterFullError."}
          {onCard &&
            !shallowEqual(onCard.options, options) &&
            ` ${options.seekable ? "If it is not seekable," : "With no capacity"} it takes ${formatBytes(onCard.plan.byteLength)}, as its card below says.`}
          {needs.deletes && " Delete only keys that you added: deleting any other can lose one."}
        </p>
      </div>
      <PlanFacts plan={plan} keys={sizing.capacity} />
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
