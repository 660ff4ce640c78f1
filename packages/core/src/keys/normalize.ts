// Normalisation turns different spellings of a key into the same bytes. It is defined on bytes, so
// that a string and its UTF-8 encoding remain the same key. What each step does is part of the file
// format.

import { encoder, textOf } from "./text.js";

export type Normalization = "trim" | "lowercase" | "nfc";

/**
 * The steps, in the order in which they run. In a bit mask of steps, bit `i` is the step at index
 * `i`.
 */
export const NORMALIZATIONS: readonly Normalization[] = ["trim", "lowercase", "nfc"];
export const TRIM = 1;
export const LOWERCASE = 2;
const NFC = 4;

/**
 * Given four ASCII bytes, returns a mask with bit 5 (the lowercase bit) set in each that is a
 * capital. The first sum sets a byte's bit 7 from "A" upwards, and the second sets it above "Z".
 */
export const capitals = (word: number): number =>
  (((word + 0x3f3f3f3f) ^ (word + 0x25252525)) >>> 2) & 0x20202020;

export const isSpace = (byte: number): boolean => byte === 32 || (byte > 8 && byte < 14);

/** Normalises a key that is not valid UTF-8. Only its ASCII bytes are trimmed or lowercased. */
export function normalizeBinary(bytes: Uint8Array, steps: number): Uint8Array {
  const copy = bytes.map((byte) =>
    steps & LOWERCASE && byte < 128 ? byte | capitals(byte) : byte,
  );
  const stays = (byte: number): boolean => !(steps & TRIM && isSpace(byte));
  return copy.subarray(copy.findIndex(stays), copy.findLastIndex(stays) + 1);
}

/** Normalises a key's bytes, whether or not they are valid UTF-8. */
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
