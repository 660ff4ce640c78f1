// Commands go by what a variant can do, and point to those that can do what was asked.

import { type Abilities, loadKind, loadKinds } from "@maybeset/variants";

const VERBS: Record<keyof Abilities, string> = {
  add: "take more keys",
  delete: "delete",
  merge: "be merged",
  grow: "grow",
  expire: "forget keys",
};

/** Such as "--variant counting or cuckoo". One that forgets is named only when that is wanted. */
export async function variantsThatCan(ability: keyof Abilities): Promise<string> {
  const names = (await loadKinds())
    .filter(({ can }) => can[ability] && can.expire === (ability === "expire"))
    .map(({ name }) => name);
  return `--variant ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}`;
}

export async function requireAbility(
  name: string,
  variant: string,
  ability: keyof Abilities,
): Promise<void> {
  if ((await loadKind(variant)).can[ability]) return;
  throw new Error(
    `${name}: ${variant} filters cannot ${VERBS[ability]}; ` +
      `build it again with ${await variantsThatCan(ability)}`,
  );
}
