// Reads and updates a hashed key's four-bit counters, which have the same positions as a standard
// filter's bits. A draw's top six bits pick one of the block's 64 words, and the next three pick a
// counter in that word.

import { BLOCK_BITS, mapping, type Table, writeRegionPositions } from "@maybeset/core/internal";
import * as overflowing from "./overflow.js";

export type CounterTable = Table<overflowing.Overflow>;

const { regionOf, firstDraw, blockOf, NEXT_DRAW } = mapping;
const { imul, min } = Math;
const { countAt, FULL } = overflowing;

/** The least of a key's counters: 0 if it is certainly absent. */
export function leastCounter(table: Table, slot: number): number {
  const { words, hashes } = table;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  // Set one bit for each value seen, which finds the minimum without branching.
  let values = 0;
  let done = 0;
  do {
    let draw = firstDraw(slot, done >> 3);
    const block = (firstBlock + blockOf(table, slot, draw)) << 6;
    const end = min(done + 8, hashes);
    do {
      values |= 1 << ((words[block | (draw >>> 26)] >> ((draw >>> 21) & 28)) & 15);
      draw = imul(draw, NEXT_DRAW);
    } while (++done < end);
  } while (done < hashes && (values & 1) === 0);
  return 31 - Math.clz32(values & -values);
}

/** As `leastCounter`, but past 15 too. Stuck counters are left out, unless the key has no others. */
export function leastCount(table: CounterTable, slot: number): number {
  const least = leastCounter(table, slot);
  if (least < FULL) return least;
  const start = regionOf(table, slot) * table.blocksPerRegion * BLOCK_BITS;
  const positions = new Int32Array(table.hashes);
  writeRegionPositions(table, slot, positions);
  const count = min(
    ...Array.from(positions, (at) => countAt(table.words, table.extra, start + at)),
  );
  return count < Infinity ? count : FULL;
}

/**
 * Updates the overflow count of a counter that is full or about to be. Returns true if its four
 * bits must change too.
 */
function stepAside(
  { extra }: CounterTable,
  position: number,
  before: number,
  step: number,
): boolean {
  const held = extra.get(position);
  if (before === FULL && held === 0) return false;
  extra.set(position, held + step);
  return held === 0 || held + step === 0;
}

/**
 * Adds `step`, 1 or -1, to a key's counts, once for each probe. None goes below zero. Returns true
 * if a counter left zero or came back to it.
 */
export function stepCounters(table: CounterTable, slot: number, step: number): boolean {
  const { words, hashes } = table;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  let crossed = 0;
  let done = 0;
  do {
    let draw = firstDraw(slot, done >> 3);
    const block = (firstBlock + blockOf(table, slot, draw)) << 6;
    const end = min(done + 8, hashes);
    do {
      const at = block | (draw >>> 26);
      const shift = (draw >>> 21) & 28;
      const word = words[at];
      const before = (word >> shift) & 15;
      const after = (before + step) | 0;
      draw = imul(draw, NEXT_DRAW);
      if (after < 0) continue;
      if (
        (before === FULL || after === FULL) &&
        !stepAside(table, 8 * at + (shift >> 2), before, step)
      )
        continue;
      words[at] = word + (step << shift);
      // Only the step between 0 and 1 has a sum below 2.
      crossed = (crossed + ((before + after - 2) >>> 31)) | 0;
    } while (++done < end);
  } while (done < hashes);
  table.headroom -= imul(crossed, step);
  return crossed !== 0;
}
