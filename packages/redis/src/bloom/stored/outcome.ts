import { FilterFullError } from "@maybeset/core";
import type { Connection } from "../../client/connection.js";
import type { FilterUnavailableError, UnavailableReason } from "../../client/errors.js";
import type { Shape } from "./generation.js";
import { BUILDING, DAMAGED, EVICTED, ROLLED_BACK } from "./region-scripts.js";

/** Answers besides 0 and 1: a full filter refused the key, or there is none to trust. */
export const NO_ROOM = 2;
export const NO_ANSWER = 3;

/** What became of a batch of keys. Each fails on its own, since they come from unrelated calls. */
export interface Outcome {
  readonly answers: Uint8Array;
  /** Set if any key has NO_ANSWER. */
  readonly error: Error | undefined;
}

const REASONS: Record<number, UnavailableReason | undefined> = {
  [BUILDING]: "building",
  [EVICTED]: "evicted",
  [ROLLED_BACK]: "rolled-back",
  [DAMAGED]: "damaged",
};

/** The error for a region that is in any state but ready. */
export function regionError(connection: Connection, state: number): FilterUnavailableError {
  return connection.unavailable(REASONS[state] ?? "interrupted");
}

export function fullError({
  capacity = 0,
  errorRate = 0,
}: Pick<Shape, "capacity" | "errorRate">): FilterFullError {
  return new FilterFullError(
    capacity,
    errorRate,
    `it is past its capacity of ${capacity} keys, and its error rate is about twice the ${errorRate} ` +
      `asked for. Call rebuild() on a RedisBloomFilter with a larger capacity, or pass whenFull: "degrade"`,
  );
}
