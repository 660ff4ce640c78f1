// Reading and writing the slots of a region. Branches are few: which bucket or slot a key is in is a
// coin toss, and a wrong guess by the processor costs more than all the arithmetic.

import { prints as printsInHand } from "./prints.js";
import type { Region } from "./region.js";

// V8 compiles a constant in, but looks up and checks an import or export at every use.
const prints = printsInHand;
const { clz32, imul } = Math;

/** The lowest bit of each byte that is zero. For a bucket's tags, those are its free slots. */
const zeroBytes = (word: number): number =>
  (~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | 0 | word) >>> 7) & 0x01010101;

/** How many bytes have their lowest bit set, of a word with no other bits. */
const countBytes = (marks: number): number => imul(marks, 0x01010101) >>> 24;

/** The field of slot 0 to 3, among the four that start at `offset`. Higher bits are not its own. */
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

const restAt = (region: Region, slot: number): number =>
  readField(region.view, ((slot >> 2) + region.restAt) | 0, region.restBits, slot & 3) &
  region.restMask;

const extraAt = (region: Region, slot: number): number =>
  readField(region.view, ((slot >> 2) + region.extraAt) | 0, region.extraBits, slot & 3) &
  region.extraMask;

const valueAt = (region: Region, slot: number): number =>
  readField(region.view, (slot >> 2) + 4, region.valueBits, slot & 3) & region.valueMask;

const setValue = (region: Region, slot: number, value: number): void =>
  writeField(region.view, (slot >> 2) + 4, region.valueBits, region.valueMask, slot & 3, value);

/** The whole word of the print in a slot of this row. */
const wordAt = (region: Region, slot: number, row: number): number => {
  const { start, shape } = region;
  const known = (restAt(region, slot) << region.level) | row;
  const shift = shape.rowBits + shape.spareBits;
  const cell = start + (((known >>> shift) - start) & region.cellMask);
  return (cell << shift) | (known & ((1 << shift) - 1));
};

const fill = (
  region: Region,
  slot: number,
  tag: number,
  rest: number,
  extra: number,
  value: number,
): void => {
  const { view } = region;
  const bucket = slot >> 2;
  const index = slot & 3;
  if (region.valueBits !== 0) setValue(region, slot, value);
  writeField(view, (bucket + region.restAt) | 0, region.restBits, region.restMask, index, rest);
  writeField(view, (bucket + region.extraAt) | 0, region.extraBits, region.extraMask, index, extra);
  view.setUint8(bucket + index, tag);
};

/** The slot that holds the print in hand at a place, or -1. */
const find = (region: Region, place: number): number => {
  const at = place & 0xff8;
  const { view } = region;
  const first = bucketOf(region, prints[at + 2], prints[at + 4]);
  const second = bucketOf(region, prints[at + 3], prints[at + 5]);
  const tags = imul(prints[at], 0x01010101);
  let matches =
    zeroBytes(view.getInt32(first, true) ^ tags) |
    (zeroBytes(view.getInt32(second, true) ^ tags) << 1);
  while (matches !== 0) {
    const bit = 31 - clz32(matches);
    const side = bit & 1;
    const slot = ((first ^ ((first ^ second) & (0 - side))) << 2) | (bit >> 3);
    const rest = (prints[at + 2 + side] >>> region.level) & region.restMask;
    const extra = prints[at + 1] & region.extraMask;
    if (((restAt(region, slot) ^ rest) | (extraAt(region, slot) ^ extra)) === 0) return slot;
    matches ^= 1 << bit;
  }
  return -1;
};

/** Puts a print in the emptier of its buckets, which spares most kicks. False if both are full. */
const put = (region: Region, place: number, value: number): boolean => {
  const at = place & 0xff8;
  const { view } = region;
  const first = bucketOf(region, prints[at + 2], prints[at + 4]);
  const second = bucketOf(region, prints[at + 3], prints[at + 5]);
  const firstFree = zeroBytes(view.getInt32(first, true));
  const secondFree = zeroBytes(view.getInt32(second, true));
  if ((firstFree | secondFree) === 0) return false;
  const toSecond = (countBytes(firstFree) - countBytes(secondFree)) >> 31;
  const free = firstFree ^ ((firstFree ^ secondFree) & toSecond);
  const slot = ((first ^ ((first ^ second) & toSecond)) << 2) | ((31 - clz32(free)) >> 3);
  const rest = (prints[at + 2 + (toSecond & 1)] >>> region.level) | 0;
  fill(region, slot, prints[at], rest, prints[at + 1], value);
  region.count++;
  return true;
};

/** For hot code to unpack into constants. */
export const slots = {
  zeroBytes,
  countBytes,
  readField,
  bucketOf,
  tagAt,
  restAt,
  extraAt,
  valueAt,
  setValue,
  wordAt,
  fill,
  find,
  put,
};
