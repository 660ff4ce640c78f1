// No command writes a filter that is well past its promised error rate.

import type { FilterFullError, ReadonlyFilter } from "@maybeset/core";
import { type AnyKind, isFull } from "@maybeset/variants";

/** What `change` gives, or undefined if it fills the filter. */
export function unlessFull<Result>(
  kind: AnyKind,
  filter: ReadonlyFilter,
  change: () => Result,
): Result | undefined {
  try {
    const result = change();
    return isFull(kind, filter) ? undefined : result;
  } catch (error) {
    if ((error as FilterFullError).code !== "MAYBESET_FULL") throw error;
    return undefined;
  }
}

/** An estimated number of keys, with a margin for its error. */
export const withMargin = (keys: number): number => Math.ceil(keys * 1.01 + 2 * Math.sqrt(keys));

/** `needed` is a capacity that would do. `remedy` says what to do with it. */
export function tooFull(
  name: string,
  filter: ReadonlyFilter,
  needed: number,
  remedy: string,
): Error {
  const capacity = Number.isFinite(needed) ? `--capacity ${needed}` : "a far larger --capacity";
  return new Error(
    `${name}: not written, since the filter would be full, past its capacity of ` +
      `${filter.capacity} keys: ${remedy} with ${capacity}, or with --variant cuckoo and none`,
  );
}
