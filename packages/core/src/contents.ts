// What a filter shows to sibling packages. It is plain data under a registered symbol, so that
// filters from two copies of a package can still be compared and merged.

import { describe, typeError } from "./errors.js";
import type { ReadonlyFilter } from "./filter.js";
import type { Hasher } from "./hash/hasher.js";

export const CONTENTS: unique symbol = Symbol.for("maybeset.contents");

/** A variant adds whatever its `equals` and `union` need. */
export interface Contents {
  readonly hasher: Hasher;
}

/** Undefined for anything but a filter, or one of another variant than is named. */
export function contentsOf<C extends Contents = Contents>(
  filter: unknown,
  variant?: string,
): C | undefined {
  const { variant: actual, [CONTENTS]: contents } = Object(filter);
  return actual !== undefined && actual === (variant ?? actual) ? contents : undefined;
}

/** The contents of a filter that was passed to `action`, which needs this variant. */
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
