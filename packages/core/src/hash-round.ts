// Hashing a round of keys. Where it can, it gets many of them into the scratch in one go.

import type { PackedKeys } from "./batch.js";
import { encodeInteger, encodeNatively, lengthOf, NATIVE_COST } from "./encode.js";
import { hashKey } from "./hash.js";
import type { Key } from "./key.js";
import { murmur, ROUND_KEYS } from "./murmur.js";
import { load, SCRATCH_BYTES } from "./scratch.js";

const LONGEST_JOIN = SCRATCH_BYTES / 3;
/** With fewer characters than this in hand, joining strings costs more than it saves. */
const SHORTEST_JOIN = 4 * NATIVE_COST;
/** Rounds to go before strings are joined again, after a try that met text other than ASCII. */
let joinPause = 0;
/** Copying this many bytes that lie between two packed keys is cheaper than starting a new copy. */
const WIDEST_GAP = 1024;

// Where in the scratch each key of the round lies.
const starts = new Int32Array(ROUND_KEYS);
const lengths = new Int32Array(ROUND_KEYS);

const stage = (key: number, start: number, length: number): void => {
  starts[key] = start;
  lengths[key] = length;
};

function hashStaged(first: number, end: number, seed: number): void {
  const hash = murmur;
  for (let key = first; key < end; key++) hash(starts[key], lengths[key], seed, key << 2);
}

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
    stage(i, total, length);
    total += length;
    joined += key;
  }
  if (i - first < 2) return first;
  if (encodeNatively(joined) !== total) {
    joinPause = 16;
    return first;
  }
  hashStaged(first, i, seed);
  return i;
}

/** Guesses from one key whether the `count` that start with it are ASCII, and long enough. */
function worthJoining(key: Key, count: number): boolean {
  if (typeof key !== "string" || joinPause > 0) return false;
  const length = lengthOf(key);
  return 1.5 * length >= NATIVE_COST && length * count >= SHORTEST_JOIN && key < "\x80";
}

export function hashKeys(keys: readonly Key[], from: number, count: number, seed: number): void {
  let first = 0;
  if (joinPause > 0) joinPause--;
  while (first < count && worthJoining(keys[from + first], count - first)) {
    const reached = hashJoined(keys, from, first, count, seed);
    if (reached === first) break;
    first = reached;
  }
  const hash = hashKey;
  for (let i = first; i < count; i++) hash(keys[from + i], seed, i << 2);
}

/** Hashes integers that are known to be safe. */
export function hashIntegers(integers: Float64Array, count: number, seed: number): void {
  for (let i = 0; i < count; i++) murmur(0, encodeInteger(integers[i]), seed, i << 2);
}

/** Hashes packed keys that are known to be sound. Those that lie close together are copied at once. */
export function hashPacked(keys: PackedKeys, from: number, count: number, seed: number): void {
  const { bytes, starts: keyStarts, ends: keyEnds } = keys;
  for (let first = 0, i = 0; first < count; first = i) {
    const spanStart = keyStarts[from + i];
    let spanEnd = spanStart;
    for (; i < count; i++) {
      const start = keyStarts[from + i];
      const end = keyEnds[from + i];
      const isNear = start >= spanStart && start - spanEnd <= WIDEST_GAP;
      if (i > first && (!isNear || Math.max(end, spanEnd) - spanStart > SCRATCH_BYTES)) break;
      stage(i, start - spanStart, end - start);
      spanEnd = Math.max(end, spanEnd);
    }
    load(bytes.subarray(spanStart, spanEnd));
    hashStaged(first, i, seed);
  }
}
