// The characters that a table is written with.

import type { Remedy } from "../error.js";

export const TAB = 0x09;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const SEMICOLON = 0x3b;
export const BACKSLASH = 0x5c;
export const BAR = 0x7c;
/** The delimiters that are tried when none is given. */
export const DELIMITERS: readonly number[] = [TAB, COMMA, SEMICOLON, BAR];
/** Stands for a delimiter, quote or escape that a table does not have. It equals no byte. */
export const NONE = -1;

export interface Dialect {
  readonly delimiter: number;
  readonly quote: number;
  /** Takes away the meaning of a delimiter, quote, line ending or escape that follows it. */
  readonly escapeChar: number;
  /** A space may come before each cell, and is no part of it. */
  readonly isSpaced: boolean;
}

/** Bytes of a table, with a few to spare after the last record so that whole words can be read. */
export interface TableBytes {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly dialect: Dialect;
}

/** Whether an odd number of escapes stands just before `at`, in the record that begins at `start`. */
export function isEscaped(
  bytes: Uint8Array,
  start: number,
  at: number,
  escapeChar: number,
): boolean {
  let first = at;
  while (first > start && bytes[first - 1] === escapeChar) first--;
  return (at - first) % 2 === 1;
}

/** The ways forward from a record whose quotes make no sense. */
export function quotingRemedies(record: Uint8Array, { quote, escapeChar }: Dialect): Remedy[] {
  const hasBackslash = record.some((byte, i) => byte === quote && record[i - 1] === BACKSLASH);
  return hasBackslash && escapeChar === NONE ? [{ escape: "\\" }] : [{ quote: "none" }];
}
