import type {
  Batch,
  Chunks,
  FilterJSON,
  Key,
  LoadOptions,
  Normalization,
  ReadonlyFilter,
} from "@maybeset/core";
import {
  bytesOfJSON,
  CONTENTS,
  contentsOf,
  hashAll,
  hasherDifference,
  hashKey,
  loadBytes,
  loadChunks,
  runBatch,
  saveBytes,
  saveChunks,
  saveJSON,
  typeError,
} from "@maybeset/core/internal";
import { buildFromHashes } from "./build/build.js";
import { checkBuildOptions, type StaticOptions } from "./options.js";
import { holds, locate } from "./ribbon/probe.js";
import { keyCountOf, sameShards } from "./ribbon/ribbon.js";
import { hasRound } from "./ribbon/rounds.js";
import { contentsOfLoaded, type StaticContents, savingOf } from "./saving.js";
import { rateOf, shapeOf } from "./shape.js";
import { STORED } from "./stored.js";

/** The smallest filter: it is built once from all its keys, and takes no more. */
export class StaticFilter implements ReadonlyFilter {
  readonly #contents: StaticContents;

  /** Use `StaticFilter.from`, or a loader. */
  constructor(contents: StaticContents) {
    if (contents?.ribbon === undefined) {
      throw typeError(
        "a static filter is built from all its keys: use StaticFilter.from(keys, { errorRate })",
      );
    }
    this.#contents = contents;
  }

  /** A filter of these keys. Neither their order nor repeats change a byte of it. */
  static from(keys: Iterable<Key> | Batch, options: StaticOptions): StaticFilter {
    const checked = checkBuildOptions(options);
    return new StaticFilter(buildFromHashes(hashAll("from", keys, checked.hasher).words, checked));
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): StaticFilter {
    return new StaticFilter(contentsOfLoaded(loadBytes(STORED, bytes, options)));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<StaticFilter> {
    return new StaticFilter(contentsOfLoaded(await loadChunks(STORED, chunks, options)));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string, options: LoadOptions = {}): StaticFilter {
    return StaticFilter.fromBytes(bytesOfJSON(json), options);
  }

  get variant(): "static" {
    return "static";
  }

  /** How many distinct keys it was built from. */
  get capacity(): number {
    return keyCountOf(this.#contents.ribbon);
  }

  get errorRate(): number {
    return this.#contents.errorRate;
  }

  get seed(): number {
    return this.#contents.hasher.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#contents.hasher.normalize;
  }

  /** Whether `openFilter` can search its file without loading it. */
  get seekable(): boolean {
    return this.#contents.seekIndex !== undefined;
  }

  get byteLength(): number {
    return this.#contents.ribbon.words.byteLength;
  }

  has(key: Key): boolean {
    const { hasher, ribbon } = this.#contents;
    hashKey(key, hasher, 0);
    locate(ribbon, 1);
    return holds(ribbon.words, 0);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#contents.hasher, this.#contents.ribbon, hasRound);
  }

  /** The number of distinct keys. In this variant it is exact. */
  estimatedKeyCount(): number {
    return this.capacity;
  }

  estimatedErrorRate(): number {
    return this.capacity === 0 ? 0 : rateOf(shapeOf(this.capacity, this.errorRate));
  }

  equals(other: ReadonlyFilter): boolean {
    const { hasher, ribbon } = this.#contents;
    const theirs = contentsOf<StaticContents>(other, "static");
    return (
      theirs !== undefined &&
      hasherDifference(hasher, theirs.hasher) === undefined &&
      sameShards(ribbon, theirs.ribbon)
    );
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(savingOf(this.#contents));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(savingOf(this.#contents));
  }

  toJSON(): FilterJSON {
    return saveJSON(savingOf(this.#contents));
  }

  /** @internal */
  get [CONTENTS](): StaticContents {
    return this.#contents;
  }
}
