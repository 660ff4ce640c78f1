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
  sameWords,
  saveBytes,
  saveChunks,
  saveJSON,
  typeError,
} from "@maybeset/core/internal";
import { buildFromHashes } from "./build/build.js";
import { checkSettings, type StaticOptions } from "./options.js";
import { holds, locate } from "./ribbon/probe.js";
import { keyCountOf } from "./ribbon/ribbon.js";
import { hasRound } from "./ribbon/rounds.js";
import { loadedSealed, type Sealed, STORED, saveSealed } from "./saving.js";
import { rateOf, shapeOf } from "./shape.js";

/** The smallest filter: it is built once from all its keys, and takes no more. */
export class StaticFilter implements ReadonlyFilter {
  readonly #sealed: Sealed;

  /** Use `StaticFilter.from`, or a loader. */
  constructor(sealed: Sealed) {
    if (sealed?.ribbon === undefined) {
      throw typeError(
        "a static filter is built from all its keys: use StaticFilter.from(keys, { errorRate })",
      );
    }
    this.#sealed = sealed;
  }

  /** A filter of these keys. Neither their order nor repeats change a byte of it. */
  static from(keys: Iterable<Key> | Batch, options: StaticOptions): StaticFilter {
    const { hasher, errorRate } = checkSettings(options);
    const ribbon = buildFromHashes(hashAll("from", keys, hasher).words, errorRate);
    return new StaticFilter({ hasher, errorRate, ribbon });
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): StaticFilter {
    return new StaticFilter(loadedSealed(loadBytes(STORED, bytes, options)));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<StaticFilter> {
    return new StaticFilter(loadedSealed(await loadChunks(STORED, chunks, options)));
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
    return keyCountOf(this.#sealed.ribbon);
  }

  get errorRate(): number {
    return this.#sealed.errorRate;
  }

  get seed(): number {
    return this.#sealed.hasher.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#sealed.hasher.normalize;
  }

  get byteLength(): number {
    return this.#sealed.ribbon.words.byteLength;
  }

  has(key: Key): boolean {
    const { hasher, ribbon } = this.#sealed;
    hashKey(key, hasher, 0);
    locate(ribbon, 1);
    return holds(ribbon.words, 0);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#sealed.hasher, this.#sealed.ribbon, hasRound);
  }

  /** Exact, in this variant. */
  estimatedKeyCount(): number {
    return this.capacity;
  }

  estimatedErrorRate(): number {
    return this.capacity === 0 ? 0 : rateOf(shapeOf(this.capacity, this.errorRate));
  }

  equals(other: ReadonlyFilter): boolean {
    const { hasher, ribbon } = this.#sealed;
    const theirs = contentsOf<Sealed>(other, "static");
    return (
      theirs !== undefined &&
      hasherDifference(hasher, theirs.hasher) === undefined &&
      sameWords(ribbon.words, theirs.ribbon.words)
    );
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(saveSealed(this.#sealed));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(saveSealed(this.#sealed));
  }

  toJSON(): FilterJSON {
    return saveJSON(saveSealed(this.#sealed));
  }

  /** @internal */
  get [CONTENTS](): Sealed {
    return this.#sealed;
  }
}
