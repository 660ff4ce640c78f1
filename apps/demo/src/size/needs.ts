// From a few plain questions to one kind.

import type { Kind } from "@maybeset/variants";
import { type Choice, choiceOf, type Sizing } from "../sizing.js";

export interface Needs {
  readonly fixed: boolean;
  /** The fixed list is too large to load. */
  readonly seekable: boolean;
  /** The keys are a column of a PostgreSQL table. */
  readonly postgres: boolean;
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
function bestOf(able: readonly Kind[], sizing: Sizing): Choice | undefined {
  const fitting = able
    .flatMap((kind) => choiceOf(kind, sizing) ?? [])
    .sort((a, b) => a.plan.byteLength - b.plan.byteLength);
  // What is too large to make at once may still be reached by growing.
  if (fitting.length === 0 && sizing.told) return bestOf(able, { ...sizing, told: false });
  return fitting.find(({ kind: { can } }) => !can.delete && !can.grow) ?? fitting[0];
}

/** `@maybeset/postgres` makes a standard filter, with this much room for the table to grow. */
const followerCapacity = (rows: number): number => Math.ceil(1.5 * rows) + 10_000;

/** Undefined if no kind can do all of this for so many keys. */
export function recommend(
  kinds: readonly Kind[],
  needs: Needs,
  sizing: Sizing,
): Choice | undefined {
  if (!needs.postgres) return bestOf(ableKinds(kinds, needs), sizing);
  const standard = kinds.find(({ name }) => name === "standard");
  return standard && choiceOf(standard, { ...sizing, capacity: followerCapacity(sizing.capacity) });
}
