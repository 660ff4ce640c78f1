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
  copyWords,
  estimateErrorRate,
  hashKey,
  loadBytes,
  loadChunks,
  runAddAll,
  runBatch,
  sameTables,
  saveBytes,
  saveChunks,
  saveJSON,
  type TableContents,
} from "@maybeset/core/internal";
import { addKey, addRound, hasHashed, hasRound, Layers } from "./layers.js";
import { checkScalableSpec, type LayerPlan, type ScalableOptions } from "./plan.js";
import { loadedLayers, STORED, saveLayers } from "./saving.js";

export interface LayerInfo extends LayerPlan {
  /** How many new keys went into this layer. */
  readonly count: number;
}

/** A Bloom filter that adds layers as it fills, and keeps its error rate at every size. */
export class ScalableBloomFilter implements Filter {
  readonly #layers: Layers;

  /** @internal */
  constructor(layers: Layers);
  constructor(options: ScalableOptions);
  constructor(options: ScalableOptions | Layers) {
    this.#layers =
      options instanceof Layers ? options : new Layers(checkScalableSpec(options)).grow();
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: LoadOptions = {},
  ): ScalableBloomFilter {
    return new ScalableBloomFilter(loadedLayers(loadBytes(STORED, bytes, options)));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<ScalableBloomFilter> {
    return new ScalableBloomFilter(loadedLayers(await loadChunks(STORED, chunks, options)));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string, options: LoadOptions = {}): ScalableBloomFilter {
    return ScalableBloomFilter.fromBytes(bytesOfJSON(json), options);
  }

  get variant(): "scalable" {
    return "scalable";
  }

  /** How many keys its present layers hold. It grows with them. */
  get capacity(): number {
    return this.#layers.plans.reduce((sum, plan) => sum + plan.capacity, 0);
  }

  get errorRate(): number {
    return this.#layers.spec.errorRate;
  }

  get seed(): number {
    return this.#layers.hasher.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#layers.hasher.normalize;
  }

  get byteLength(): number {
    return this.#layers.tables.reduce((sum, table) => sum + table.words.byteLength, 0);
  }

  get layerCount(): number {
    return this.#layers.tables.length;
  }

  /** Its layers as they are now, from first to last. */
  get layers(): LayerInfo[] {
    return this.#layers.plans.map((plan, i) => ({ ...plan, count: this.#layers.count(i) }));
  }

  add(key: Key): boolean {
    return addKey(this.#layers, key);
  }

  addIfAbsent(key: Key): boolean {
    return addKey(this.#layers, key);
  }

  has(key: Key): boolean {
    hashKey(key, this.#layers.hasher, 0);
    return hasHashed(this.#layers, 0);
  }

  addAll(keys: Iterable<Key> | Batch): number {
    return runAddAll(keys, this.#layers.hasher, this.#layers, addRound, addKey);
  }

  addBatch(batch: Batch): Uint8Array {
    return runBatch("addBatch", batch, this.#layers.hasher, this.#layers, addRound);
  }

  addIfAbsentBatch(batch: Batch): Uint8Array {
    return runBatch("addIfAbsentBatch", batch, this.#layers.hasher, this.#layers, addRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#layers.hasher, this.#layers, hasRound);
  }

  estimatedKeyCount(): number {
    // New keys that were false positives in an earlier layer were never counted, so correct for
    // them.
    let total = 0;
    let reaching = 1;
    for (const { errorRate, count } of this.layers) {
      total += count / reaching;
      reaching *= 1 - errorRate;
    }
    return Math.round(total);
  }

  estimatedErrorRate(): number {
    const rates = this.#layers.tables.map(estimateErrorRate);
    return rates.reduce((either, rate) => either + rate - either * rate);
  }

  /** Empties the filter, leaving one empty layer. */
  clear(): void {
    // The layers are reset in place, because a running batch may hold a reference to them.
    Object.assign(this.#layers, new Layers(this.#layers.spec).grow());
  }

  clone(): ScalableBloomFilter {
    const copy = new Layers(this.#layers.spec);
    for (const { words } of this.#layers.tables) copy.grow(copyWords(words));
    copy.headroom = this.#layers.headroom;
    return new ScalableBloomFilter(copy);
  }

  equals(other: ReadonlyFilter): boolean {
    return sameTables(this, other);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(saveLayers(this.#layers));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(saveLayers(this.#layers));
  }

  toJSON(): FilterJSON {
    return saveJSON(saveLayers(this.#layers));
  }

  /** @internal */
  get [CONTENTS](): TableContents {
    return { hasher: this.#layers.hasher, tables: this.#layers.tables };
  }
}
