import type { Batch, Chunks, Filter, FilterJSON, Key, Layout, LoadOptions } from "@maybeset/core";
import {
  adopt,
  allocateWords,
  andWords,
  BIT,
  bytesOfJSON,
  CONTENTS,
  type Contents,
  checkFlag,
  checkOptions,
  checkSamePositions,
  clearTable,
  copyTable,
  estimateErrorRate,
  estimateKeyCount,
  hashAll,
  isFull,
  kindOf,
  type Loaded,
  type Loading,
  loadBytes,
  loadChunks,
  loadedTable,
  loadingOf,
  orWords,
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
  wordCount,
} from "@maybeset/core/internal";
import {
  type BloomFilterOptions,
  type FromOptions,
  OPTION_NAMES,
  type SharedOption,
} from "./options.js";
import { addKey, addRound, hasKey, hasRound } from "./rounds.js";
import { attachedTable, handleOf, type SharedHandle, sharedTable } from "./shared.js";

/** A Bloom filter of a fixed size. A key that was added is never reported absent. */
export class BloomFilter implements Filter {
  readonly #table: Table;

  constructor(options: BloomFilterOptions) {
    this.#table = options instanceof Table ? options : emptyTable(options);
  }

  /** A filter of these keys. Without `capacity` it is sized for as many as there are. */
  static from(keys: Iterable<Key> | Batch, options: FromOptions): BloomFilter {
    const { capacity, bits, hashes } = checkOptions(options, OPTION_NAMES);
    let batch = keys;
    let sized = options as BloomFilterOptions;
    if (capacity === undefined && bits === undefined && hashes === undefined) {
      if (!kindOf(keys)) {
        // An iterable can be read only once, so its hashes are kept while it is counted. A trial
        // filter refuses bad options before that.
        const { seed } = new BloomFilter({ ...sized, capacity: 1 });
        batch = hashAll("from", keys, seed) as never;
      }
      sized = { ...sized, capacity: kindOf(batch)?.count(batch) || 1 };
    }
    const filter = new BloomFilter(sized);
    filter.addAll(batch);
    return filter;
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: LoadOptions & SharedOption = {},
  ): BloomFilter {
    const loading = loadingOf("standard", options);
    return filterOf(loadBytes(bytes, loading), loading);
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(
    chunks: Chunks,
    options: LoadOptions & SharedOption = {},
  ): Promise<BloomFilter> {
    const loading = loadingOf("standard", options);
    return filterOf(await loadChunks(chunks, loading), loading);
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string): BloomFilter {
    return BloomFilter.fromBytes(bytesOfJSON(json));
  }

  /** The filter behind a handle from `share`: the same memory, not a copy. */
  static attach(handle: SharedHandle): BloomFilter {
    return adopt(BloomFilter, attachedTable(handle));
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

  has(key: Key): boolean {
    return hasKey(this.#table, key);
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

  /** A new filter with the keys of both, equal to one that was given them all. */
  union(other: BloomFilter): BloomFilter {
    return this.#combine("union", other, orWords);
  }

  /** A new filter with the keys in both. It has more false positives than one given just those. */
  intersection(other: BloomFilter): BloomFilter {
    return this.#combine("intersection", other, andWords);
  }

  /** A handle through which a worker can use this filter. Needs `shared: true`. */
  share(): SharedHandle {
    return handleOf(this.#table);
  }

  clear(): void {
    clearTable(this.#table);
  }

  /** A copy, which is never shared. */
  clone(): BloomFilter {
    return adopt(BloomFilter, copyTable(this.#table));
  }

  equals(other: Filter): boolean {
    return sameContents(this[CONTENTS], other);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(savingOf("standard", this.#table));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(savingOf("standard", this.#table));
  }

  toJSON(): FilterJSON {
    return saveJSON(savingOf("standard", this.#table));
  }

  /** @internal */
  get [CONTENTS](): Contents {
    return { variant: "standard", tables: [this.#table] };
  }

  #combine(action: string, other: BloomFilter, combine: typeof orWords): BloomFilter {
    const { spec, words } = this.#table;
    const theirs = tableOf(other, "standard", action);
    checkSamePositions(action, spec, theirs.spec, BIT);
    return adopt(BloomFilter, new Table(spec, BIT, combine(words, theirs.words)));
  }
}

function emptyTable(options: BloomFilterOptions): Table {
  const checked = checkOptions(options, OPTION_NAMES);
  const spec = specOf(checked, BIT);
  return checkFlag("shared", checked.shared)
    ? sharedTable(spec, allocateWords(wordCount(spec.layout, BIT), true), true)
    : new Table(spec, BIT);
}

function filterOf(loaded: Loaded, { shared }: Loading): BloomFilter {
  const table = loadedTable(loaded);
  return adopt(BloomFilter, shared ? sharedTable(table.spec, table.words, false) : table);
}
