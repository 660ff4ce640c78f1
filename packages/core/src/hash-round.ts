// Hashing a round of keys: first all are encoded, then all are hashed. One key's steps each wait
// for the last, but in these short loops the processor works on several keys at once.

import {
  encodeBytes,
  encodeInteger,
  encodeNatively,
  encodeString,
  LONGEST_PLACED_STRING,
  lengthOf,
  SCRATCH_BYTES,
  scratchView,
} from "./encode.js";
import { hashKey } from "./hash.js";
import type { Key } from "./key.js";
import { murmur, ROUND_KEYS, stage } from "./murmur.js";

const view = scratchView;
const VIEW_LENGTH = scratchView.byteLength;
const LONGEST_STRING = LONGEST_PLACED_STRING;
const LONGEST_BYTES = SCRATCH_BYTES / ROUND_KEYS;
const LONGEST_JOIN = SCRATCH_BYTES / 3;
/** With fewer characters than this in hand, joining strings costs more than it saves. */
const SHORTEST_JOIN = 4 * LONGEST_STRING;
/** Rounds to go before strings are joined again, after a try that met text other than ASCII. */
let joinPause = 0;

/**
 * Encodes the strings from `from + first` on in one call, and hashes each where it lands. That only
 * works for ASCII, where characters are bytes. Returns how far it got, perhaps nowhere.
 */
function hashJoined(
  keys: readonly Key[],
  from: number,
  first: number,
  count: number,
  seed: number,
): number {
  let joined = "";
  let total = 0;
  let i = first;
  for (; i < count; i++) {
    const key = keys[from + i];
    if (typeof key !== "string") break;
    const length = lengthOf(key);
    if (total + length > LONGEST_JOIN) break;
    stage(i << 2, total, length);
    total += length;
    joined += key;
  }
  if (i - first < 2) return first;
  if (encodeNatively(joined) !== total) {
    joinPause = 16;
    return first;
  }
  murmur(view, VIEW_LENGTH, seed, first << 2, i << 2);
  return i;
}

/** Guesses from one key whether the `count` that start with it are ASCII, and long enough. */
function worthJoining(key: Key, count: number): boolean {
  if (typeof key !== "string" || joinPause > 0) return false;
  const length = lengthOf(key);
  return 3 * length >= LONGEST_STRING && length * count >= SHORTEST_JOIN && key < "\x80";
}

export function hashKeys(keys: readonly Key[], from: number, count: number, seed: number): void {
  let first = 0;
  if (joinPause > 0) joinPause--;
  while (first < count && worthJoining(keys[from + first], count - first)) {
    const reached = hashJoined(keys, from, first, count, seed);
    if (reached === first) break;
    first = reached;
  }
  for (let i = first, at = 0; i < count; i++) {
    const key = keys[from + i];
    let length: number;
    if (typeof key === "string" && lengthOf(key) <= LONGEST_STRING) {
      length = encodeString(key, at);
    } else if (Number.isSafeInteger(key)) {
      length = encodeInteger(key as number, at);
    } else if (key instanceof Uint8Array && key.length <= LONGEST_BYTES) {
      length = encodeBytes(key, at);
    } else {
      // This key needs the scratch to itself.
      if (first < i) murmur(view, VIEW_LENGTH, seed, first << 2, i << 2);
      hashKey(key, seed, i << 2);
      first = i + 1;
      at = 0;
      continue;
    }
    stage(i << 2, at, length);
    at = (at + length + 3) & ~3;
  }
  if (first < count) murmur(view, VIEW_LENGTH, seed, first << 2, count << 2);
}

/** Hashes integers that are known to be safe. */
export function hashIntegers(integers: Float64Array, count: number, seed: number): void {
  for (let i = 0; i < count; i++) stage(i << 2, i << 5, encodeInteger(integers[i], i << 5));
  murmur(view, VIEW_LENGTH, seed, 0, count << 2);
}
