// Maps a key's hash to its positions. The mapping is part of the file format and never changes.
//
// The hash first picks a region. Each run of probes then picks a block in that region, and each
// probe picks a cell in that block. A draw is the 32-bit pseudo-random number behind one probe.

import { hashKey } from "../hash/hash.js";
import { createHasher } from "../hash/hasher.js";
import { hashWords } from "../hash/murmur.js";
import type { Key } from "../keys/key.js";
import { BLOCK_BITS, checkLayout, type Layout, RUN_PROBES } from "./layout.js";

const hash = hashWords;
const { imul } = Math;

/**
 * The multiplier that turns one draw into the next. A draw's top nine bits are the probe's position
 * in its block. The constant is one of Steele and Vigna's spectrally good multipliers for 2^32.
 */
const NEXT = 0x915f77f5 | 0;

/** The region of the key hashed into a slot. */
export function regionOf(layout: Layout, slot: number): number {
  // The product is below 2^53, so a double holds it exactly.
  return layout.regions === 1 ? 0 : ((hash[slot] >>> 0) * (layout.regions * 2 ** -32)) | 0;
}

/**
 * Returns the first draw of a key's run, counting runs from 0. The final multiplication makes the
 * draw independent of the region. Without it the error rate would be a fifth too high for keys of
 * up to four bytes under a seed equal to their length, whose four hash words are small multiples of
 * one number.
 */
export function firstDraw(slot: number, run: number): number {
  const step = (hash[slot | 2] + hash[slot]) | 1;
  return imul((hash[slot | 1] + imul(step, run + 1)) | 0, NEXT);
}

/**
 * Returns the number that picks a run's block. It mixes in the fourth hash word so that all four
 * are used, which matters because three of them are equal for keys of up to four bytes.
 */
const blockDraw = (slot: number, draw: number): number =>
  imul(draw ^ (draw >>> 16) ^ hash[slot | 3], 0x85ebca6b | 0);

/** Computes floor(value * blocks / 2^32) in 16-bit halves. Using a double takes twice as long. */
const scale = (value: number, blocks: number): number =>
  (imul(value >>> 16, blocks) + (imul(value & 0xffff, blocks) >>> 16)) >>> 16;

/** The block of a run within its region. */
export function blockOf(layout: Layout, slot: number, draw: number): number {
  return scale(blockDraw(slot, draw), layout.blocksPerRegion);
}

/**
 * Hot code destructures this object into constants, because V8 inlines a constant but looks up and
 * checks an import at every call.
 */
export const mapping = { regionOf, firstDraw, blockOf, blockDraw, scale, NEXT_DRAW: NEXT };

/** Writes the positions of a hashed key within its region, one for each probe, from `at` on. */
export function writeRegionPositions(layout: Layout, slot: number, into: Int32Array, at = 0): void {
  for (let run = 0, probe = 0; probe < layout.hashes; run++) {
    let draw = firstDraw(slot, run);
    const start = blockOf(layout, slot, draw) * BLOCK_BITS;
    for (const end = Math.min(probe + RUN_PROBES, layout.hashes); probe < end; probe++) {
      into[at + probe] = start + (draw >>> 23);
      draw = imul(draw, NEXT);
    }
  }
}

/** The bits or counters that stand for a key, one for each probe. Two may be the same. */
export function positionsOf(key: Key, layout: Layout, seed = 0): number[] {
  checkLayout(layout);
  hashKey(key, createHasher({ seed }), 0);
  const regionStart = regionOf(layout, 0) * layout.blocksPerRegion * BLOCK_BITS;
  const positions = new Int32Array(layout.hashes);
  writeRegionPositions(layout, 0, positions);
  return Array.from(positions, (position) => regionStart + position);
}
