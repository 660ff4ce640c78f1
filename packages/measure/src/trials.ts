// Filling a filter and asking it, in batches where it takes them, with progress.

import type { Key } from "@maybeset/core";
import { costPerKey, type KeySample } from "./key-sample.js";
import type { Measurable } from "./plan.js";

const BATCH_KEYS = 1024;
const BATCHES_BETWEEN_REPORTS = 32;

/** Counts the keys dealt with, out of `total`, and reports now and then. */
export class Trials {
  readonly #batchKeys: number;
  readonly #total: number;
  readonly #onProgress: (fraction: number) => void;
  #done = 0;
  #batches = 0;

  constructor(sample: KeySample, total: number, onProgress: (fraction: number) => void) {
    this.#batchKeys = Math.ceil(BATCH_KEYS / costPerKey(sample));
    this.#total = total;
    this.#onProgress = onProgress;
  }

  add(filter: Measurable, keys: Iterator<Key>, count: number): void {
    for (const batch of this.#batchesOf(keys, count)) {
      if (filter.addBatch) filter.addBatch(batch);
      else for (const key of batch) filter.add?.(key);
    }
  }

  /** How many of the next `count` keys the filter takes for present. */
  countPresent(filter: Measurable, keys: Iterator<Key>, count: number): number {
    let present = 0;
    for (const batch of this.#batchesOf(keys, count)) {
      const answers = filter.hasBatch?.(batch) ?? batch.map((key) => filter.has(key));
      for (let i = 0; i < answers.length; i++) if (answers[i]) present++;
    }
    return present;
  }

  *#batchesOf(keys: Iterator<Key>, count: number): Generator<Key[]> {
    for (let left = count; left > 0; left -= this.#batchKeys) {
      const batch: Key[] = [];
      for (let i = Math.min(left, this.#batchKeys); i > 0; i--) batch.push(keys.next().value);
      yield batch;
      this.#done += batch.length;
      if (++this.#batches % BATCHES_BETWEEN_REPORTS === 0)
        this.#onProgress(this.#done / this.#total);
    }
  }
}
