// A filter exposes its contents to maybeset's other packages under `CONTENTS`. They are plain data
// under a registered symbol, so that filters from two copies of a package can be compared and
// merged.

import { describe, typeError } from "./errors.js";
import type { ReadonlyFilter } from "./filter.js";
import type { Hasher } from "./hash/hasher.js";

export const CONTENTS: unique symbol = Symbol.for("maybeset.contents");

/** Each variant extends this with whatever its `equals` and `union` need. */
export interface Contents {
  readonly hasher: Hasher;
}

/**
 * Returns a filter's contents, or undefined if the value is not a filter or not of the given
 * variant.
 */
export function contentsOf<C extends Contents = Contents>(
  filter: unknown,
  variant?: string,
): C | undefined {
  const { variant: actual, [CONTENTS]: contents } = Object(filter);
  return actual !== undefined && actual === (variant ?? actual) ? contents : undefined;
}

/**
 * Returns the contents of a filter that was passed to `action`. Throws if it is not of this
 * variant.
 */
export function checkContents<C extends Contents>(
  action: string,
  filter: unknown,
  variant: string,
): C {
  const contents = contentsOf<C>(filter, variant);
  if (contents) return contents;
  const got = contentsOf(filter) ? `a ${Object(filter).variant} filter` : describe(filter);
  throw typeError(`${action} needs a ${variant} filter, got ${got}`);
}

export function hasherOf(filter: ReadonlyFilter): Hasher {
  return (contentsOf(filter) as Contents).hasher;
}
