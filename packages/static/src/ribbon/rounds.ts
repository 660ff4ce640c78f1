// What the static filter does with a round of hashed keys.

import * as probe from "./probe.js";
import type { Ribbon } from "./ribbon.js";

// V8 inlines a constant, but looks up and checks an import at every call.
const { holds, locate, placesOfKeys: places } = probe;

/** Filters smaller than this stay in cache by themselves. */
const CACHED_WORDS = 2 ** 19;

/** Reads the start of each key's two blocks, so that the processor waits for dozens of keys at once. */
function prefetch(words: Int32Array, count: number): void {
  let sum = 0;
  for (let slot = 0; slot < count << 2; slot += 4) {
    sum ^= words[places[slot]] ^ words[(places[slot] + places[slot | 1]) | 0];
  }
  // The sum is stored in an unused element so that the compiler cannot remove the reads.
  places[2] = sum;
}

export function hasRound(ribbon: Ribbon, count: number, answers: Uint8Array, offset: number): void {
  const { words } = ribbon;
  locate(ribbon, count);
  if (words.length >= CACHED_WORDS) prefetch(words, count);
  for (let i = 0; i < count; i++) answers[offset + i] = holds(words, i << 2) ? 1 : 0;
}
