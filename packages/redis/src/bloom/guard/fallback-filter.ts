import { positionCount } from "@maybeset/core";
import type { FilterHealth } from "@maybeset/core/guard";
import type { BloomFilter } from "@maybeset/standard";
import { download } from "../calls/download.js";
import type { GuardContext } from "./context.js";
import { asKeys, inBatches } from "./digests.js";

/** While a generation only gains keys, it is fetched no more often than this, nor at a higher rate. */
const MIN_GAP_MS = 5000;
const BYTES_PER_MS = 100;

/** A copy of the filter in this process. While Redis is away, it tells which rows probably exist. */
export class FallbackFilter {
  readonly #context: GuardContext;
  #filter: BloomFilter | undefined;
  #generation: string | undefined;
  /** The filter's fill when the copy was made, or undefined if that failed. */
  #fill: number | undefined;
  #dueAt = 0;

  constructor(context: GuardContext) {
    this.#context = context;
  }

  lacks(key: string): boolean {
    return this.#filter?.has(this.#context.digests.of([key])) === false;
  }

  add(keys: readonly string[]): void {
    for (const batch of inBatches(this.#context.digests.of(keys)))
      this.#filter?.addAll(asKeys(batch));
  }

  async refresh({ generation, figures }: FilterHealth): Promise<void> {
    const { pointer, maxCopyBytes } = this.#context;
    const isDue = figures?.fill !== this.#fill && performance.now() >= this.#dueAt;
    if (!pointer.lastCurrent || (generation === this.#generation && !isDue)) return;
    const bytes = positionCount(pointer.lastCurrent) / 8;
    this.#generation = generation;
    this.#dueAt = performance.now() + Math.max(MIN_GAP_MS, bytes / BYTES_PER_MS);
    try {
      this.#filter = bytes <= maxCopyBytes ? await download(this.#context, "degrade") : undefined;
      this.#fill = figures?.fill;
    } catch {
      // The old copy serves until the next try.
      this.#fill = undefined;
    }
  }
}
