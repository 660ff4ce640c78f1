import { upperFirst } from "@mantine/hooks";
import type { Abilities } from "@maybeset/variants";

const VERBS: Record<keyof Abilities, string> = {
  add: "adds",
  delete: "deletes",
  grow: "grows",
  expire: "forgets with time",
  merge: "merges",
};

/** What a kind can do, as "Adds, deletes, merges". */
export function formatAbilities(can: Abilities): string {
  const verbs = Object.entries(VERBS).flatMap(([name, verb]) =>
    can[name as keyof Abilities] ? verb : [],
  );
  return upperFirst((can.add ? verbs : ["built once from all its keys", ...verbs]).join(", "));
}
