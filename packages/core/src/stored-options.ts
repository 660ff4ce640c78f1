// A program passes a `create` function when it opens a filter that may already exist, in a file or
// in Redis. This file checks that an existing filter is compatible with what `create` makes.

import { hasherOf } from "./contents.js";
import { rangeError } from "./errors.js";
import type { ReadonlyFilter } from "./filter.js";

type Comparable = ReadonlyFilter & { readonly windowMs?: number };

const normalizeOf = ({ normalize }: Comparable): string => `normalize [${normalize.join(", ")}]`;

/** Describes the first difference: what the stored filter has, and what was asked for instead. */
function firstDifference(stored: Comparable, asked: Comparable): [string, string] | undefined {
  if (stored.variant !== asked.variant) {
    return [`is a ${stored.variant} filter`, `a ${asked.variant} one`];
  }
  if (stored.windowMs !== asked.windowMs) {
    return [`has windowMs ${stored.windowMs}`, `${asked.windowMs}`];
  }
  if (normalizeOf(stored) !== normalizeOf(asked)) {
    return [`has ${normalizeOf(stored)}`, normalizeOf(asked)];
  }
  if (asked.errorRate !== undefined && asked.errorRate < (stored.errorRate ?? 1)) {
    const rate = stored.errorRate
      ? `errorRate ${stored.errorRate}`
      : "a fixed size and no errorRate";
    return [`has ${rate}`, `errorRate ${asked.errorRate}`];
  }
  const [storedCheck, askedCheck] = [stored, asked].map((one) => hasherOf(one).secretCheck);
  if (storedCheck === askedCheck) return undefined;
  if (storedCheck === undefined) return ["has no secret", "one"];
  return ["has a secret", askedCheck === undefined ? "none" : "another"];
}

/**
 * Throws unless the stored filter, called `name`, gives the same guarantees as the one that
 * `create` made. A different seed or capacity is accepted: the seed changes only which false
 * positives occur, and a filter reports when it reaches its capacity.
 */
export function checkAsCreated(
  name: string,
  stored: ReadonlyFilter,
  created: ReadonlyFilter,
): void {
  const difference = firstDifference(stored, created);
  if (difference === undefined) return;
  throw rangeError(
    `${name}: the stored filter ${difference[0]}, but create asks for ${difference[1]}. ` +
      "Leave out create to use it as it is, or start a new filter under another name",
    "MAYBESET_MISMATCH",
  );
}
