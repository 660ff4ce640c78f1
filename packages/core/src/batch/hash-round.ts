// Hashes a round of keys. Where possible, many keys are copied into the scratch in one call.

import { hashKey, hashSpan } from "../hash/hash.js";
import type { Hasher } from "../hash/hasher.js";
import { hashWords, ROUND_KEYS } from "../hash/murmur.js";
import { ENCODE_INTO_COST, encodeInteger, encodeNatively, lengthOf } from "../keys/encode.js";
import type { Key } from "../keys/key.js";
import { load, SCRATCH_BYTES } from "../keys/scratch.js";

// V8 inlines a constant, but looks up and checks an import at every call.
const span = hashSpan;

const MAX_JOINED_LENGTH = SCRATCH_BYTES / 3;
/** Below this total length, joining strings costs more than it saves. */
const MIN_JOINED_LENGTH = 4 * ENCODE_INTO_COST;
/** Joining copies a string once more. For a longer one, that costs more than a call of its own. */
const MAX_KEY_TO_JOIN = 8 * ENCODE_INTO_COST;
/**
 * How many rounds to wait before joining strings again, after a join met text that is not ASCII.
 */
let roundsUntilJoin = 0;
/** Copying this many bytes that lie between two packed keys is cheaper than starting a new copy. */
const MAX_GAP_BYTES = 1024;

// The start and length in the scratch of each key of the round. `stage` records them.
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
 * Joins the strings from index `from + first` on, encodes them in one call, and hashes each in
 * place. That works only for ASCII, where a character is one byte. Returns the index within the
 * round of the first key that it did not hash, which may be `first`.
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
    if (total + length > MAX_JOINED_LENGTH) break;
    stage(i, total, length);
    total += length;
    joined += key;
  }
  if (i - first < 2) return first;
  if (encodeNatively(joined) !== total) {
    roundsUntilJoin = 16;
    return first;
  }
  hashStaged(first, i, hasher);
  return i;
}

/**
 * Guesses from one key whether it and the keys after it are ASCII and long enough to be worth
 * joining.
 */
function worthJoining(key: Key, count: number): boolean {
  if (typeof key !== "string" || roundsUntilJoin > 0) return false;
  const length = lengthOf(key);
  if (1.5 * length < ENCODE_INTO_COST || length > MAX_KEY_TO_JOIN) return false;
  return length * count >= MIN_JOINED_LENGTH && key < "\x80";
}

function hashAllButFirst(keys: readonly Key[], from: number, count: number, hasher: Hasher): void {
  let first = 1;
  if (roundsUntilJoin > 0) roundsUntilJoin--;
  while (first < count && worthJoining(keys[from + first], count - first)) {
    const reached = hashJoined(keys, from, first, count, hasher);
    if (reached === first) break;
    first = reached;
  }
  const hash = hashKey;
  for (let i = first; i < count; i++) hash(keys[from + i], hasher, i << 2);
}

let lastSentinel = 0;

/**
 * Hashes `count` keys of an array, starting at `from`.
 *
 * Reading an element may run a getter or a `Proxy` that calls a filter, which would overwrite the
 * hashes made so far. Any such call writes to slot 0. So slot 0 holds a sentinel value while the
 * other keys are hashed, and the first key is hashed last. If the sentinel has changed, the keys
 * are copied and hashed again. Always copying them would cost a small batch a tenth of its time.
 */
export function hashKeys(keys: readonly Key[], from: number, count: number, hasher: Hasher): void {
  const firstKey = keys[from];
  lastSentinel = (lastSentinel + 1) | 0;
  const sentinel = lastSentinel;
  hashWords[0] = sentinel;
  hashWords[1] = ~sentinel;
  hashAllButFirst(keys, from, count, hasher);
  if (hashWords[0] !== sentinel || hashWords[1] !== ~sentinel) {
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

/**
 * Hashes packed keys that have been checked. Keys that lie close together are copied in one call.
 */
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
      const isNear = start >= spanStart && start - spanEnd <= MAX_GAP_BYTES;
      if (i > first && (!isNear || Math.max(end, spanEnd) - spanStart > SCRATCH_BYTES)) break;
      stage(i, start - spanStart, end - start);
      spanEnd = Math.max(end, spanEnd);
    }
    load(bytes.subarray(spanStart, spanEnd));
    hashStaged(first, i, hasher);
  }
}
