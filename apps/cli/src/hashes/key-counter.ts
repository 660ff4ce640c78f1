// Counts distinct keys in constant memory, by adaptive sampling: when too many hashes are held,
// only those that end in one more zero bit stay. Neither order nor repeats change the estimate.

import type { HashedKeys } from "@maybeset/core/internal";
import { HashSet } from "./hash-set.js";

/** Up to this many distinct keys, the count is exact. */
const SAMPLE_LIMIT = 2 ** 17 - 1;
/** Five standard errors of the smallest sample, which is half the limit. */
const MARGIN = 1.02;

export class KeyCounter {
  /** How many keys were given, repeats included. */
  total = 0;
  #sample = new HashSet(SAMPLE_LIMIT + 1);
  /** The bits of its first word that must be zero for a hash to be sampled. */
  #mask = 0;

  add(words: Int32Array): void {
    this.total += words.length / 4;
    this.#take(words);
  }

  /** Passes batches on, and counts them as they go by. */
  async *count(input: AsyncIterable<HashedKeys>): AsyncGenerator<HashedKeys> {
    for await (const hashes of input) {
      this.add(hashes.words);
      yield hashes;
    }
  }

  /** At least the number of distinct keys, and seldom over 3% more. */
  get enough(): number {
    const { size } = this.#sample;
    if (this.#mask === 0) return size;
    return Math.min(this.total, Math.ceil(size * (this.#mask + 1) * MARGIN));
  }

  #take(words: Int32Array): void {
    for (let at = 0; at < words.length; at += 4) {
      const sample = this.#sample;
      if ((words[at] & this.#mask) === 0 && sample.add(words, at) && sample.size > SAMPLE_LIMIT) {
        this.#mask = 2 * this.#mask + 1;
        this.#sample = new HashSet(SAMPLE_LIMIT + 1);
        this.#take(sample.members);
      }
    }
  }
}
