// The first pass over a chunk. It lists the offsets of the bytes that may end a record or quote a
// cell, which SIMD parsers call the structural index. The splitter then visits only those bytes.
// The search tests the four bytes of a 32-bit word at once (SWAR), and flags a match in a byte's
// top bit.

import { type Dialect, NONE, QUOTE, type TableBytes } from "../table/dialect.js";

/** The largest number of bytes that is split in one call. */
export const CHUNK_BYTES: number = 2 ** 20;

/**
 * The offsets that the last search found. They include other control characters, which the splitter
 * ignores.
 */
export const offsets: Int32Array = new Int32Array(CHUNK_BYTES + 16);
/**
 * For each offset in a table, how many delimiters lie between the start of the search and that
 * offset.
 */
export const delimitersBefore: Int32Array = new Int32Array(offsets.length);

// V8 inlines a module's own constants but looks up an export at every use, so the loops use these
// aliases.
const localOffsets = offsets;
const localCounts = delimitersBefore;

const LOW_BITS = 0x7f7f7f7f;
const EACH_BYTE = 0x01010101;
const LAST_CONTROL = 0x0d;

/** Counts the flagged bytes in a word. Only the top bit of each byte may be set. */
const countFlags = (flags: number): number => Math.imul(flags >>> 7, EACH_BYTE) >>> 24;

/** Returns how many of the offsets lie before `end`. The last word searched may reach past it. */
function countBefore(end: number, found: number): number {
  let count = found;
  while (count > 0 && localOffsets[count - 1] >= end) count--;
  return count;
}

/** Flags each byte up to 0x0d. Adding 0x72 carries into the top bit of every larger ASCII byte. */
const controlsIn = (word: number): number => ~(((word & LOW_BITS) + 0x72727272) | word | LOW_BITS);

/**
 * Packs the four flags of a word into its four lowest bits. Only the top bit of each byte may be
 * set.
 */
const packFlags = (flags: number): number => Math.imul(flags >>> 7, 0x10204080) >>> 28;

/**
 * Lists the offsets of line endings and NULs, and returns how many there are. It tests 16 bytes at
 * a time, which is faster than `indexOf` on short lines.
 */
export function indexLines(view: DataView, from: number, to: number): number {
  let count = 0;
  for (let at = from | 0; at < to; at = (at + 16) | 0) {
    const a = controlsIn(view.getInt32(at, true));
    const b = controlsIn(view.getInt32((at + 4) | 0, true));
    const c = controlsIn(view.getInt32((at + 8) | 0, true));
    const d = controlsIn(view.getInt32((at + 12) | 0, true));
    if ((a | b | c | d) === 0) continue;
    let found = packFlags(a) | (packFlags(b) << 4) | (packFlags(c) << 8) | (packFlags(d) << 12);
    for (; found !== 0; found &= found - 1)
      localOffsets[count++] = at + 31 - Math.clz32(found & -found);
  }
  return countBefore(to, count);
}

/** The fallback for a quote character other than `"`. It tests one byte at a time. */
function indexBytewise(bytes: Uint8Array, from: number, to: number, dialect: Dialect): number {
  let count = 0;
  for (let at = from, delimiters = 0; at < to; at++) {
    if (bytes[at] === dialect.delimiter) delimiters++;
    else if (bytes[at] <= LAST_CONTROL || bytes[at] === dialect.quote) {
      localCounts[count] = delimiters;
      localOffsets[count++] = at;
    }
  }
  return count;
}

/**
 * Lists the offsets of line endings, NULs and quotes, and returns how many there are. It counts
 * delimiters in the same pass, because a separate pass would make reading a table 50% slower.
 */
export function indexTable({ bytes, view, dialect }: TableBytes, from: number, to: number): number {
  if (dialect.quote !== QUOTE && dialect.quote !== NONE)
    return indexBytewise(bytes, from, to, dialect);
  // XOR with 0x02 turns a quote into 0x20 and a space into 0x22. One test for "at most 0x20" then
  // finds quotes and control characters, but not spaces.
  const flip = 0x02020202;
  const pattern = (Math.imul(dialect.delimiter, EACH_BYTE) ^ flip) & LOW_BITS;
  let count = 0;
  let delimiters = 0;
  for (let at = from | 0; at < to; at = (at + 8) | 0) {
    const a = view.getInt32(at, true) ^ flip;
    const b = view.getInt32((at + 4) | 0, true) ^ flip;
    const inFirst = ~((((a & LOW_BITS) ^ pattern) + LOW_BITS) | 0 | a | LOW_BITS);
    const inSecond = ~((((b & LOW_BITS) ^ pattern) + LOW_BITS) | 0 | b | LOW_BITS);
    // A tab that is the delimiter is counted, but not listed.
    let first = ~(((a & LOW_BITS) + 0x5f5f5f5f) | a | LOW_BITS | inFirst);
    let second = ~(((b & LOW_BITS) + 0x5f5f5f5f) | b | LOW_BITS | inSecond);
    if ((first | second) !== 0) {
      for (; first !== 0; first &= (first - 1) | 0) {
        const bit = first & (0 - first);
        localCounts[count] = delimiters + countFlags(inFirst & ((bit - 1) | 0));
        localOffsets[count++] = at + 3 - (Math.clz32(bit) >> 3);
      }
      for (; second !== 0; second &= (second - 1) | 0) {
        const bit = second & (0 - second);
        localCounts[count] =
          delimiters + countFlags(inFirst) + countFlags(inSecond & ((bit - 1) | 0));
        localOffsets[count++] = at + 7 - (Math.clz32(bit) >> 3);
      }
    }
    delimiters =
      (delimiters + (Math.imul((inFirst >>> 7) + (inSecond >>> 7), EACH_BYTE) >>> 24)) | 0;
  }
  return countBefore(to, count);
}
