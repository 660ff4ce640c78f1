// A hashed key's four-bit counters, which stand where a standard filter has its bits. A draw's top
// six bits pick one of the block's 64 words, and the next three a counter in that word.

import { mapping, type Table } from "@maybeset/core/internal";

const { regionOf, firstDraw, blockOf, NEXT_DRAW } = mapping;
const { imul, min } = Math;

/** A counter that reaches this has lost count, and stays there for good. */
const FULL = 15;

/** The least of a key's counters: 0 if it is certainly absent. */
export function leastCounter(table: Table, slot: number): number {
  const { words, hashes } = table;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  // One bit for each value met, which takes no branch.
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

/**
 * Deleted keys must not count towards a full filter, yet their full counters stay. It takes 15
 * deletes to leave one without a key, so every fifteenth takes a counter off the count.
 */
function noteDeleteAtFull(table: Table): void {
  if (table.heldByFull > 0 && --table.heldByFull % FULL === 0) table.room++;
}

/**
 * Adds `step`, 1 or -1, to a key's counters, once for each probe. Full counters stay full, and none
 * goes below zero. Returns true if a counter left zero or came back to it.
 */
export function stepCounters(table: Table, slot: number, step: number): boolean {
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
      if (before === FULL && step < 0) noteDeleteAtFull(table);
      if (before === FULL || after < 0) continue;
      words[at] = word + (step << shift);
      // Only the step between 0 and 1 has a sum below 2.
      crossed = (crossed + ((before + after - 2) >>> 31)) | 0;
      if (after === FULL) table.heldByFull += FULL;
    } while (++done < end);
  } while (done < hashes);
  table.room -= imul(crossed, step);
  return crossed !== 0;
}
