// From a key's hash to its print: all that a table keeps of it. This mapping is part of the file
// format (docs/format.md) and never changes.

import { hashWords, ROUND_KEYS } from "@maybeset/core/internal";
import { RESERVE_LEVELS, type Shape } from "./shape.js";

const hash = hashWords;
const { imul } = Math;

const scratch = new Int32Array(16 * ROUND_KEYS);

/**
 * The prints in hand, eight places apart: the tag, the extra bits, the word and its twin, and the
 * column and its twin. A word and column name one of the key's buckets, and their twins the other.
 * Hot code masks a place with 0xff8, which changes nothing but spares V8 a check of the bounds.
 */
export const prints: Int32Array = scratch;

/** The place of a print that is being moved while those of a round wait. */
export const MOVING: number = 8 * ROUND_KEYS;

/** What to XOR a word with to get its twin. It spares the cell, so both lie in one region. */
export const flipOf = (shape: Shape, tag: number): number =>
  ((imul(tag, 0x9e3779b1 | 0) >>> 16) | 1) & ((1 << (shape.rowBits + RESERVE_LEVELS)) - 1);

export const twinColumn = ({ columns }: Shape, tag: number, column: number): number => {
  const twin = (imul(imul(tag, 0x85ebca6b | 0) >>> 16, columns) >>> 16) - column;
  return (twin + ((twin >> 31) & columns)) | 0;
};

// V8 compiles a constant in, but looks up and checks an export at every call.
const flip = flipOf;
const twin = twinColumn;

const set = (
  shape: Shape,
  place: number,
  tag: number,
  extra: number,
  word: number,
  column: number,
): void => {
  const at = place & 0xff8;
  scratch[at] = tag;
  scratch[at + 1] = extra;
  scratch[at + 2] = word;
  scratch[at + 3] = word ^ flip(shape, tag);
  scratch[at + 4] = column;
  scratch[at + 5] = twin(shape, tag, column);
};

export const setPrint: typeof set = set;

/** Turns the hash in a slot of `hashWords` into the print at twice that place. */
export function takePrint(shape: Shape, hashSlot: number): void {
  const slot = hashSlot & 0x3fc;
  // Mixed, because the words of a short key's hash are equal or multiples of one another.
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
