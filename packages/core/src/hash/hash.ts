// Hashes a key of any type. The key is encoded into the scratch, normalised if the hasher asks for
// that, and hashed into a slot of `hashWords`.

import * as encode from "../keys/encode.js";
import { checkKey, isShortBytes, type Key } from "../keys/key.js";
import * as normalizing from "../keys/normalize.js";
import * as inPlace from "../keys/normalize-in-place.js";
import { load, loaded, ROW_START, SCRATCH_BYTES, scratch } from "../keys/scratch.js";
import { textOf } from "../keys/text.js";
import { mayHaveNeedlessQuotes, unquote } from "../keys/unquote.js";
import { checkSeed } from "../options.js";
import { chaskey } from "./chaskey.js";
import type { Hasher } from "./hasher.js";
import * as hashing from "./murmur.js";
import { makeOneWay } from "./one-way.js";

// Imports are copied to constants because V8 inlines a constant, but looks up and checks an import
// at every call.
const { encodeBytes, encodeInteger, encodeLong, encodeString, lengthOf } = encode;
const { isSpace, normalizeBinary, normalizeText, TRIM } = normalizing;
const { normalizeInPlace } = inPlace;
const { hashWords, murmur } = hashing;
const isShort = isShortBytes;
const oneWay = makeOneWay;

const bytes = new Uint8Array(scratch);
/** A string of this length always fits in the scratch, since a character takes at most 3 bytes. */
const MAX_SCRATCH_STRING = SCRATCH_BYTES / 3;

const encodeAny = (key: string | Uint8Array): number => {
  if (typeof key === "string" && key.length <= MAX_SCRATCH_STRING) return encodeString(key);
  const encoded = typeof key === "string" ? encodeLong(key) : key;
  load(encoded);
  return encoded.length;
};

const encodeOther = (key: unknown): number => {
  if (isShort(key)) return encodeBytes(key);
  checkKey(key);
  if (typeof key === "bigint" && Number.isSafeInteger(Number(key)))
    return encodeInteger(Number(key));
  return encodeAny(typeof key === "object" ? key : `${key}`);
};

const digest = (start: number, length: number, hasher: Hasher, slot: number): void => {
  if (hasher.key === undefined) murmur(start, length, hasher.signedSeed, slot);
  else chaskey(start, length, hasher.key, slot);
  if (hasher.isOneWay === true) oneWay(slot);
};

/** Hashes a row of a table, which is in the scratch, without the quotes that it does not need. */
function digestUnquoted(start: number, length: number, hasher: Hasher, slot: number): void {
  if (length > SCRATCH_BYTES) {
    const target = new Uint8Array(length);
    const end = unquote(loaded(start, length), 0, length, target, 0);
    digest(0, encodeAny(target.subarray(0, end)), hasher, slot);
  } else if (mayHaveNeedlessQuotes(start, length)) {
    digest(
      ROW_START,
      unquote(bytes, start, start + length, bytes, ROW_START) - ROW_START,
      hasher,
      slot,
    );
  } else digest(start, length, hasher, slot);
}

let scratchBackup: Uint8Array | undefined;

/** The slow path of normalisation: decodes the key, normalises the string and encodes it again. */
function hashViaString(start: number, length: number, hasher: Hasher, slot: number): void {
  const given = loaded(start, length);
  const text = textOf(given);
  const normalized =
    text === undefined ? normalizeBinary(given, hasher.steps) : normalizeText(text, hasher.steps);
  // The normalised key is written to the start of the scratch, where other keys of the round may be
  // waiting. Those bytes, at most three for each character, are saved and restored.
  const overwritten = bytes.subarray(0, 3 * normalized.length + 4);
  scratchBackup ??= new Uint8Array(bytes.length);
  scratchBackup.set(overwritten);
  (hasher.unquotes ? digestUnquoted : digest)(0, encodeAny(normalized), hasher, slot);
  bytes.set(scratchBackup.subarray(0, overwritten.length));
}

const hashNormalized = (start: number, length: number, hasher: Hasher, slot: number): void => {
  const { steps } = hasher;
  if (steps !== 0 && !normalizeInPlace(start, length, steps)) {
    hashViaString(start, length, hasher, slot);
    return;
  }
  let from = start;
  let end = (start + length) | 0;
  if (steps & TRIM) {
    while (from < end && isSpace(bytes[from])) from++;
    while (from < end && isSpace(bytes[end - 1])) end--;
  }
  if (hasher.unquotes === true) digestUnquoted(from, end - from, hasher, slot);
  else digest(from, end - from, hasher, slot);
};

/** Hashes the key that lies in the scratch, from `start`, into a slot of `hashWords`. */
export function hashSpan(start: number, length: number, hasher: Hasher, slot: number): void {
  if (hasher.isPlain === true) murmur(start, length, hasher.signedSeed, slot);
  else hashNormalized(start, length, hasher, slot);
}

const span = hashSpan;

/**
 * Hashes a key into a slot of `hashWords`, or throws if the value is not a valid key.
 *
 * A single function that encoded, hashed and probed short keys would be a quarter faster on them,
 * but it would need a second copy of the hash and of the mapping to positions.
 */
export function hashKey(key: Key, hasher: Hasher, slot: number): void {
  let length: number;
  if (typeof key === "string" && lengthOf(key) <= MAX_SCRATCH_STRING) length = encodeString(key);
  else if (Number.isSafeInteger(key)) length = encodeInteger(key as number);
  else length = encodeOther(key);
  span(0, length, hasher, slot);
}

/** The MurmurHash3 x86_128 of a key's bytes, as four words. */
export function hash128(key: Key, seed = 0): Uint32Array {
  const checked = checkSeed(seed);
  murmur(0, encodeOther(key), checked, 0);
  return new Uint32Array(hashWords.subarray(0, 4));
}
