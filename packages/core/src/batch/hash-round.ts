// Hashing a round of keys. Where it can, it gets many of them into the scratch in one go.

import { hashKey, hashSpan } from "../hash/hash.js";
import type { Hasher } from "../hash/hasher.js";
import { hashWords, ROUND_KEYS } from "../hash/murmur.js";
import { encodeInteger, encodeNatively, lengthOf, NATIVE_COST } from "../keys/encode.js";
import type { Key } from "../keys/key.js";
import { load, SCRATCH_BYTES } from "../keys/scratch.js";

// V8 compiles a constant in, but looks up and checks an import at every call.
const span = hashSpan;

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

function hashStaged(first: number, end: number, hasher: Hasher): void {
  for (let key = first; key < end; key++) span(starts[key], lengths[key], hasher, key << 2);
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
  hasher: Hasher,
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
  hashStaged(first, i, hasher);
  return i;
}

/** Guesses from one key whether the `count` that start with it are ASCII, and long enough. */
function worthJoining(key: Key, count: number): boolean {
  if (typeof key !== "string" || joinPause > 0) return false;
  const length = lengthOf(key);
  return 1.5 * length >= NATIVE_COST && length * count >= SHORTEST_JOIN && key < "\x80";
}

function hashAllButFirst(keys: readonly Key[], from: number, count: number, hasher: Hasher): void {
  let first = 1;
  if (joinPause > 0) joinPause--;
  while (first < count && worthJoining(keys[from + first], count - first)) {
    const reached = hashJoined(keys, from, first, count, hasher);
    if (reached === first) break;
    first = reached;
  }
  const hash = hashKey;
  for (let i = first; i < count; i++) hash(keys[from + i], hasher, i << 2);
}

let lastMark = 0;

/**
 * Reading a key may run a getter or a `Proxy` that calls a filter, which overwrites the hashes in
 * hand. Any such call uses slot 0, so that holds a mark until the end. If the mark is gone, the keys
 * are hashed again from a copy. Always copying them would cost a small batch a tenth of its time.
 */
export function hashKeys(keys: readonly Key[], from: number, count: number, hasher: Hasher): void {
  const firstKey = keys[from];
  lastMark = (lastMark + 1) | 0;
  const mark = lastMark;
  hashWords[0] = mark;
  hashWords[1] = ~mark;
  hashAllButFirst(keys, from, count, hasher);
  if (hashWords[0] !== mark || hashWords[1] !== ~mark) {
    hashAllButFirst(
      Array.from({ length: count }, (_, i) => keys[from + i]),
      0,
      count,
      hasher,
    );
  }
  hashKey(firstKey, hasher, 0);
}

/** Hashes integers that are known to be safe. */
export function hashIntegers(integers: Float64Array, count: number, hasher: Hasher): void {
  for (let i = 0; i < count; i++) span(0, encodeInteger(integers[i]), hasher, i << 2);
}

/** Hashes packed keys that are known to be sound. Those that lie close together are copied at once. */
export function hashPacked(
  bytes: Uint8Array,
  keyStarts: ArrayLike<number>,
  keyEnds: ArrayLike<number>,
  count: number,
  hasher: Hasher,
): void {
  for (let first = 0, i = 0; first < count; first = i) {
    const spanStart = keyStarts[i];
    let spanEnd = spanStart;
    for (; i < count; i++) {
      const start = keyStarts[i];
      const end = keyEnds[i];
      const isNear = start >= spanStart && start - spanEnd <= WIDEST_GAP;
      if (i > first && (!isNear || Math.max(end, spanEnd) - spanStart > SCRATCH_BYTES)) break;
      stage(i, start - spanStart, end - start);
      spanEnd = Math.max(end, spanEnd);
    }
    load(bytes.subarray(spanStart, spanEnd));
    hashStaged(first, i, hasher);
  }
}
