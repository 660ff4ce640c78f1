import type { Batch, Chunks, Filter, FilterJSON, Key, LoadOptions } from "@maybeset/core";
import {
  bytesOfJSON,
  CONTENTS,
  type Contents,
  copyWords,
  estimateErrorRate,
  hashKey,
  loadBytes,
  loadChunks,
  loadingOf,
  runAddAll,
  runBatch,
  sameContents,
  saveBytes,
  saveChunks,
  saveJSON,
} from "@maybeset/core/internal";
import { addHashed, addRound, hasHashed, hasRound, Layers } from "./layers.js";
import { type LayerPlan, type ScalableOptions, settingsOf } from "./plan.js";
import { loadedLayers, savingOf } from "./saving.js";

export interface LayerInfo extends LayerPlan {
  /** How many new keys went into this layer. */
  readonly count: number;
}

/** A Bloom filter that adds layers as it fills, and keeps its error rate at every size. */
export class ScalableBloomFilter implements Filter {
  #layers: Layers;
  /** Signed, so that it is never boxed. */
  readonly #seed: number;

  constructor(options: ScalableOptions) {
    this.#layers = options instanceof Layers ? options : new Layers(settingsOf(options)).grow();
    this.#seed = this.#layers.settings.seed | 0;
  }

  /** Loads a copy of what `toBytes` gave. Throws `FormatError` for anything else. */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: LoadOptions = {},
  ): ScalableBloomFilter {
    return filterOf(loadedLayers(loadBytes(bytes, loadingOf("scalable", options))));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(chunks: Chunks, options: LoadOptions = {}): Promise<ScalableBloomFilter> {
    return filterOf(loadedLayers(await loadChunks(chunks, loadingOf("scalable", options))));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string): ScalableBloomFilter {
    return ScalableBloomFilter.fromBytes(bytesOfJSON(json));
  }

  /** How many keys its present layers hold. It grows with them. */
  get capacity(): number {
    return this.#layers.plans.reduce((sum, plan) => sum + plan.capacity, 0);
  }

  get errorRate(): number {
    return this.#layers.settings.errorRate;
  }

  get seed(): number {
    return this.#layers.settings.seed;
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
    hashKey(key, this.#seed, 0);
    return addHashed(this.#layers, 0);
  }

  has(key: Key): boolean {
    hashKey(key, this.#seed, 0);
    return hasHashed(this.#layers, 0);
  }

  addAll(keys: Iterable<Key> | Batch): number {
    return runAddAll(keys, this.#seed, this.#layers, addRound, this);
  }

  addBatch(batch: Batch): Uint8Array {
    return runBatch("addBatch", batch, this.#seed, this.#layers, addRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    return runBatch("hasBatch", batch, this.#seed, this.#layers, hasRound);
  }

  estimatedKeyCount(): number {
    // A layer never sees the new keys that an earlier one took for present.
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

  /** Back to one empty layer. */
  clear(): void {
    this.#layers = new Layers(this.#layers.settings).grow();
  }

  clone(): ScalableBloomFilter {
    const copy = new Layers(this.#layers.settings);
    for (const { words } of this.#layers.tables) copy.grow(copyWords(words));
    copy.room = this.#layers.room;
    return filterOf(copy);
  }

  equals(other: Filter): boolean {
    return sameContents(this[CONTENTS], other);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(savingOf(this.#layers));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(savingOf(this.#layers));
  }

  toJSON(): FilterJSON {
    return saveJSON(savingOf(this.#layers));
  }

  /** @internal */
  get [CONTENTS](): Contents {
    return { variant: "scalable", tables: this.#layers.tables };
  }
}

function filterOf(layers: Layers): ScalableBloomFilter {
  return new ScalableBloomFilter(layers as never);
}
