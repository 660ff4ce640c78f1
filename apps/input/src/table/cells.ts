// Splits a record into cells by the rules of RFC 4180. A quote that does not wrap its cell is
// ordinary text.

import { KeyBuffer } from "../records/key-buffer.js";
import { BACKSLASH, isEscaped, NONE, SPACE, type TableBytes } from "./dialect.js";

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const LETTER_N = 0x4e;

/**
 * Returns the offset of a cell's text or opening quote, past any space that the dialect ignores.
 */
export const skipInitialSpace = ({ bytes, dialect }: TableBytes, cell: number): number =>
  dialect.skipsInitialSpace && bytes[cell] === SPACE ? cell + 1 : cell;

/**
 * Returns the offset of the first `byte` from `from` on, or `end` if there is none. It tests four
 * bytes at a time.
 */
export function findByte(view: DataView, byte: number, from: number, end: number): number {
  const pattern = Math.imul(byte, 0x01010101);
  for (let at = from; at < end; at = (at + 4) | 0) {
    const word = view.getInt32(at, true) ^ pattern;
    const found = ((word - 0x01010101) | 0) & ~word & 0x80808080;
    if (found !== 0) return Math.min(at + 3 - (Math.clz32(found & (0 - found)) >> 3), end);
  }
  return end;
}

/** Like `findByte`, but skips bytes that are escaped. */
export function find(table: TableBytes, byte: number, from: number, end: number): number {
  if (byte === NONE) return end;
  const { escapeChar } = table.dialect;
  let at = findByte(table.view, byte, from, end);
  while (escapeChar !== NONE && at < end && isEscaped(table.bytes, from, at, escapeChar)) {
    at = findByte(table.view, byte, at + 1, end);
  }
  return at;
}

/**
 * Returns the offset of the quote that closes the one at `opening`, or `end` if there is none. It
 * skips doubled quotes.
 */
export function closingQuote(table: TableBytes, opening: number, end: number): number {
  const { quote } = table.dialect;
  let at = find(table, quote, opening + 1, end);
  while (at + 1 < end && table.bytes[at + 1] === quote) at = find(table, quote, at + 2, end);
  return at;
}

/** Returns the offset of the delimiter that ends the cell at `cell`, or `end` for the last cell. */
export function cellEnd(table: TableBytes, cell: number, end: number): number {
  const { quote, delimiter } = table.dialect;
  const start = skipInitialSpace(table, cell);
  const isQuoted = start < end && table.bytes[start] === quote;
  return find(table, delimiter, isQuoted ? closingQuote(table, start, end) + 1 : start, end);
}

/**
 * Copies text without its escapes. An escape before an ordinary character is kept, as in `C:\x`.
 */
function copyText(table: TableBytes, start: number, end: number, keys: KeyBuffer): void {
  const { bytes, view } = table;
  const { delimiter, quote, escapeChar } = table.dialect;
  let from = start;
  for (let at = start; escapeChar !== NONE && at + 1 < end; at++) {
    if (bytes[at] !== escapeChar) continue;
    const next = bytes[at + 1];
    const isEnding = next === NEWLINE || next === RETURN;
    if (!isEnding && next !== delimiter && next !== quote && next !== escapeChar) continue;
    keys.copy(view, from, at);
    from = ++at;
  }
  keys.copy(view, from, end);
}

/**
 * Appends a cell's text to `keys`. It removes the quotes around the cell, and turns doubled quotes
 * into single ones.
 */
export function copyCell(table: TableBytes, cell: number, end: number, keys: KeyBuffer): void {
  const { bytes, view } = table;
  const { quote } = table.dialect;
  const start = skipInitialSpace(table, cell);
  if (start === end || bytes[start] !== quote) {
    // MySQL and PostgreSQL write a missing value as \N.
    const isNull = end - start === 2 && bytes[start] === BACKSLASH && bytes[start + 1] === LETTER_N;
    if (!isNull) copyText(table, start, end, keys);
    return;
  }
  let from = start + 1;
  let next = find(table, quote, from, end);
  const closing = next + 1 >= end ? next : closingQuote(table, start, end);
  const isWrapped = closing + 1 >= end;
  if (!isWrapped) keys.copy(view, start, from);
  for (; next < closing; next = find(table, quote, from, end)) {
    copyText(table, from, next + 1, keys);
    from = next + 2;
  }
  copyText(table, from, isWrapped ? closing : end, keys);
}

const text = new KeyBuffer(false);

/** Returns all of a record's cells as strings. It is too slow to call for every record. */
export function readCells(
  table: TableBytes,
  start: number,
  end: number,
  decoder: TextDecoder,
): string[] {
  const cells: string[] = [];
  for (let at = start; at <= end; ) {
    const next = cellEnd(table, at, end);
    text.clear();
    copyCell(table, at, next, text);
    cells.push(decoder.decode(text.bytes.subarray(0, text.length)));
    at = next + 1;
  }
  return cells;
}
