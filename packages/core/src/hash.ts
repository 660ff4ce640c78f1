// Step two of a key's way: from any spelling to its hash.

import * as encode from "./encode.js";
import { checkKey, type Key } from "./key.js";
import * as hashing from "./murmur.js";
import { checkSeed } from "./options.js";
import { load, SCRATCH_BYTES } from "./scratch.js";

// V8 compiles a constant in, but looks up and checks an import at every call.
const { encodeInteger, encodeLong, encodeString, lengthOf } = encode;
const { hashWords, murmur } = hashing;

const LONGEST_STRING = SCRATCH_BYTES / 3;

/** Hashes a key into a slot of `hashWords`, or throws if it is no key. */
export function hashKey(key: Key, seed: number, slot: number): void {
  let length: number;
  if (typeof key === "string" && lengthOf(key) <= LONGEST_STRING) length = encodeString(key);
  else if (Number.isSafeInteger(key)) length = encodeInteger(key as number);
  else length = encodeOther(key);
  murmur(0, length, seed, slot);
}

function encodeOther(key: unknown): number {
  checkKey(key);
  if (typeof key === "bigint" && Number.isSafeInteger(Number(key)))
    return encodeInteger(Number(key));
  const other = typeof key === "object" ? key : `${key}`;
  if (typeof other === "string" && other.length <= LONGEST_STRING) return encodeString(other);
  const bytes = typeof other === "string" ? encodeLong(other) : other;
  load(bytes);
  return bytes.length;
}

/** The MurmurHash3 x86_128 of a key's bytes, as four words. */
export function hash128(key: Key, seed = 0): Uint32Array {
  hashKey(key, checkSeed(seed), 0);
  return new Uint32Array(hashWords.subarray(0, 4));
}
