// Step two of a key's way: from any spelling to its hash.

import * as encode from "../keys/encode.js";
import { checkKey, type Key } from "../keys/key.js";
import * as normalizing from "../keys/normalize.js";
import * as inPlace from "../keys/normalize-in-place.js";
import { load, loaded, SCRATCH_BYTES, scratch } from "../keys/scratch.js";
import { checkSeed } from "../options.js";
import { chaskey } from "./chaskey.js";
import type { Hasher } from "./hasher.js";
import * as hashing from "./murmur.js";

// V8 compiles a constant in, but looks up and checks an import at every call.
const { encodeInteger, encodeLong, encodeString, lengthOf } = encode;
const { isSpace, normalizeBytes, TRIM } = normalizing;
const { normalizeInPlace } = inPlace;
const { hashWords, murmur } = hashing;

const bytes = new Uint8Array(scratch);
const LONGEST_STRING = SCRATCH_BYTES / 3;

const encodeOther = (key: unknown): number => {
  checkKey(key);
  if (typeof key === "bigint" && Number.isSafeInteger(Number(key)))
    return encodeInteger(Number(key));
  const other = typeof key === "object" ? key : `${key}`;
  if (typeof other === "string" && other.length <= LONGEST_STRING) return encodeString(other);
  const encoded = typeof other === "string" ? encodeLong(other) : other;
  load(encoded);
  return encoded.length;
};

const digest = (start: number, length: number, hasher: Hasher, slot: number): void => {
  if (hasher.key === undefined) murmur(start, length, hasher.signedSeed, slot);
  else chaskey(start, length, hasher.key, slot);
};

function hashText(start: number, length: number, hasher: Hasher, slot: number): void {
  const given = loaded(start, length);
  const normal = normalizeBytes(given, hasher.steps);
  // Other keys of the round may lie where this one's new bytes go.
  const covered = normal === given ? undefined : bytes.slice(0, normal.length);
  if (covered) load(normal);
  digest(covered ? 0 : start, normal.length, hasher, slot);
  if (covered) bytes.set(covered);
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
  digest(from, end - from, hasher, slot);
};

/** Hashes the key that lies in the scratch, from `start`, into a slot of `hashWords`. */
export function hashSpan(start: number, length: number, hasher: Hasher, slot: number): void {
  if (hasher.isPlain === true) murmur(start, length, hasher.signedSeed, slot);
  else hashNormalized(start, length, hasher, slot);
}

const span = hashSpan;

/** Hashes a key into a slot of `hashWords`, or throws if it is no key. */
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
