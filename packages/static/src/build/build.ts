// The two ways from hashes to a filter. For the same set of hashes they give the same words.

import { allocateWords, type HashParts } from "@maybeset/core/internal";
import type { BuildOptions } from "../options.js";
import type { StaticContents } from "../saving.js";
import { Builder } from "./builder.js";
import { sortDistinct } from "./sort.js";

/** Builds from hashes that are all in memory, and overwrites them. */
export function buildFromHashes(hashes: Int32Array, options: BuildOptions): StaticContents {
  const sorted = sortDistinct(hashes, allocateWords(hashes.length), 0);
  const builder = new Builder(sorted.length / 4, options);
  builder.push(sorted);
  return builder.finish();
}

/**
 * Builds with one part in memory at a time. It reads the parts twice, because the number of keys
 * decides the number of shards.
 */
export function buildFromParts(parts: HashParts, options: BuildOptions): StaticContents {
  const part = new Part();
  let keys = 0;
  for (const sorted of part.sortEach(parts())) keys += sorted.length / 4;
  const builder = new Builder(keys, options);
  for (const sorted of part.sortEach(parts())) builder.push(sorted);
  return builder.finish();
}

/** Room for one part, which grows with its distinct hashes and not with its repeats. */
class Part {
  #hashes: Int32Array = new Int32Array(0);
  #spare: Int32Array = new Int32Array(0);
  #used = 0;

  *sortEach(pages: Iterable<Int32Array>): Generator<Int32Array> {
    for (const page of pages) {
      if (page.length === 0) continue;
      if (this.#used > 0 && (page[0] ^ this.#hashes[0]) >>> 24 !== 0) yield this.#take();
      if (this.#used + page.length > this.#hashes.length) this.#makeRoom(page.length);
      this.#hashes.set(page, this.#used);
      this.#used += page.length;
    }
    yield this.#take();
  }

  #take(): Int32Array {
    const sorted = sortDistinct(this.#hashes.subarray(0, this.#used), this.#spare, 8);
    this.#used = 0;
    return sorted;
  }

  #makeRoom(more: number): void {
    const kept = this.#take();
    this.#used = kept.length;
    // Keep the buffer only if dropping repeats freed a third of it. Otherwise repeated sorting
    // would dominate the build.
    const needed = Math.ceil(1.5 * (kept.length + more));
    if (needed <= this.#hashes.length) return;
    this.#hashes = allocateWords(needed);
    this.#hashes.set(kept);
    this.#spare = allocateWords(needed);
  }
}
