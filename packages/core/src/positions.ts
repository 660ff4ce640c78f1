// Step three of a key's way: from its hash to its positions. This mapping is part of the file
// format (docs/format.md) and never changes.

import { hashKey } from "./hash.js";
import type { Key } from "./key.js";
import { BLOCK_BITS, type Layout, RUN_PROBES } from "./layout.js";
import { hashWords } from "./murmur.js";
import { checkSeed } from "./options.js";

const hash = hashWords;
const { imul } = Math;

/**
 * Each probe of a run is the top nine bits of a draw, and the next draw is this multiple of it.
 * The constant is one of Steele and Vigna's spectrally good multipliers for 2^32.
 */
export const NEXT_DRAW: number = 0x915f77f5 | 0;

// Scaling is done in doubles: every product is below 2^53, so it is exact and needs no `%`.
const UNIT = 2 ** -32;

/** The region of the key hashed into a slot. */
export function regionOf(layout: Layout, slot: number): number {
  return ((hash[slot & 1020] >>> 0) * (layout.regions * UNIT)) | 0;
}

/** The first draw of a key's run, counting runs from 0. */
export function firstDraw(slot: number, run: number): number {
  const at = slot & 1020;
  return (hash[at + 1] + imul((hash[at + 2] + hash[at]) | 1, run + 1)) | 0;
}

/**
 * The block of a run within its region. All four hash words take part, since three of them are
 * equal for keys of up to four bytes.
 */
export function blockOf(layout: Layout, slot: number, draw: number): number {
  const mixed = imul(draw ^ (draw >>> 16) ^ hash[(slot & 1020) + 3], 0x85ebca6b | 0);
  return ((mixed >>> 0) * (layout.blocksPerRegion * UNIT)) | 0;
}

/** Writes the positions of a hashed key within its region, one for each probe, from `at` on. */
export function writeRegionPositions(layout: Layout, slot: number, into: Int32Array, at = 0): void {
  for (let run = 0, probe = 0; probe < layout.hashes; run++) {
    let draw = firstDraw(slot, run);
    const start = blockOf(layout, slot, draw) * BLOCK_BITS;
    for (const end = Math.min(probe + RUN_PROBES, layout.hashes); probe < end; probe++) {
      into[at + probe] = start + (draw >>> 23);
      draw = imul(draw, NEXT_DRAW);
    }
  }
}

/** The bits or counters that stand for a key, one for each probe. Two may be the same. */
export function positionsOf(key: Key, layout: Layout, seed = 0): number[] {
  hashKey(key, checkSeed(seed), 0);
  const regionStart = regionOf(layout, 0) * layout.blocksPerRegion * BLOCK_BITS;
  const positions = new Int32Array(layout.hashes);
  writeRegionPositions(layout, 0, positions);
  return Array.from(positions, (position) => regionStart + position);
}
