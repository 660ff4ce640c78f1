import type { Batch } from "./batch/batch.js";
import type { FilterJSON } from "./format/json.js";
import type { Key } from "./keys/key.js";
import type { Normalization } from "./keys/normalize.js";

/** The interface of every variant, including those that are built once and take no more keys. */
export interface ReadonlyFilter {
  /** The variant's name, such as `"standard"`. */
  readonly variant: string;
  /** `capacity` and `errorRate` are undefined for a filter that was sized by bits or counters. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly seed: number;
  /** The normalisation steps that the filter applies to every key, in order. */
  readonly normalize: readonly Normalization[];
  /** The memory that its contents take. */
  readonly byteLength: number;

  /** False means certainly absent. True means present, or a false positive. */
  has(key: Key): boolean;
  /** The answers of `has` for each key, as 1 and 0. */
  hasBatch(batch: Batch): Uint8Array;

  /** About how many distinct keys it holds. `Infinity` when every position is set. */
  estimatedKeyCount(): number;
  /** The chance of a false positive now. */
  estimatedErrorRate(): number;

  /** True for the same variant with the same hashing, layout and contents. */
  equals(other: ReadonlyFilter): boolean;

  /** The filter in maybeset's file format. Past 4 GiB, use `toChunks`. */
  toBytes(): Uint8Array<ArrayBuffer>;
  /**
   * The same bytes as `toBytes`, in chunks of at most 1 MiB. Keys may be added while the chunks are
   * read, and every key added before the call is included.
   */
  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>>;
  /** The same bytes in base64. Past 380 MiB, use `toChunks`. */
  toJSON(): FilterJSON;
}

/** A filter that takes keys. */
export interface Filter extends ReadonlyFilter {
  /** Adds a key. True means that it was certainly not there before. */
  add(key: Key): boolean;
  /**
   * Like `add`, but changes nothing if `has(key)` is true: the key is not counted again or renewed.
   */
  addIfAbsent(key: Key): boolean;
  /** Adds keys in constant memory, and returns how many were new. Keys before a bad one stay added. */
  addAll(keys: Iterable<Key> | Batch): number;
  /** The answers of `add` for each key in order, as 1 and 0. If any key is bad, none is added. */
  addBatch(batch: Batch): Uint8Array;
  /** The answers of `addIfAbsent` for each key in order. If any key is bad, none is added. */
  addIfAbsentBatch(batch: Batch): Uint8Array;

  clear(): void;
  clone(): Filter;
}
