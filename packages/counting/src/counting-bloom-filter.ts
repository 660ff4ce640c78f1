import type {
  Batch,
  CapacityOptions,
  Chunks,
  Filter,
  FilterJSON,
  HasherOptions,
  Key,
  Layout,
  LoadOptions,
  Normalization,
  ReadonlyFilter,
} from "@maybeset/core";
import {
  bytesOfJSON,
  CONTENTS,
  COUNTER,
  cellsLeft,
  checkOptions,
  checkSamePositions,
  checkSpec,
  clearTable,
  copyWords,
  estimateErrorRate,
  estimateKeyCount,
  HASHER_OPTIONS,
  hashKey,
  type Loaded,
  loadBytes,
  loadChunks,
  loadedSpec,
  positionCount,
  runAddAll,
  runBatch,
  type SaveData,
  type StoredKind,
  sameTables,
  sameWords,
  saveBytes,
  saveChunks,
  saveJSON,
  saveTable,
  TABLE_TAGS,
  Table,
  type TableContents,
  tableOf,
} from "@maybeset/core/internal";
import { type BloomFilter, kind as standard } from "@maybeset/standard";
import { addCounters, countersToBits, countFullCounters } from "./counter-words.js";
import { Overflow } from "./overflow.js";
import { type CounterTable, leastCount, leastCounter } from "./probe-counters.js";
import {
  addIfAbsentHashed,
  addIfAbsentRound,
  addKey,
  addRound,
  deleteHashed,
  deleteRound,
  hasRound,
} from "./rounds.js";

/** Sizes a filter by hand. It promises no error rate, and is never full. */
export interface CountersOptions extends HasherOptions {
  /** Up to 2^33. Rounded up to equal regions of whole 512-counter blocks. */
  counters: number;
  /** How many counters stand for a key, from 1 to 64. */
  hashes: number;
}

export const OPTION_NAMES = [
  "capacity",
  "errorRate",
  "counters",
  "hashes",
  ...HASHER_OPTIONS,
  "whenFull",
];

export const STORED: StoredKind = { id: 2, name: "counting", tags: TABLE_TAGS };

/**
 * A Bloom filter that can delete, for four times the memory. Delete only keys that you added, and
 * never skip an `add` because `has` said yes: either can lose other keys.
 */
export class CountingBloomFilter implements Filter {
  readonly #table: CounterTable;

  /** @internal */
  constructor(table: CounterTable);
  constructor(options: CapacityOptions | CountersOptions);
  constructor(options: CapacityOptions | CountersOptions | CounterTable) {
    this.#table =
      options instanceof Table
        ? options
        : new Table(
            checkSpec(checkOptions(options, OPTION_NAMES), COUNTER),
            COUNTER,
            undefined,
            new Overflow(),
          );
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: LoadOptions = {},
  ): CountingBloomFilter {
    return filterOf(loadBytes(STORED, bytes, options));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<CountingBloomFilter> {
    return filterOf(await loadChunks(STORED, chunks, options));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string, options: LoadOptions = {}): CountingBloomFilter {
    return CountingBloomFilter.fromBytes(bytesOfJSON(json), options);
  }

  get variant(): "counting" {
    return "counting";
  }

  get capacity(): number | undefined {
    return this.#table.spec.capacity;
  }

  get errorRate(): number | undefined {
    return this.#table.spec.errorRate;
  }

  get seed(): number {
    return this.#table.hasher.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#table.hasher.normalize;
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
    return this.#table.words.byteLength + this.#table.extra.byteLength;
  }

  /** Counts the key, also when it was there before. True means that it certainly was not. */
  add(key: Key): boolean {
    return addKey(this.#table, key);
  }

  addIfAbsent(key: Key): boolean {
    const table = this.#table;
    hashKey(key, table.hasher, 0);
    return addIfAbsentHashed(table, 0);
  }

  has(key: Key): boolean {
    const table = this.#table;
    hashKey(key, table.hasher, 0);
    return leastCounter(table, 0) > 0;
  }

  /** Undoes one `add` of the key. If it is certainly absent, returns false and changes nothing. */
  delete(key: Key): boolean {
    const table = this.#table;
    hashKey(key, table.hasher, 0);
    return deleteHashed(table, 0);
  }

  /** How often the key was added and not deleted. It may be an overestimate. */
  estimatedCount(key: Key): number {
    const table = this.#table;
    hashKey(key, table.hasher, 0);
    return leastCount(table, 0);
  }

  addAll(keys: Iterable<Key> | Batch): number {
    return runAddAll(keys, this.#table.hasher, this.#table, addRound, addKey);
  }

  addBatch(batch: Batch): Uint8Array {
    return runBatch("addBatch", batch, this.#table.hasher, this.#table, addRound);
  }

  addIfAbsentBatch(batch: Batch): Uint8Array {
    return runBatch("addIfAbsentBatch", batch, this.#table.hasher, this.#table, addIfAbsentRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#table.hasher, this.#table, hasRound);
  }

  /** The answers of `delete` for each key in order, as 1 and 0. If any key is bad, none is deleted. */
  deleteBatch(batch: Batch): Uint8Array {
    return runBatch("deleteBatch", batch, this.#table.hasher, this.#table, deleteRound);
  }

  estimatedKeyCount(): number {
    return estimateKeyCount(this.#table);
  }

  estimatedErrorRate(): number {
    return estimateErrorRate(this.#table);
  }

  /** How many counters have reached 15. Their higher counts are kept in extra memory. */
  fullCounterCount(): number {
    return countFullCounters(this.#table.words);
  }

  /** True while it is past its capacity and its error rate has about doubled, as a union may be. */
  isFull(): boolean {
    return cellsLeft(this.#table) < 0;
  }

  /** A new filter with the counts of both added up. */
  union(other: CountingBloomFilter): CountingBloomFilter {
    const theirs = tableOf<Overflow>(other, "counting", "union");
    checkSamePositions("union", this.#table.spec, theirs.spec, COUNTER);
    return new CountingBloomFilter(addCounters(this.#table, theirs));
  }

  /** A standard filter that gives the same answers in a quarter of the bytes. */
  toBloomFilter(): BloomFilter {
    const { spec, words } = this.#table;
    return standard.around(spec, countersToBits(words));
  }

  clear(): void {
    clearTable(this.#table);
    this.#table.extra.clear();
  }

  clone(): CountingBloomFilter {
    const { spec, words, extra } = this.#table;
    return new CountingBloomFilter(
      new Table(spec, COUNTER, copyWords(words), Overflow.fromWords(extra.toWords(), words)),
    );
  }

  equals(other: ReadonlyFilter): boolean {
    return (
      sameTables(this, other) &&
      sameWords(
        this.#table.extra.toWords(),
        tableOf<Overflow>(other, "counting", "equals").extra.toWords(),
      )
    );
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(saveCounters(this.#table));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(saveCounters(this.#table));
  }

  toJSON(): FilterJSON {
    return saveJSON(saveCounters(this.#table));
  }

  /** @internal */
  get [CONTENTS](): TableContents {
    return { hasher: this.#table.hasher, tables: [this.#table] };
  }
}

function saveCounters(table: CounterTable): SaveData {
  const overflow = table.extra.toWords();
  return overflow.length > 0 ? saveTable(STORED, table, overflow) : saveTable(STORED, table);
}

function filterOf(loaded: Loaded): CountingBloomFilter {
  const [words, overflow = new Int32Array(0)] = loaded.sections;
  return new CountingBloomFilter(
    new Table(loadedSpec(loaded, 2), COUNTER, words, Overflow.fromWords(overflow, words)),
  );
}
