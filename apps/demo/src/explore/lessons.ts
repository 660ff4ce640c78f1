// The searches behind the one-click lessons. Each works on whatever the filters hold now.

import { positionsOf } from "@maybeset/core";
import { clearBits } from "./cells.js";
import { type Filters, liveKeys, replay, type Step } from "./filters.js";
import { freshKeys } from "./words.js";

export interface FalsePositive {
  readonly key: string;
  readonly tries: number;
}

/** The example's keys alone fool the standard filter once in a few hundred tries. */
const MOST_TRIES = 100_000;

/** A key that was never added, is not among `shown`, and fools the standard filter. */
export function findFalsePositive(
  steps: readonly Step[],
  shown: Set<string>,
): FalsePositive | undefined {
  const filters = replay(steps);
  const candidates = freshKeys(filters.counts);
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const key = candidates.next().value;
    if (filters.standard.has(key) && !shown.has(key)) return { key, tries };
  }
  return undefined;
}

export interface Loss {
  /** The key whose bits were cleared. */
  readonly cleared: string;
  readonly positions: readonly number[];
  /** A key that shared one of them. */
  readonly victim: string;
  readonly shared: number;
  /** Copies of the filters, after the clearing. */
  readonly filters: Filters;
}

/** Clears one key's bits at another's cost, on a copy. Undefined if no two keys share a bit. */
export function loseAKey(steps: readonly Step[]): Loss | undefined {
  const before = replay(steps);
  const owners = new Map<number, string>();
  for (const victim of liveKeys(before)) {
    for (const shared of positionsOf(victim, before.standard.layout)) {
      const cleared = owners.get(shared) ?? victim;
      owners.set(shared, cleared);
      if (cleared === victim) continue;
      const filters = replay([...steps, { action: "delete", key: cleared }]);
      const positions = positionsOf(cleared, filters.standard.layout);
      clearBits(filters.standard, positions);
      return { cleared, positions, victim, shared, filters };
    }
  }
  return undefined;
}
