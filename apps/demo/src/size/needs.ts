// From a few plain questions to one kind.

import type { Kind } from "@maybeset/variants";
import { optionsFor, type Sizing } from "../sizing.js";

export interface Needs {
  readonly fixed: boolean;
  readonly deletes: boolean;
  readonly unknown: boolean;
  readonly expiry: boolean;
  readonly shared: boolean;
}

export function ableKinds(kinds: readonly Kind[], needs: Needs): Kind[] {
  return kinds.filter(
    ({ can }) =>
      can.add !== needs.fixed &&
      can.expire === needs.expiry &&
      (can.delete || !needs.deletes) &&
      (can.grow || !needs.unknown),
  );
}

/** Of the kinds that hold this many keys: a plain one, since it is the fastest, or else the smallest. */
export function bestOf(able: readonly Kind[], sizing: Sizing): Kind | undefined {
  const fitting = able
    .map((kind) => ({ kind, ...kind.plan(optionsFor(kind, sizing), sizing.capacity) }))
    .filter(({ fits }) => fits)
    .sort((a, b) => a.byteLength - b.byteLength)
    .map(({ kind }) => kind);
  return fitting.find(({ can }) => !can.delete && !can.grow) ?? fitting[0];
}
