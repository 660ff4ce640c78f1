// Reads and writes the slots of a region. The code avoids branches, because a key's bucket and slot
// are unpredictable and one mispredicted branch costs more than all the arithmetic.

import { fingerprints as currentFingerprints } from "./fingerprints.js";
import type { Region } from "./region.js";

// V8 inlines a constant, but looks up and checks an import or export at every use.
const fingerprints = currentFingerprints;
const { clz32, imul } = Math;

/**
 * Sets the lowest bit of each byte that is zero. Applied to a bucket's tags, it marks the free
 * slots.
 */
const zeroBytes = (word: number): number =>
  (~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | 0 | word) >>> 7) & 0x01010101;

/** Counts the bytes that `zeroBytes` marked. */
const countBytes = (marks: number): number => imul(marks, 0x01010101) >>> 24;

/**
 * Reads field `index` of the four that start at `offset`. The caller must mask off the higher bits.
 */
const readField = (view: DataView, offset: number, bits: number, index: number): number => {
  const bit = imul(bits, index);
  return view.getInt32((offset + (bit >> 3)) | 0, true) >> (bit & 7);
};

const writeField = (
  view: DataView,
  offset: number,
  bits: number,
  mask: number,
  index: number,
  value: number,
): void => {
  const bit = imul(bits, index);
  const at = (offset + (bit >> 3)) | 0;
  const old = view.getInt32(at, true);
  view.setInt32(at, old ^ ((old ^ (value << (bit & 7))) & (mask << (bit & 7))), true);
};

const bucketOf = (region: Region, word: number, column: number): number =>
  imul((imul(word & region.rowMask, region.columns) + column) | 0, region.bucketBytes);

const tagAt = (region: Region, slot: number): number =>
  region.view.getUint8((slot >> 2) + (slot & 3));

const remainderAt = (region: Region, slot: number): number =>
  readField(region.view, ((slot >> 2) + region.remainderAt) | 0, region.remainderBits, slot & 3) &
  region.remainderMask;

const extraAt = (region: Region, slot: number): number =>
  readField(region.view, ((slot >> 2) + region.extraAt) | 0, region.extraBits, slot & 3) &
  region.extraMask;

const valueAt = (region: Region, slot: number): number =>
  readField(region.view, (slot >> 2) + 4, region.valueBits, slot & 3) & region.valueMask;

const setValue = (region: Region, slot: number, value: number): void =>
  writeField(region.view, (slot >> 2) + 4, region.valueBits, region.valueMask, slot & 3, value);

/** Reconstructs a stored fingerprint's word from its remainder, its row and its region. */
const wordAt = (region: Region, slot: number, row: number): number => {
  const { start, shape } = region;
  const known = (remainderAt(region, slot) << region.level) | row;
  const shift = shape.rowBits + shape.spareBits;
  const cell = start + (((known >>> shift) - start) & region.cellMask);
  return (cell << shift) | (known & ((1 << shift) - 1));
};

const writeSlot = (
  region: Region,
  slot: number,
  tag: number,
  remainder: number,
  extra: number,
  value: number,
): void => {
  const { view } = region;
  const bucket = slot >> 2;
  const index = slot & 3;
  if (region.valueBits !== 0) setValue(region, slot, value);
  writeField(
    view,
    (bucket + region.remainderAt) | 0,
    region.remainderBits,
    region.remainderMask,
    index,
    remainder,
  );
  writeField(view, (bucket + region.extraAt) | 0, region.extraBits, region.extraMask, index, extra);
  view.setUint8(bucket + index, tag);
};

/** Returns the slot that holds the current fingerprint at index `place`, or -1. */
const find = (region: Region, place: number): number => {
  const at = place & 0xff8;
  const { view } = region;
  const first = bucketOf(region, fingerprints[at + 2], fingerprints[at + 4]);
  const second = bucketOf(region, fingerprints[at + 3], fingerprints[at + 5]);
  const tags = imul(fingerprints[at], 0x01010101);
  let matches =
    zeroBytes(view.getInt32(first, true) ^ tags) |
    (zeroBytes(view.getInt32(second, true) ^ tags) << 1);
  while (matches !== 0) {
    const bit = 31 - clz32(matches);
    const side = bit & 1;
    const slot = ((first ^ ((first ^ second) & (0 - side))) << 2) | (bit >> 3);
    const remainder = (fingerprints[at + 2 + side] >>> region.level) & region.remainderMask;
    const extra = fingerprints[at + 1] & region.extraMask;
    if (((remainderAt(region, slot) ^ remainder) | (extraAt(region, slot) ^ extra)) === 0)
      return slot;
    matches ^= 1 << bit;
  }
  return -1;
};

/**
 * Puts a fingerprint in the emptier of its buckets, which avoids most kicks. Returns false if both
 * are full.
 */
const put = (region: Region, place: number, value: number): boolean => {
  const at = place & 0xff8;
  const { view } = region;
  const first = bucketOf(region, fingerprints[at + 2], fingerprints[at + 4]);
  const second = bucketOf(region, fingerprints[at + 3], fingerprints[at + 5]);
  const firstFree = zeroBytes(view.getInt32(first, true));
  const secondFree = zeroBytes(view.getInt32(second, true));
  if ((firstFree | secondFree) === 0) return false;
  const toSecond = (countBytes(firstFree) - countBytes(secondFree)) >> 31;
  const free = firstFree ^ ((firstFree ^ secondFree) & toSecond);
  const slot = ((first ^ ((first ^ second) & toSecond)) << 2) | ((31 - clz32(free)) >> 3);
  const remainder = (fingerprints[at + 2 + (toSecond & 1)] >>> region.level) | 0;
  writeSlot(region, slot, fingerprints[at], remainder, fingerprints[at + 1], value);
  region.count++;
  return true;
};

/** Hot code destructures this object into constants, which V8 can inline. */
export const slots = {
  zeroBytes,
  countBytes,
  readField,
  bucketOf,
  tagAt,
  remainderAt,
  extraAt,
  valueAt,
  setValue,
  wordAt,
  writeSlot,
  find,
  put,
};
