// Maps a key's hash to its fingerprint, which is all that a table stores of the key. The mapping is
// part of the file format and never changes.
//
// A fingerprint has four parts. The tag is a non-zero byte that is compared first. The word's top
// bits are the cell, which picks a region, and its low bits pick a row in that region. The column
// picks a bucket in that row. The extra bits only lower the error rate.

import { hashWords, ROUND_KEYS } from "@maybeset/core/internal";
import { RESERVE_LEVELS, type Shape } from "./shape.js";

const hash = hashWords;
const { imul } = Math;

const current = new Int32Array(16 * ROUND_KEYS);

/**
 * The fingerprints of the current keys, eight elements apart. Each entry holds the tag, the extra
 * bits, the word, the alternate word, the column and the alternate column. The word and column
 * locate one of the key's buckets, and the alternates locate the other. Hot code masks an index
 * with 0xff8, which does not change it but lets V8 omit the bounds check.
 */
export const fingerprints: Int32Array = current;

/** The index of a spare entry, for moving a fingerprint without disturbing those of the round. */
export const MOVING: number = 8 * ROUND_KEYS;

/**
 * XORing a word with this mask gives its alternate. The cell bits are not changed, so both buckets
 * lie in one region.
 */
export const altMaskOf = (shape: Shape, tag: number): number =>
  ((imul(tag, 0x9e3779b1 | 0) >>> 16) | 1) & ((1 << (shape.rowBits + RESERVE_LEVELS)) - 1);

export const altColumnOf = ({ columns }: Shape, tag: number, column: number): number => {
  const alt = (imul(imul(tag, 0x85ebca6b | 0) >>> 16, columns) >>> 16) - column;
  return (alt + ((alt >> 31) & columns)) | 0;
};

// V8 inlines a constant, but looks up and checks an export at every call.
const altMask = altMaskOf;
const altColumn = altColumnOf;

const set = (
  shape: Shape,
  place: number,
  tag: number,
  extra: number,
  word: number,
  column: number,
): void => {
  const at = place & 0xff8;
  current[at] = tag;
  current[at + 1] = extra;
  current[at + 2] = word;
  current[at + 3] = word ^ altMask(shape, tag);
  current[at + 4] = column;
  current[at + 5] = altColumn(shape, tag, column);
};

export const setFingerprint: typeof set = set;

/**
 * Computes the fingerprint of the hash in a slot, and writes it to `fingerprints` at twice that
 * index.
 */
export function computeFingerprint(shape: Shape, hashSlot: number): void {
  const slot = hashSlot & 0x3fc;
  // The words are mixed because, for a short key, they are equal or multiples of one another.
  const word = hash[slot + 1];
  const sum = (imul(word ^ (word >>> 16), 0x85ebca6b | 0) + hash[slot]) | 0;
  const mixed = imul(sum ^ (sum >>> 16), 0xc2b2ae35 | 0);
  set(
    shape,
    slot << 1,
    1 + (imul(mixed & 0xffff, 255) >>> 16),
    (imul(mixed ^ (mixed >>> 16), 0x9e3779b1 | 0) + hash[slot + 2]) | 0,
    (word >>> (32 - shape.cellBits - shape.rowBits - shape.spareBits)) | 0,
    imul(mixed >>> 16, shape.columns) >>> 16,
  );
}
