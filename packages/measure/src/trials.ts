// Filling a filter and asking it, with progress.

import type { Key } from "@maybeset/core";
import type { Measurable } from "./plan.js";

const KEYS_BETWEEN_REPORTS = 50_000;

/** Counts the keys dealt with, out of `total`, and reports now and then. */
export class Trials {
  readonly #total: number;
  readonly #onProgress: (fraction: number) => void;
  #done = 0;

  constructor(total: number, onProgress: (fraction: number) => void) {
    this.#total = total;
    this.#onProgress = onProgress;
  }

  add(filter: Measurable, keys: Iterator<Key>, count: number): void {
    this.#forEach(keys, count, (key) => filter.add(key));
  }

  /** How many of the next `count` keys the filter takes for present. */
  countPresent(filter: Measurable, keys: Iterator<Key>, count: number): number {
    let present = 0;
    this.#forEach(keys, count, (key) => {
      if (filter.has(key)) present++;
    });
    return present;
  }

  #forEach(keys: Iterator<Key>, count: number, use: (key: Key) => void): void {
    for (let i = 0; i < count; i++) {
      use(keys.next().value);
      if (++this.#done % KEYS_BETWEEN_REPORTS === 0) this.#onProgress(this.#done / this.#total);
    }
  }
}
