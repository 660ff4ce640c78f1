import { type Key, positionCount } from "@maybeset/core";
import type { FilterHealth } from "@maybeset/core/guard";
import type { BloomFilter } from "@maybeset/standard";
import { download } from "../calls/download.js";
import type { FilterContext } from "../stored/context.js";

/** A copy of a filter that only gains keys is fetched again no sooner than this, nor at a higher rate. */
const LEAST_GAP_MS = 5000;
const BYTES_PER_MS = 100;

/** The last sound filter, in this process, to tell likely rows from unlikely ones while Redis is away. */
export class FallbackFilter {
  readonly #context: FilterContext;
  readonly #maxBytes: number;
  #filter: BloomFilter | undefined;
  #generation: string | undefined;
  /** As it was when the copy was made. Undefined if that failed. */
  #fill: number | undefined;
  #dueAt = 0;

  constructor(context: FilterContext, maxBytes: number) {
    this.#context = context;
    this.#maxBytes = maxBytes;
  }

  lacks(key: Key): boolean {
    return this.#filter?.has(key) === false;
  }

  add(keys: readonly Key[]): void {
    this.#filter?.addAll(keys);
  }

  async refresh({ generation, figures }: FilterHealth): Promise<void> {
    const { lastCurrent } = this.#context.pointer;
    const isDue = figures?.fill !== this.#fill && performance.now() >= this.#dueAt;
    if (!lastCurrent || (generation === this.#generation && !isDue)) return;
    const bytes = positionCount(lastCurrent) / 8;
    this.#generation = generation;
    this.#dueAt = performance.now() + Math.max(LEAST_GAP_MS, bytes / BYTES_PER_MS);
    try {
      this.#filter = bytes <= this.#maxBytes ? await download(this.#context, "degrade") : undefined;
      this.#fill = figures?.fill;
    } catch {
      // The old copy serves until the next try.
      this.#fill = undefined;
    }
  }
}
