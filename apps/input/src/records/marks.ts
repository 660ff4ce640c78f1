// The first pass over a chunk: finds the bytes that may end a record or quote a cell.

import { type Dialect, NONE, QUOTE, type TableBytes } from "../table/dialect.js";

/** The most that is split at once. */
export const CHUNK_BYTES: number = 2 ** 20;

/** The places that were found, among them those of all control characters. */
export const marks: Int32Array = new Int32Array(CHUNK_BYTES + 16);
/** In a table, how many delimiters come before each mark, from where the search began. */
export const delimitersBefore: Int32Array = new Int32Array(marks.length);

// V8 compiles a constant in, but looks up an export at every use.
const places = marks;
const counts = delimitersBefore;

const LOW_BITS = 0x7f7f7f7f;
const EACH_BYTE = 0x01010101;
const LAST_CONTROL = 0x0d;

/** How many of a word's bytes have their top bit set, if no other bits are. */
const countOf = (tops: number): number => Math.imul(tops >>> 7, EACH_BYTE) >>> 24;

/** The last word that was searched may reach past the end. */
function countBefore(end: number, found: number): number {
  let count = found;
  while (count > 0 && places[count - 1] >= end) count--;
  return count;
}

/** The top bit of each control character: of each byte that the sum does not carry into it. */
const controlsIn = (word: number): number => ~(((word & LOW_BITS) + 0x72727272) | word | LOW_BITS);

/** Gathers the top bits of a word's bytes into its four lowest bits, if no other bits are set. */
const gather = (tops: number): number => Math.imul(tops >>> 7, 0x10204080) >>> 28;

/**
 * Marks line endings and NULs, and gives the number of marks. It goes 16 bytes at a time, which
 * beats `indexOf` on short lines.
 */
export function findLineMarks(view: DataView, from: number, to: number): number {
  let count = 0;
  for (let at = from | 0; at < to; at = (at + 16) | 0) {
    const a = controlsIn(view.getInt32(at, true));
    const b = controlsIn(view.getInt32((at + 4) | 0, true));
    const c = controlsIn(view.getInt32((at + 8) | 0, true));
    const d = controlsIn(view.getInt32((at + 12) | 0, true));
    if ((a | b | c | d) === 0) continue;
    let found = gather(a) | (gather(b) << 4) | (gather(c) << 8) | (gather(d) << 12);
    for (; found !== 0; found &= found - 1) places[count++] = at + 31 - Math.clz32(found & -found);
  }
  return countBefore(to, count);
}

/** For a quote other than `"`, a byte at a time. */
function findSlowly(bytes: Uint8Array, from: number, to: number, dialect: Dialect): number {
  let count = 0;
  for (let at = from, delimiters = 0; at < to; at++) {
    if (bytes[at] === dialect.delimiter) delimiters++;
    else if (bytes[at] <= LAST_CONTROL || bytes[at] === dialect.quote) {
      counts[count] = delimiters;
      places[count++] = at;
    }
  }
  return count;
}

/**
 * Marks quotes too, and counts delimiters on the way. A pass of its own for the width of each row
 * would make reading a table half as slow again.
 */
export function findTableMarks(
  { bytes, view, dialect }: TableBytes,
  from: number,
  to: number,
): number {
  if (dialect.quote !== QUOTE && dialect.quote !== NONE)
    return findSlowly(bytes, from, to, dialect);
  // With its second bit flipped a quote is 0x20, and a space is not: one comparison finds all marks.
  const flip = 0x02020202;
  const pattern = (Math.imul(dialect.delimiter, EACH_BYTE) ^ flip) & LOW_BITS;
  let count = 0;
  let delimiters = 0;
  for (let at = from | 0; at < to; at = (at + 8) | 0) {
    const a = view.getInt32(at, true) ^ flip;
    const b = view.getInt32((at + 4) | 0, true) ^ flip;
    const inFirst = ~((((a & LOW_BITS) ^ pattern) + LOW_BITS) | 0 | a | LOW_BITS);
    const inSecond = ~((((b & LOW_BITS) ^ pattern) + LOW_BITS) | 0 | b | LOW_BITS);
    // A tab that is the delimiter needs no mark.
    let first = ~(((a & LOW_BITS) + 0x5f5f5f5f) | a | LOW_BITS | inFirst);
    let second = ~(((b & LOW_BITS) + 0x5f5f5f5f) | b | LOW_BITS | inSecond);
    if ((first | second) !== 0) {
      for (; first !== 0; first &= (first - 1) | 0) {
        const bit = first & (0 - first);
        counts[count] = delimiters + countOf(inFirst & ((bit - 1) | 0));
        places[count++] = at + 3 - (Math.clz32(bit) >> 3);
      }
      for (; second !== 0; second &= (second - 1) | 0) {
        const bit = second & (0 - second);
        counts[count] = delimiters + countOf(inFirst) + countOf(inSecond & ((bit - 1) | 0));
        places[count++] = at + 7 - (Math.clz32(bit) >> 3);
      }
    }
    delimiters =
      (delimiters + (Math.imul((inFirst >>> 7) + (inSecond >>> 7), EACH_BYTE) >>> 24)) | 0;
  }
  return countBefore(to, count);
}
