// Makes spellings of a key the same bytes. It works on bytes, so that text and its bytes stay one
// key. What each step does is part of the file format.

import { encoder, textOf } from "./text.js";

export type Normalization = "trim" | "lowercase" | "nfc";

/** In the order in which they are applied. A set of steps has bit `i` for the step at `i`. */
export const NORMALIZATIONS: readonly Normalization[] = ["trim", "lowercase", "nfc"];
export const TRIM = 1;
export const LOWERCASE = 2;
const NFC = 4;

/** Bit 5 of each capital among four ASCII bytes. The sums carry into bit 7 from "A", and past "Z". */
export const capitals = (word: number): number =>
  (((word + 0x3f3f3f3f) ^ (word + 0x25252525)) >>> 2) & 0x20202020;

export const isSpace = (byte: number): boolean => byte === 32 || (byte > 8 && byte < 14);

/** For bytes that are not UTF-8, of which only the ASCII ones are touched. */
export function normalizeBinary(bytes: Uint8Array, steps: number): Uint8Array {
  const copy = bytes.map((byte) =>
    steps & LOWERCASE && byte < 128 ? byte | capitals(byte) : byte,
  );
  const stays = (byte: number): boolean => !(steps & TRIM && isSpace(byte));
  return copy.subarray(copy.findIndex(stays), copy.findLastIndex(stays) + 1);
}

/** Any key's bytes after the steps. */
export function normalizeBytes(bytes: Uint8Array, steps: number): Uint8Array {
  const given = textOf(bytes);
  if (given === undefined) return normalizeBinary(bytes, steps);
  const text = normalizeText(given, steps);
  return text === given ? bytes : encoder.encode(text);
}

export function normalizeText(given: string, steps: number): string {
  let text = steps & TRIM ? given.trim() : given;
  if (steps & LOWERCASE) text = text.toLowerCase();
  return steps & NFC ? text.normalize() : text;
}
