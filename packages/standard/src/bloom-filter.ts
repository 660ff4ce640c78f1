import type {
  Batch,
  Chunks,
  Filter,
  FilterJSON,
  Key,
  Layout,
  LoadOptions,
  Normalization,
  ReadonlyFilter,
} from "@maybeset/core";
import {
  allocateWords,
  andWords,
  BIT,
  bytesOfJSON,
  CONTENTS,
  checkFlag,
  checkOptions,
  checkSamePositions,
  checkSpec,
  clearTable,
  copyWords,
  estimateErrorRate,
  estimateKeyCount,
  filled,
  type Loaded,
  loadBytes,
  loadChunks,
  loadedSpec,
  orWords,
  positionCount,
  runAddAll,
  runBatch,
  sameTables,
  saveBytes,
  saveChunks,
  saveJSON,
  saveTable,
  sizedFor,
  Table,
  type TableContents,
  tableOf,
  wordCount,
} from "@maybeset/core/internal";
import {
  type BloomFilterOptions,
  type FromOptions,
  OPTION_NAMES,
  type SharedOption,
} from "./options.js";
import { addKey, addRound, hasKey, hasRound, isFull } from "./rounds.js";
import {
  attachedTable,
  type BitTable,
  handleOf,
  type SharedHandle,
  sharedTable,
} from "./shared.js";
import { STORED } from "./stored.js";

/** A Bloom filter of a fixed size. A key that was added is never reported absent. */
export class BloomFilter implements Filter {
  readonly #table: BitTable;

  /** @internal */
  constructor(table: BitTable);
  constructor(options: BloomFilterOptions);
  constructor(options: BloomFilterOptions | BitTable) {
    this.#table = options instanceof Table ? options : emptyTable(options);
  }

  /** A filter of these keys. Without `capacity` it is sized for as many as there are. */
  static from(keys: Iterable<Key> | Batch, options: FromOptions): BloomFilter {
    const { capacity, bits, hashes } = checkOptions(options, OPTION_NAMES);
    const given = options as BloomFilterOptions;
    return capacity === undefined && bits === undefined && hashes === undefined
      ? sizedFor(keys, (capacity) => new BloomFilter({ ...given, capacity }))
      : filled(new BloomFilter(given), keys);
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: LoadOptions & SharedOption = {},
  ): BloomFilter {
    return filterOf(loadBytes(STORED, bytes, options), options);
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(
    chunks: Chunks,
    options: LoadOptions & SharedOption = {},
  ): Promise<BloomFilter> {
    return filterOf(await loadChunks(STORED, chunks, options), options);
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string, options: LoadOptions = {}): BloomFilter {
    return BloomFilter.fromBytes(bytesOfJSON(json), options);
  }

  /** Opens the filter that a handle from `share` refers to. It uses the same memory, not a copy. */
  static attach(handle: SharedHandle): BloomFilter {
    return new BloomFilter(attachedTable(handle));
  }

  get variant(): "standard" {
    return "standard";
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

  /** The number of bits, after rounding. */
  get bits(): number {
    return positionCount(this.#table);
  }

  get hashes(): number {
    return this.#table.hashes;
  }

  get byteLength(): number {
    return this.#table.words.byteLength;
  }

  add(key: Key): boolean {
    return addKey(this.#table, key);
  }

  addIfAbsent(key: Key): boolean {
    return addKey(this.#table, key);
  }

  has(key: Key): boolean {
    return hasKey(this.#table, key);
  }

  addAll(keys: Iterable<Key> | Batch): number {
    return runAddAll(keys, this.#table.hasher, this.#table, addRound, addKey);
  }

  addBatch(batch: Batch): Uint8Array {
    return runBatch("addBatch", batch, this.#table.hasher, this.#table, addRound);
  }

  addIfAbsentBatch(batch: Batch): Uint8Array {
    return runBatch("addIfAbsentBatch", batch, this.#table.hasher, this.#table, addRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#table.hasher, this.#table, hasRound);
  }

  estimatedKeyCount(): number {
    return estimateKeyCount(this.#table);
  }

  estimatedErrorRate(): number {
    return estimateErrorRate(this.#table);
  }

  /** True once it is past its capacity and its error rate has about doubled, as a union may be. */
  isFull(): boolean {
    return isFull(this.#table);
  }

  /** A new filter with the keys of both. It equals a filter to which all those keys were added. */
  union(other: BloomFilter): BloomFilter {
    return this.#combine("union", other, orWords);
  }

  /**
   * A new filter with the keys that are in both. It has more false positives than a filter to which
   * only those keys were added.
   */
  intersection(other: BloomFilter): BloomFilter {
    return this.#combine("intersection", other, andWords);
  }

  /** A handle through which a worker can use this filter. Needs `shared: true`. */
  share(): SharedHandle {
    return handleOf(this.#table);
  }

  clear(): void {
    clearTable(this.#table);
    if (this.#table.extra) Atomics.store(this.#table.extra.setBitCount, 0, 0n);
  }

  /** A copy, which is never shared. */
  clone(): BloomFilter {
    return new BloomFilter(new Table(this.#table.spec, BIT, copyWords(this.#table.words)));
  }

  equals(other: ReadonlyFilter): boolean {
    return sameTables(this, other);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(saveTable(STORED, this.#table));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(saveTable(STORED, this.#table));
  }

  toJSON(): FilterJSON {
    return saveJSON(saveTable(STORED, this.#table));
  }

  /** @internal */
  get [CONTENTS](): TableContents {
    return { hasher: this.#table.hasher, tables: [this.#table] };
  }

  #combine(action: string, other: BloomFilter, combine: typeof orWords): BloomFilter {
    const { spec, words } = this.#table;
    const theirs = tableOf(other, "standard", action);
    checkSamePositions(action, spec, theirs.spec, BIT);
    return new BloomFilter(new Table(spec, BIT, combine(words, theirs.words)));
  }
}

function emptyTable(options: BloomFilterOptions): BitTable {
  const checked = checkOptions(options, OPTION_NAMES);
  const spec = checkSpec(checked, BIT);
  return checkFlag("shared", checked.shared)
    ? sharedTable(spec, allocateWords(wordCount(spec.layout, BIT), true), true)
    : new Table(spec, BIT);
}

function filterOf(loaded: Loaded, { shared }: SharedOption): BloomFilter {
  const spec = loadedSpec(loaded, 1);
  const [words] = loaded.sections;
  return new BloomFilter(shared ? sharedTable(spec, words, false) : new Table(spec, BIT, words));
}
