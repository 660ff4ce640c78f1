import type {
  Batch,
  CapacityOptions,
  Chunks,
  Filter,
  FilterJSON,
  Key,
  Layout,
  LoadOptions,
  SeedOption,
} from "@maybeset/core";
import {
  adopt,
  BIT,
  bytesOfJSON,
  CONTENTS,
  COUNTER,
  type Contents,
  checkOptions,
  checkSamePositions,
  clearTable,
  copyTable,
  countFullCounters,
  estimateErrorRate,
  estimateKeyCount,
  hashKey,
  isFull,
  loadBytes,
  loadChunks,
  loadedTable,
  loadingOf,
  positionCount,
  runAddAll,
  runBatch,
  sameContents,
  saveBytes,
  saveChunks,
  saveJSON,
  savingOf,
  specOf,
  Table,
  tableOf,
} from "@maybeset/core/internal";
import { BloomFilter } from "@maybeset/standard";
import { addCounters, countersToBits } from "./counter-words.js";
import { leastCounter } from "./probe-counters.js";
import { addHashed, addRound, deleteHashed, deleteRound, hasRound } from "./rounds.js";

/** Sizes a filter by hand. It promises no error rate, and is never full. */
export interface CountersOptions extends SeedOption {
  /** Up to 2^33. Rounded up to equal regions of whole 512-counter blocks. */
  counters: number;
  /** How many counters stand for a key, from 1 to 64. */
  hashes: number;
}

const OPTION_NAMES = ["capacity", "errorRate", "counters", "hashes", "seed", "whenFull"];

/**
 * A Bloom filter that can delete, for four times the memory. Delete only keys that you added, and
 * never skip an `add` because `has` said yes: either can lose other keys.
 */
export class CountingBloomFilter implements Filter {
  readonly #table: Table;

  constructor(options: CapacityOptions | CountersOptions) {
    this.#table =
      options instanceof Table
        ? options
        : new Table(specOf(checkOptions(options, OPTION_NAMES), COUNTER), COUNTER);
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: LoadOptions = {},
  ): CountingBloomFilter {
    const loaded = loadBytes(bytes, loadingOf("counting", options));
    return adopt(CountingBloomFilter, loadedTable(loaded));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<CountingBloomFilter> {
    const loaded = await loadChunks(chunks, loadingOf("counting", options));
    return adopt(CountingBloomFilter, loadedTable(loaded));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string): CountingBloomFilter {
    return CountingBloomFilter.fromBytes(bytesOfJSON(json));
  }

  get capacity(): number | undefined {
    return this.#table.spec.capacity;
  }

  get errorRate(): number | undefined {
    return this.#table.spec.errorRate;
  }

  get seed(): number {
    return this.#table.spec.seed;
  }

  get layout(): Layout {
    return this.#table.spec.layout;
  }

  /** The number of counters, after rounding. */
  get counters(): number {
    return positionCount(this.#table);
  }

  get hashes(): number {
    return this.#table.hashes;
  }

  get byteLength(): number {
    return this.#table.words.byteLength;
  }

  /** Counts the key, also when it was there before. True means that it certainly was not. */
  add(key: Key): boolean {
    const table = this.#table;
    hashKey(key, table.seed, 0);
    return addHashed(table, 0);
  }

  has(key: Key): boolean {
    return this.estimatedCount(key) > 0;
  }

  /** Undoes one `add` of the key. If it is certainly absent, returns false and changes nothing. */
  delete(key: Key): boolean {
    const table = this.#table;
    hashKey(key, table.seed, 0);
    return deleteHashed(table, 0);
  }

  /** How often the key was added and not deleted, or more. It stops at 15. */
  estimatedCount(key: Key): number {
    const table = this.#table;
    hashKey(key, table.seed, 0);
    return leastCounter(table, 0);
  }

  addAll(keys: Iterable<Key> | Batch): number {
    return runAddAll(keys, this.#table.seed, this.#table, addRound, this);
  }

  addBatch(batch: Batch): Uint8Array {
    return runBatch("addBatch", batch, this.#table.seed, this.#table, addRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#table.seed, this.#table, hasRound);
  }

  /** The answers of `delete` for each key in order, as 1 and 0. If any key is bad, none is deleted. */
  deleteBatch(batch: Batch): Uint8Array {
    return runBatch("deleteBatch", batch, this.#table.seed, this.#table, deleteRound);
  }

  estimatedKeyCount(): number {
    return estimateKeyCount(this.#table);
  }

  estimatedErrorRate(): number {
    return estimateErrorRate(this.#table);
  }

  /** How many counters have reached 15. They stay there, which costs accuracy but never a key. */
  fullCounterCount(): number {
    return countFullCounters(this.#table);
  }

  /** True while it is past its capacity and its error rate has about doubled, as a union may be. */
  isFull(): boolean {
    return isFull(this.#table);
  }

  /** A new filter with the counts of both added up. */
  union(other: CountingBloomFilter): CountingBloomFilter {
    const { spec, words } = this.#table;
    const theirs = tableOf(other, "counting", "union");
    checkSamePositions("union", spec, theirs.spec, COUNTER);
    return adopt(CountingBloomFilter, new Table(spec, COUNTER, addCounters(words, theirs.words)));
  }

  /** A standard filter that gives the same answers in a quarter of the bytes. */
  toBloomFilter(): BloomFilter {
    const { spec, words } = this.#table;
    return adopt(BloomFilter, new Table(spec, BIT, countersToBits(words)));
  }

  clear(): void {
    clearTable(this.#table);
  }

  clone(): CountingBloomFilter {
    return adopt(CountingBloomFilter, copyTable(this.#table));
  }

  equals(other: Filter): boolean {
    return sameContents(this[CONTENTS], other);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(savingOf("counting", this.#table));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(savingOf("counting", this.#table));
  }

  toJSON(): FilterJSON {
    return saveJSON(savingOf("counting", this.#table));
  }

  /** @internal */
  get [CONTENTS](): Contents {
    return { variant: "counting", tables: [this.#table] };
  }
}
