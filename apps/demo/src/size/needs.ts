// From a few plain questions to one kind.

import type { Kind, KindOptions, Plan } from "@maybeset/variants";
import { optionsFor, planWithin, type Sizing } from "../sizing.js";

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

/** In a steady flow, keys stay up to an eighth of a window too long. A capacity allows for that. */
const LINGERING = 1.125;

export interface Choice {
  readonly kind: Kind;
  readonly options: KindOptions;
  readonly plan: Plan;
}

/** Of the kinds that hold this many keys: a plain one, since it is the fastest, or else the smallest. */
export function bestOf(able: readonly Kind[], sizing: Sizing): Choice | undefined {
  const fitting = able
    .flatMap((kind) => {
      const keys = Math.ceil(sizing.capacity * (kind.can.expire && !sizing.told ? LINGERING : 1));
      const options = optionsFor(kind, sizing);
      const plan = planWithin(kind, options, keys);
      return plan ? { kind, options, plan } : [];
    })
    .sort((a, b) => a.plan.byteLength - b.plan.byteLength);
  // What is too large to make at once may still be reached by growing.
  if (fitting.length === 0 && sizing.told) return bestOf(able, { ...sizing, told: false });
  return fitting.find(({ kind: { can } }) => !can.delete && !can.grow) ?? fitting[0];
}
