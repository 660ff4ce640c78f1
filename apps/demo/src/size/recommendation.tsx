import type { Kind } from "@maybeset/variants";
import type { ReactNode } from "react";
import { countOf, formatRate } from "../figures.js";
import { formatAbilities } from "../parts/abilities.js";
import { SeriesName } from "../parts/series.js";
import { Snippet } from "../parts/snippet.js";
import { optionsFor, type Sizing } from "../sizing.js";
import { ableKinds, bestOf, type Needs } from "./needs.js";
import { PlanFacts } from "./plan-card.js";
import { INSTALL, programOf, sharedProgramOf } from "./programs.js";

interface Props {
  readonly kinds: readonly Kind[];
  readonly needs: Needs;
  readonly sizing: Sizing;
}

export function Recommendation({ kinds, needs, sizing }: Props): ReactNode {
  const able = ableKinds(kinds, needs);
  const kind = bestOf(able, sizing);
  if (!kind) {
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
  const options = optionsFor(kind, sizing);
  return (
    <>
      <div>
        <h2>
          Recommended: <SeriesName series={kind.name} />
        </h2>
        <p className="aside">
          {formatAbilities(kind.can)}. For {countOf(sizing.capacity, "key")} at{" "}
          {formatRate(sizing.errorRate)}
          {options.capacity ? ", with that as its capacity" : ""}, it takes this
          {needs.shared && " in each process, besides its copy in Redis"}:
        </p>
      </div>
      <PlanFacts plan={kind.plan(options, sizing.capacity)} keys={sizing.capacity} />
      <Snippet
        title="Install"
        name="the install commands"
        code={needs.shared ? `${INSTALL} redis` : INSTALL}
      />
      <Snippet
        title="Save as filter.mjs, and run with node"
        name="the recommended code"
        code={(needs.shared ? sharedProgramOf : programOf)(kind, options)}
      />
    </>
  );
}
