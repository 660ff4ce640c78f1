// The characters that a table is written with.

import type { Remedy } from "../error.js";

export const TAB = 0x09;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const SEMICOLON = 0x3b;
export const BACKSLASH = 0x5c;
export const PIPE = 0x7c;
/** The delimiters that are tried when none is given. */
export const DELIMITERS: readonly number[] = [TAB, COMMA, SEMICOLON, PIPE];
/** The value for a delimiter, quote or escape that a table does not have. It equals no byte. */
export const NONE = -1;

export interface Dialect {
  readonly delimiter: number;
  readonly quote: number;
  /** Makes ordinary text of a delimiter, quote, line ending or escape that follows it. */
  readonly escapeChar: number;
  /** Whether one space at the start of a cell is ignored, as in `a, b, c`. */
  readonly skipsInitialSpace: boolean;
}

/**
 * The bytes of a table. They are padded after the last record, so that they can be read a word at a
 * time.
 */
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

/** Suggests options for reading a record whose quoting is broken. */
export function quotingRemedies(record: Uint8Array, { quote, escapeChar }: Dialect): Remedy[] {
  const hasBackslash = record.some((byte, i) => byte === quote && record[i - 1] === BACKSLASH);
  return hasBackslash && escapeChar === NONE ? [{ escape: "\\" }] : [{ quote: "none" }];
}
