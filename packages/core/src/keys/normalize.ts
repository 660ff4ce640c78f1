// Makes spellings of a key the same bytes. It works on bytes, so that text and its bytes stay one
// key. What each step does is part of the file format.

import { SCRATCH_BYTES, scratch } from "./scratch.js";
import { encoder, textOf } from "./text.js";

export type Normalization = "trim" | "lowercase" | "nfc";

/** In the order in which they are applied. A set of steps has bit `i` for the step at `i`. */
export const NORMALIZATIONS: readonly Normalization[] = ["trim", "lowercase", "nfc"];
export const TRIM = 1;
const LOWERCASE = 2;
const NFC = 4;

const view = new DataView(scratch);
const LONGEST = SCRATCH_BYTES;

const HIGH_BITS = 0x80808080 | 0;

/** Bit 5 of each capital among four ASCII bytes. The sums carry into bit 7 from "A", and past "Z". */
const capitals = (word: number): number =>
  (((word + 0x3f3f3f3f) ^ (word + 0x25252525)) >>> 2) & 0x20202020;

/**
 * True if a key in the scratch is all ASCII. Then its capitals have been lowered where they lie, if
 * the steps say so, and only trimming is left.
 */
export function normalizeAscii(start: number, length: number, steps: number): boolean {
  if (length > LONGEST) return false;
  const lowering = steps & LOWERCASE ? -1 : 0;
  const last = (start + (length & ~3)) | 0;
  for (let at = start | 0; at < last; at = (at + 4) | 0) {
    const word = view.getInt32(at, true);
    if (word & HIGH_BITS) return false;
    view.setInt32(at, word | (capitals(word) & lowering), true);
  }
  const word = view.getInt32(last, true);
  const tail = word & ~(-1 << (length << 3));
  if (tail & HIGH_BITS) return false;
  view.setInt32(last, word | (capitals(tail) & lowering), true);
  return true;
}

export const isSpace = (byte: number): boolean => byte === 32 || (byte > 8 && byte < 14);

/** Any key's bytes after the steps. Where they are not UTF-8, only ASCII bytes are touched. */
export function normalizeBytes(bytes: Uint8Array, steps: number): Uint8Array {
  const given = textOf(bytes);
  if (given === undefined) {
    const copy = bytes.map((byte) =>
      steps & LOWERCASE && byte < 128 ? byte | capitals(byte) : byte,
    );
    const stays = (byte: number): boolean => !(steps & TRIM && isSpace(byte));
    return copy.subarray(copy.findIndex(stays), copy.findLastIndex(stays) + 1);
  }
  const text = normalizeText(given, steps);
  return text === given ? bytes : encoder.encode(text);
}

export function normalizeText(given: string, steps: number): string {
  let text = steps & TRIM ? given.trim() : given;
  if (steps & LOWERCASE) text = text.toLowerCase();
  return steps & NFC ? text.normalize() : text;
}
