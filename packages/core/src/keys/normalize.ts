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

/** Lowers the ASCII capitals among four bytes. The sums carry into bit 7 from "A", and past "Z". */
const lowerFour = (word: number): number => {
  const low = word & 0x7f7f7f7f;
  return word | (((low + 0x3f3f3f3f) & ~((low + 0x25252525) | word) & 0x80808080) >>> 2);
};

/**
 * Lowers a key's ASCII capitals where it lies in the scratch, if the steps say so, and perhaps
 * those of the next three bytes. True if it is all ASCII, so that only trimming is left.
 */
export function normalizeAscii(start: number, length: number, steps: number): boolean {
  if (length > SCRATCH_BYTES) return false;
  const lowers = (steps & LOWERCASE) !== 0;
  let all = 0;
  let word = 0;
  for (let at = start | 0, end = (start + length) | 0; at < end; at = (at + 4) | 0) {
    all |= word;
    word = view.getInt32(at, true);
    if (lowers) view.setInt32(at, lowerFour(word), true);
  }
  // The shift drops the last word's bytes that are not the key's.
  return ((all | (word << (-length << 3))) & 0x80808080) === 0;
}

export const isSpace = (byte: number): boolean => byte === 32 || (byte > 8 && byte < 14);

/** Any key's bytes after the steps. Where they are not UTF-8, only ASCII bytes are touched. */
export function normalizeBytes(bytes: Uint8Array, steps: number): Uint8Array {
  const given = textOf(bytes);
  if (given === undefined) {
    const copy = bytes.map((byte) => (steps & LOWERCASE ? lowerFour(byte) : byte));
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
