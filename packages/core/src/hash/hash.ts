// Step two of a key's way: from any spelling to its hash.

import * as encode from "../keys/encode.js";
import { checkKey, type Key } from "../keys/key.js";
import * as normalizing from "../keys/normalize.js";
import * as inPlace from "../keys/normalize-in-place.js";
import { load, loaded, SCRATCH_BYTES, scratch } from "../keys/scratch.js";
import { textOf } from "../keys/text.js";
import { mayHaveNeedlessQuotes, unquote } from "../keys/unquote.js";
import { checkSeed } from "../options.js";
import { chaskey } from "./chaskey.js";
import type { Hasher } from "./hasher.js";
import * as hashing from "./murmur.js";
import { makeOneWay } from "./one-way.js";

// V8 compiles a constant in, but looks up and checks an import at every call.
const { encodeInteger, encodeLong, encodeString, lengthOf } = encode;
const { isSpace, normalizeBinary, normalizeText, TRIM } = normalizing;
const { normalizeInPlace } = inPlace;
const { hashWords, murmur } = hashing;
const oneWay = makeOneWay;

const bytes = new Uint8Array(scratch);
const LONGEST_STRING = SCRATCH_BYTES / 3;

const encodeAny = (key: string | Uint8Array): number => {
  if (typeof key === "string" && key.length <= LONGEST_STRING) return encodeString(key);
  const encoded = typeof key === "string" ? encodeLong(key) : key;
  load(encoded);
  return encoded.length;
};

const encodeOther = (key: unknown): number => {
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

let row: Uint8Array | undefined;

function digestRow(start: number, length: number, hasher: Hasher, slot: number): void {
  if (length > SCRATCH_BYTES) {
    const target = new Uint8Array(length);
    const end = unquote(loaded(start, length), length, target, 0);
    digest(0, encodeAny(target.subarray(0, end)), hasher, slot);
  } else if (mayHaveNeedlessQuotes(start, length)) {
    // The key is put back afterwards, since packed keys may overlap.
    row ??= new Uint8Array(SCRATCH_BYTES);
    const key = bytes.subarray(start, start + length);
    row.set(key);
    digest(start, unquote(row, length, bytes, start) - start, hasher, slot);
    key.set(row.subarray(0, length));
  } else digest(start, length, hasher, slot);
}

let kept: Uint8Array | undefined;

function hashText(start: number, length: number, hasher: Hasher, slot: number): void {
  const given = loaded(start, length);
  const text = textOf(given);
  const normal =
    text === undefined ? normalizeBinary(given, hasher.steps) : normalizeText(text, hasher.steps);
  // Other keys of the round may lie where this one is written, at three bytes a character at most.
  const covered = bytes.subarray(0, 3 * normal.length + 4);
  kept ??= new Uint8Array(bytes.length);
  kept.set(covered);
  (hasher.unquotes ? digestRow : digest)(0, encodeAny(normal), hasher, slot);
  bytes.set(kept.subarray(0, covered.length));
}

const hashNormalized = (start: number, length: number, hasher: Hasher, slot: number): void => {
  const { steps } = hasher;
  if (steps !== 0 && !normalizeInPlace(start, length, steps)) {
    hashText(start, length, hasher, slot);
    return;
  }
  let from = start;
  let end = (start + length) | 0;
  if (steps & TRIM) {
    while (from < end && isSpace(bytes[from])) from++;
    while (from < end && isSpace(bytes[end - 1])) end--;
  }
  if (hasher.unquotes === true) digestRow(from, end - from, hasher, slot);
  else digest(from, end - from, hasher, slot);
};

/** Hashes the key that lies in the scratch, from `start`, into a slot of `hashWords`. */
export function hashSpan(start: number, length: number, hasher: Hasher, slot: number): void {
  if (hasher.isPlain === true) murmur(start, length, hasher.signedSeed, slot);
  else hashNormalized(start, length, hasher, slot);
}

const span = hashSpan;

/**
 * Hashes a key into a slot of `hashWords`, or throws if it is no key. One function that read, hashed
 * and probed short keys would be a quarter faster on them, but a second copy of the hash and the mapping.
 */
export function hashKey(key: Key, hasher: Hasher, slot: number): void {
  let length: number;
  if (typeof key === "string" && lengthOf(key) <= LONGEST_STRING) length = encodeString(key);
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
