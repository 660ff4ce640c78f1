import type {
  Batch,
  Chunks,
  Filter,
  FilterJSON,
  Key,
  LoadOptions,
  Normalization,
  ReadonlyFilter,
} from "@maybeset/core";
import {
  bytesOfJSON,
  CONTENTS,
  checkContents,
  checkOptions,
  contentsOf,
  HASHER_OPTIONS,
  type HasherOptions,
  hashKey,
  loadBytes,
  loadChunks,
  mismatch,
  runAddAll,
  runBatch,
  saveBytes,
  saveChunks,
  saveJSON,
} from "@maybeset/core/internal";
import {
  addFingerprint,
  addFingerprintIfAbsent,
  Counts,
  copyCounts,
  deleteFingerprint,
  hasFingerprint,
  repeatsOf,
  sameCounts,
  sumOf,
} from "./counts.js";
import { addIfAbsentRound, addRound, deleteRound, hasRound } from "./rounds.js";
import { loadedCounts, STORED, saveCounts } from "./saving.js";
import { checkCuckooSpec, specDifference } from "./spec.js";
import { computeFingerprint } from "./table/fingerprints.js";
import { errorRateAt, estimateKeys } from "./table/shape.js";

export interface CuckooOptions extends HasherOptions {
  /** The most that the chance of a false positive may be, from 1e-12 to 0.5. */
  errorRate: number;
  /**
   * The most distinct keys that the filter will hold at once. This is a ceiling and allocates
   * nothing, but a lower one saves bits on every key. The default and the maximum are 4 billion.
   */
  capacity?: number | undefined;
}

export const OPTION_NAMES: readonly string[] = ["errorRate", "capacity", ...HASHER_OPTIONS];

/** Hashes a key, and writes its fingerprint to index 0 of `fingerprints`. */
function fingerprintKey(counts: Counts, key: Key): Counts {
  hashKey(key, counts.hasher, 0);
  computeFingerprint(counts.shape, 0);
  return counts;
}

const addKey = (counts: Counts, key: Key): boolean =>
  addFingerprint(fingerprintKey(counts, key), 0);

/**
 * A filter that grows, deletes and merges. Deleting a key that was never added can lose another,
 * with a chance of at most the error rate.
 */
export class CuckooFilter implements Filter {
  readonly #counts: Counts;

  /** @internal */
  constructor(counts: Counts);
  constructor(options: CuckooOptions);
  constructor(options: CuckooOptions | Counts) {
    this.#counts =
      options instanceof Counts
        ? options
        : new Counts(checkCuckooSpec(checkOptions(options, OPTION_NAMES), 1));
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): CuckooFilter {
    return new CuckooFilter(loadedCounts(loadBytes(STORED, bytes, options)));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<CuckooFilter> {
    return new CuckooFilter(loadedCounts(await loadChunks(STORED, chunks, options)));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string, options: LoadOptions = {}): CuckooFilter {
    return CuckooFilter.fromBytes(bytesOfJSON(json), options);
  }

  get variant(): "cuckoo" {
    return "cuckoo";
  }

  /** The ceiling on distinct keys. */
  get capacity(): number {
    return this.#counts.capacity;
  }

  get errorRate(): number {
    return this.#counts.errorRate;
  }

  get seed(): number {
    return this.#counts.hasher.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#counts.hasher.normalize;
  }

  get byteLength(): number {
    const { keys, repeats } = this.#counts;
    return keys.byteLength + (repeats?.byteLength ?? 0);
  }

  /** Counts the key, also when it was there before. True means that it certainly was not. */
  add(key: Key): boolean {
    return addKey(this.#counts, key);
  }

  /** For de-duplication: a repeat changes nothing, and takes no memory. */
  addIfAbsent(key: Key): boolean {
    return addFingerprintIfAbsent(fingerprintKey(this.#counts, key), 0);
  }

  has(key: Key): boolean {
    return hasFingerprint(fingerprintKey(this.#counts, key), 0);
  }

  /** Undoes one `add` of the key. If it is certainly absent, returns false and changes nothing. */
  delete(key: Key): boolean {
    return deleteFingerprint(fingerprintKey(this.#counts, key), 0);
  }

  /**
   * How often the key was added and not deleted. The chance of an overestimate is the error rate.
   */
  estimatedCount(key: Key): number {
    const counts = fingerprintKey(this.#counts, key);
    return hasFingerprint(counts, 0) ? 1 + repeatsOf(counts, 0) : 0;
  }

  addAll(keys: Iterable<Key> | Batch): number {
    return runAddAll(keys, this.#counts.hasher, this.#counts, addRound, addKey);
  }

  addBatch(batch: Batch): Uint8Array {
    return runBatch("addBatch", batch, this.#counts.hasher, this.#counts, addRound);
  }

  addIfAbsentBatch(batch: Batch): Uint8Array {
    return runBatch("addIfAbsentBatch", batch, this.#counts.hasher, this.#counts, addIfAbsentRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#counts.hasher, this.#counts, hasRound);
  }

  /** The answers of `delete` for each key in order, as 1 and 0. If any key is bad, none is deleted. */
  deleteBatch(batch: Batch): Uint8Array {
    return runBatch("deleteBatch", batch, this.#counts.hasher, this.#counts, deleteRound);
  }

  estimatedKeyCount(): number {
    return estimateKeys(this.#counts.shape, this.#counts.keys.count);
  }

  estimatedErrorRate(): number {
    return errorRateAt(this.#counts.shape, this.#counts.keys.count);
  }

  /** True while it holds `capacity` keys, and so refuses new ones. */
  isFull(): boolean {
    return this.#counts.keys.count >= this.#counts.capacity;
  }

  /** A new filter with the counts of both added up. Throws `FilterFullError` past the ceiling. */
  union(other: CuckooFilter): CuckooFilter {
    const theirs = checkContents<Counts>("union", other, "cuckoo");
    const difference = specDifference(this.#counts, theirs);
    if (difference) throw mismatch("union", difference);
    return new CuckooFilter(sumOf(this.#counts, theirs));
  }

  /** Empties it, and gives its memory back. */
  clear(): void {
    // The object is reset in place, because a running `addAll` may hold a reference to it.
    Object.assign(this.#counts, new Counts(this.#counts));
  }

  clone(): CuckooFilter {
    return new CuckooFilter(copyCounts(this.#counts));
  }

  /** Compares the keys and their counts, regardless of the order in which they were added. */
  equals(other: ReadonlyFilter): boolean {
    const theirs = contentsOf<Counts>(other, "cuckoo");
    return !!theirs && !specDifference(this.#counts, theirs) && sameCounts(this.#counts, theirs);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(saveCounts(this.#counts));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(saveCounts(this.#counts));
  }

  toJSON(): FilterJSON {
    return saveJSON(saveCounts(this.#counts));
  }

  /** @internal */
  get [CONTENTS](): Counts {
    return this.#counts;
  }
}
