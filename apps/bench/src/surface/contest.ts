// One call of ours, timed in turn with what it is held up against. Runs in Node and in a page.

import { median } from "simple-statistics";

export interface Contest {
  /** How many keys, calls or bytes one run deals with. */
  readonly units: number;
  readonly unit: "key" | "call" | "byte";
  readonly against:
    | "bloomfilter"
    | "a loop"
    | "a copy"
    | "the standard filter"
    | "an array"
    | "no options"
    | "an HMAC"
    | "fs";
  /** Makes what a run uses up. Called before each, and not timed. */
  prepare?(): void;
  ours(): unknown;
  theirs(): unknown;
}

export type Contests = Record<string, () => Contest>;

export interface Outcome extends Pick<Contest, "unit" | "against"> {
  /** Nanoseconds a unit: the median of the runs. */
  readonly ours: number;
  readonly theirs: number;
}

export async function hold(contest: Contest): Promise<Outcome> {
  const times = { ours: [] as number[], theirs: [] as number[] };
  const end = performance.now() + 350;
  while (times.ours.length < 3 || (performance.now() < end && times.ours.length < 15)) {
    for (const side of ["ours", "theirs"] as const) {
      contest.prepare?.();
      const start = performance.now();
      await contest[side]();
      times[side].push(((performance.now() - start) * 1e6) / contest.units);
    }
  }
  // The first third of the runs only warm up.
  const settled = (all: number[]): number => median(all.slice(Math.floor(all.length / 3)));
  const { unit, against } = contest;
  return { unit, against, ours: settled(times.ours), theirs: settled(times.theirs) };
}
