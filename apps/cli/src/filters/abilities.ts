// Commands go by what a variant can do, and point to those that can do what was asked.

import { loadKind, loadKinds } from "@maybeset/variants";

const REFUSALS = {
  add: (variant: string) => `a ${variant} filter cannot take more keys`,
  delete: (variant: string) => `a ${variant} filter cannot delete`,
  merge: (variant: string) => `${variant} filters cannot be merged`,
};

export type Ability = keyof typeof REFUSALS;

export async function requireAbility(
  name: string,
  variant: string,
  ability: Ability,
): Promise<void> {
  if ((await loadKind(variant)).can[ability]) return;
  // Nobody who did not ask for it wants one that forgets.
  const able = (await loadKinds()).filter(({ can }) => can[ability] && !can.expire);
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    able.map((kind) => kind.name),
  );
  throw new Error(`${name}: ${REFUSALS[ability](variant)}; build it again with --variant ${names}`);
}
