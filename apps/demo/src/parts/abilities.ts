import { upperFirst } from "@mantine/hooks";
import type { Abilities, Kind, KindOptions } from "@maybeset/variants";
import { hasCeiling } from "../sizing.js";

const VERBS: Record<Exclude<keyof Abilities, "fillUp">, string> = {
  add: "adds",
  delete: "deletes",
  grow: "grows",
  expire: "forgets with time",
  merge: "merges",
};

/** What a filter with these options can do, as "Adds, deletes, merges". */
export function formatAbilities(kind: Kind, options: KindOptions): string {
  const stops = hasCeiling(kind, options);
  const can = { ...kind.can, grow: kind.can.grow && !stops };
  const verbs = Object.entries(VERBS).flatMap(([name, verb]) =>
    can[name as keyof Abilities] ? verb : [],
  );
  const all = (can.add ? verbs : ["built once from all its keys", ...verbs]).join(", ");
  return upperFirst(stops ? `${all}; stops at its capacity` : all);
}
