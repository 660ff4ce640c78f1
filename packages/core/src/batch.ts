// The kinds of batch, and how each is checked and hashed a round at a time.

import { lengthOf } from "./encode.js";
import { describe, rangeError, typeError } from "./errors.js";
import { hashKey } from "./hash.js";
import { hashIntegers, hashKeys, hashPacked } from "./hash-round.js";
import { checkKey, isBytes, type Key, tooLong } from "./key.js";
import { MAX_KEY_BYTES } from "./limits.js";
import { hashWords, ROUND_KEYS } from "./murmur.js";
import { isWholeIn } from "./options.js";

/** Keys that lie in one buffer: key i is `bytes` from `starts[i]` up to, not including, `ends[i]`. */
export interface PackedKeys {
  readonly bytes: Uint8Array;
  readonly starts: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
}

/** Integer ids. A `Uint8Array` is missing here because it is one key. */
export type IdArray =
  | Int8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float64Array
  | BigInt64Array
  | BigUint64Array;

export type Batch = readonly Key[] | IdArray | PackedKeys;

/** Keys already hashed with a seed, four words each. Every filter takes them as a batch. */
export class HashedKeys {
  readonly words: Int32Array;
  readonly seed: number;

  constructor(words: Int32Array, seed: number) {
    this.words = words;
    this.seed = seed;
  }
}

/** What the drivers need to know about one kind of batch. */
export interface BatchKind<B = never> {
  /** Checks the batch's shape, and returns its number of keys. */
  count(batch: B): number;
  /** Throws for the first bad key from `from` up to `to`. */
  check(batch: B, from: number, to: number): void;
  /** Hashes `count` keys, starting at `from`, into slots 0, 4, 8 and so on. */
  hash(batch: B, from: number, count: number, seed: number): void;
}

const keyArray: BatchKind<readonly Key[]> = {
  count: (keys) => keys.length,
  check(keys, from, to) {
    for (let i = from; i < to; i++) {
      const key = keys[i];
      if (typeof key === "string" ? lengthOf(key) > 2 ** 24 : !Number.isSafeInteger(key)) {
        checkKey(key, i);
      }
    }
  },
  hash: hashKeys,
};

/** Ids are copied here, so that the hashing loop sees one type of array however many there are. */
const ids = new Float64Array(ROUND_KEYS);

const idArray: BatchKind<IdArray> = {
  count: (batch) => batch.length,
  check(batch, from, to) {
    if (!batch[Symbol.toStringTag].startsWith("Float")) return;
    for (let i = from; i < to; i++) if (!Number.isSafeInteger(batch[i])) checkKey(batch[i], i);
  },
  hash(batch, from, count, seed) {
    if (typeof batch[from] === "bigint") {
      for (let i = 0; i < count; i++) hashKey(batch[from + i], seed, 4 * i);
      return;
    }
    ids.set((count === batch.length ? batch : batch.subarray(from, from + count)) as Int32Array);
    idArray.check(batch, from, from + count);
    hashIntegers(ids, count, seed);
  },
};

const packed: BatchKind<PackedKeys> = {
  count({ starts, ends }) {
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
  hash(batch, from, count, seed) {
    packed.check(batch, from, from + count);
    hashPacked(batch, from, count, seed);
  },
};

const hashed: BatchKind<HashedKeys> = {
  count: (batch) => batch.words.length / 4,
  check() {},
  hash(batch, from, count, seed) {
    if ((batch.seed | 0) !== (seed | 0)) {
      const message = `keys hashed with seed ${batch.seed} do not fit seed ${seed >>> 0}`;
      throw rangeError(message, "MAYBESET_MISMATCH");
    }
    hashWords.set(batch.words.subarray(4 * from, 4 * (from + count)));
  },
};

/** The kind of a batch, or undefined for anything else. */
export function kindOf(batch: unknown): BatchKind<unknown> | undefined {
  if (Array.isArray(batch)) return keyArray;
  if (ArrayBuffer.isView(batch))
    return isBytes(batch) || !("length" in batch) ? undefined : idArray;
  if (batch instanceof HashedKeys) return hashed;
  return isBytes((batch as PackedKeys | undefined)?.bytes) ? packed : undefined;
}
