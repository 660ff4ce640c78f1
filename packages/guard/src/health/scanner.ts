import type { Key } from "@maybeset/core";
import { type KeySource, pagesOf } from "@maybeset/core/guard";
import type { Spelling } from "../keys/spelling.js";

const SAMPLE_KEYS = 64;

/** Reads the user's keys as the filter must hold them, and keeps a sample of them. */
export class Scanner {
  readonly spelling: Spelling;
  /** Drawn evenly from the last reading, with repeats. */
  sample: readonly Key[] = [];
  /** How many ids that reading gave. */
  idCount = 0;
  readonly #keys: KeySource;

  constructor(keys: KeySource, spelling: Spelling) {
    this.spelling = spelling;
    this.#keys = keys;
  }

  async *pages(signal: AbortSignal): AsyncGenerator<Key[]> {
    const sample: Key[] = [];
    let count = 0;
    this.idCount = 0;
    for await (const ids of pagesOf(this.#keys, signal)) {
      const page = this.spelling.filterKeys(ids);
      this.idCount += ids.length;
      count += page.length;
      for (let slot = 0; slot < SAMPLE_KEYS; slot++) {
        const drawn = Math.floor(Math.random() * count);
        if (drawn < page.length) sample[slot] = page[drawn];
      }
      this.sample = sample;
      yield page;
    }
  }

  async firstPage(signal: AbortSignal): Promise<Key[]> {
    for await (const page of this.pages(signal)) return page;
    return [];
  }
}
