// A batch can take four forms. This file says how each is checked, and hashed one round at a time.

import { describe, rangeError, typeError } from "../errors.js";
import { hashKey } from "../hash/hash.js";
import { type Hasher, hasherDifference } from "../hash/hasher.js";
import { hashWords, ROUND_KEYS } from "../hash/murmur.js";
import { lengthOf } from "../keys/encode.js";
import { checkKey, detachedError, isBytes, isShortBytes, type Key, tooLong } from "../keys/key.js";
import { MAX_KEY_BYTES } from "../limits.js";
import { isWholeIn } from "../options.js";
import { hashIntegers, hashKeys, hashPacked } from "./hash-round.js";

/** Keys that lie in one buffer: key i is `bytes` from `starts[i]` up to, not including, `ends[i]`. */
export interface PackedKeys {
  readonly bytes: Uint8Array;
  readonly starts: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
}

/** A typed array of integer ids. `Uint8Array` is not listed, because it counts as a single key. */
export type IdArray =
  | Int8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float64Array
  | BigInt64Array
  | BigUint64Array;

/**
 * Keys that are already hashed, four words each. Only a filter with a matching hasher accepts them.
 */
export interface HashedKeys {
  readonly words: Int32Array;
  readonly hasher: Hasher;
}

export type Batch = readonly Key[] | IdArray | PackedKeys | HashedKeys;

/** The operations that `drivers.ts` needs for one form of batch. */
export interface BatchForm<B = never> {
  /** Checks the batch's shape, and returns its number of keys. */
  count(batch: B): number;
  /** Throws for the first bad key from `from` up to `to`. */
  check(batch: B, from: number, to: number): void;
  /** Hashes `count` keys, starting at `from`, into slots 0, 4, 8 and so on. */
  hash(batch: B, from: number, count: number, hasher: Hasher): void;
}

const { slice } = Array.prototype;

/**
 * Reads one round's elements out of a list, before any of them is hashed. Reading an element may
 * run a getter or a `Proxy`, and if that called a filter it would overwrite the scratch and the
 * slots.
 */
function sliceRound<List extends ArrayLike<unknown>>(
  list: List,
  from: number,
  count: number,
): List {
  if (!ArrayBuffer.isView(list)) return slice.call(list, from, from + count) as unknown as List;
  const view = list as unknown as Int32Array;
  return (count === view.length ? view : view.subarray(from, from + count)) as unknown as List;
}

function lengthOfView(view: IdArray | Uint8Array): number {
  const error = detachedError(view, "the batch");
  if (error) throw error;
  return view.length;
}

const keyArray: BatchForm<readonly Key[]> = {
  count: (keys) => keys.length,
  check(keys, from, to) {
    for (let i = from; i < to; i++) {
      const key = keys[i];
      const isUsual =
        typeof key === "string"
          ? lengthOf(key) <= 2 ** 24
          : Number.isSafeInteger(key) || isShortBytes(key);
      if (!isUsual) checkKey(key, i);
    }
  },
  hash: hashKeys,
};

/**
 * Ids are copied here, so that the hashing loop sees one type of array whichever type was passed.
 */
const ids = new Float64Array(ROUND_KEYS);

const idArray: BatchForm<IdArray> = {
  count: lengthOfView,
  check(batch, from, to) {
    if (!batch[Symbol.toStringTag].startsWith("Float")) return;
    for (let i = from; i < to; i++) if (!Number.isSafeInteger(batch[i])) checkKey(batch[i], i);
  },
  hash(batch, from, count, hasher) {
    if (typeof batch[from] === "bigint") {
      for (let i = 0; i < count; i++) hashKey(batch[from + i], hasher, 4 * i);
      return;
    }
    ids.set(sliceRound(batch, from, count) as Int32Array);
    idArray.check(batch, from, from + count);
    hashIntegers(ids, count, hasher);
  },
};

const packed: BatchForm<PackedKeys> = {
  count({ bytes, starts, ends }) {
    lengthOfView(bytes);
    if (isWholeIn(starts?.length, 0, 2 ** 32) && starts.length === ends?.length)
      return starts.length;
    throw typeError(
      `packed keys need starts and ends of one length, got ${starts?.length} and ${ends?.length}`,
    );
  },
  check({ bytes, starts, ends }, from, to) {
    for (let i = from; i < to; i++) {
      const start = starts[i];
      const end = ends[i];
      if (!isWholeIn(start, 0, end) || !isWholeIn(end, 0, bytes.length)) {
        throw rangeError(
          `the key at index ${i} must lie within the ${bytes.length} bytes, ` +
            `got start ${describe(start)} and end ${describe(end)}`,
          "MAYBESET_INVALID_KEY",
        );
      }
      if (end - start > MAX_KEY_BYTES) throw tooLong(`${end - start} bytes`, i);
    }
  },
  hash(batch, from, count, hasher) {
    const { bytes } = batch;
    const starts = sliceRound(batch.starts, from, count);
    const ends = sliceRound(batch.ends, from, count);
    packed.check({ bytes, starts, ends }, 0, count);
    hashPacked(bytes, starts, ends, count, hasher);
  },
};

const hashed: BatchForm<HashedKeys> = {
  count: (batch) => lengthOfView(batch.words) / 4,
  check() {},
  hash({ words, hasher: theirs }, from, count, hasher) {
    const difference = theirs !== hasher && hasherDifference(theirs, hasher);
    if (difference) {
      throw rangeError(
        `the keys' hashes and the filter have different ${difference}`,
        "MAYBESET_MISMATCH",
      );
    }
    hashWords.set(sliceRound(words, 4 * from, 4 * count));
  },
};

/** The form of a batch, or undefined for anything else. */
export function formOf(batch: unknown): BatchForm<unknown> | undefined {
  if (Array.isArray(batch)) return keyArray;
  if (ArrayBuffer.isView(batch))
    return isBytes(batch) || !("length" in batch) ? undefined : idArray;
  if (isBytes((batch as PackedKeys | undefined)?.bytes)) return packed;
  const { words, hasher } = Object(batch);
  return hasher && ArrayBuffer.isView(words) ? hashed : undefined;
}

export const isBatch = (value: unknown): value is Batch => formOf(value) !== undefined;

export const countOf = (batch: Batch): number => (formOf(batch) as BatchForm<Batch>).count(batch);
