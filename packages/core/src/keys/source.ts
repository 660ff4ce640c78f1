// A key source records which part of each record a filter's keys were taken from. It is saved with
// the filter, so that later runs of the command need not repeat those options.

import { badOption } from "../options.js";

export type KeySource =
  /** Whole rows of a table. A quote that a cell does not need is then no part of a key. */
  | { readonly kind: "rows" }
  /** Columns of a table, by name or by number from 1. `header` is false if no row names them. */
  | { readonly kind: "columns"; readonly names: readonly string[]; readonly header?: boolean }
  /** Fields of JSON Lines, by their paths. */
  | { readonly kind: "fields"; readonly names: readonly string[] };

/**
 * The limit on the total length of the names, counting one separator between each two. It means
 * that the names add at most 8 kB to a header.
 */
const MAX_NAMES_LENGTH = 1000;

const isName = (name: unknown): boolean => typeof name === "string" && /^[^\0]+$/.test(name);

export const areSourceNames = (names: unknown): names is string[] =>
  Array.isArray(names) &&
  names.length > 0 &&
  [...names].every(isName) &&
  names.join("\0").length <= MAX_NAMES_LENGTH;

/** Checks a `source` option, and returns a copy that has only the known properties. */
export function checkSource(source: unknown): KeySource | undefined {
  if (source === undefined) return undefined;
  const { kind, names, header } = Object(source);
  if (kind === "rows") return { kind };
  if ((kind === "columns" || kind === "fields") && areSourceNames(names)) {
    return { kind, names: [...names], ...(kind === "columns" && header === false && { header }) };
  }
  const allowed = `{ kind: "rows" }, or { kind: "columns" or "fields", names } with at most ${MAX_NAMES_LENGTH} characters in its names`;
  throw badOption("source", source, allowed);
}
