// Step two of a key's way: from any spelling to its hash.

import {
  encodeBytes,
  encodeInteger,
  encodeLong,
  encodeString,
  lengthOf,
  SCRATCH_BYTES,
  scratchView,
} from "./encode.js";
import { checkKey, type Key } from "./key.js";
import { hashWords, murmur, stage } from "./murmur.js";
import { checkSeed } from "./options.js";

const view = scratchView;
const staged = hashWords;
const VIEW_LENGTH = scratchView.byteLength;
const LONGEST_STRING = SCRATCH_BYTES / 3;
/** Longer than this, a copy costs more than a `DataView`. */
const LONGEST_BYTES = 2048;

/** Hashes a key into a slot of `hashWords`, or throws if it is no key. */
export function hashKey(key: Key, seed: number, slot: number): void {
  let length: number;
  if (typeof key === "string" && lengthOf(key) <= LONGEST_STRING) {
    length = encodeString(key, 0);
  } else if (Number.isSafeInteger(key)) {
    length = encodeInteger(key as number, 0);
  } else if (key instanceof Uint8Array && key.length <= LONGEST_BYTES) {
    length = encodeBytes(key, 0);
  } else {
    hashRareKey(key, seed, slot);
    return;
  }
  staged[slot] = 0;
  staged[slot | 1] = length;
  murmur(view, VIEW_LENGTH, seed, slot, slot + 4);
}

function hashRareKey(key: unknown, seed: number, slot: number): void {
  checkKey(key);
  if (typeof key === "bigint") {
    const number = Number(key);
    hashKey(Number.isSafeInteger(number) ? number : `${key}`, seed, slot);
    return;
  }
  // Too long for the scratch, so hashed where it lies.
  const bytes = typeof key === "string" ? encodeLong(key) : (key as Uint8Array);
  stage(slot, 0, bytes.length);
  murmur(
    new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
    bytes.length,
    seed,
    slot,
    slot + 4,
  );
}

/** The MurmurHash3 x86_128 of a key's bytes, as four words. */
export function hash128(key: Key, seed = 0): Uint32Array {
  hashKey(key, checkSeed(seed), 0);
  return new Uint32Array(hashWords.subarray(0, 4));
}
