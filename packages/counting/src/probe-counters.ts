// A hashed key's four-bit counters, which stand where a standard filter has its bits. A draw's top
// six bits pick one of the block's 64 words, and the next three a counter in that word.

import { blockOf, firstDraw, NEXT_DRAW, regionOf, type Table } from "@maybeset/core/internal";

const { imul } = Math;
const NEXT = NEXT_DRAW;

// Sets of counter values, one bit for each, so that a shift can stand in for a branch. A counter
// that reaches the limit of 15 has lost count, and stays there for good.
const BELOW_LIMIT = 0x7fff;
const LIVE = 0x7ffe;

/** The least of a key's counters: 0 if it is certainly absent. */
export function leastCounter(table: Table, slot: number): number {
  const words = table.words;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  // One bit for each value met.
  let values = 0;
  for (let run = 0, left = table.hashes; left > 0 && (values & 1) === 0; left -= 8) {
    let draw = firstDraw(slot, run++);
    const block = (firstBlock + blockOf(table, slot, draw)) << 6;
    for (let probes = Math.min(left, 8); probes > 0; probes--) {
      values |= 1 << ((words[block | (draw >>> 26)] >> ((draw >>> 21) & 28)) & 15);
      draw = imul(draw, NEXT);
    }
  }
  return 31 - Math.clz32(values & -values);
}

/**
 * Adds `step`, 1 or -1, to a key's counters, once for each probe. Full counters stay full, and none
 * goes below zero. Returns true if one of them was zero.
 */
export function stepCounters(table: Table, slot: number, step: number): boolean {
  const words = table.words;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  const movable = step > 0 ? BELOW_LIMIT : LIVE;
  let values = 0;
  let freed = 0;
  for (let run = 0, left = table.hashes; left > 0; left -= 8) {
    let draw = firstDraw(slot, run++);
    const block = (firstBlock + blockOf(table, slot, draw)) << 6;
    for (let probes = Math.min(left, 8); probes > 0; probes--) {
      const at = block | (draw >>> 26);
      const shift = (draw >>> 21) & 28;
      const word = words[at];
      const value = (word >> shift) & 15;
      const change = -((movable >> value) & 1) & step;
      words[at] = word + (change << shift);
      values |= 1 << value;
      freed = (freed + ((LIVE >> value) & 1) - ((LIVE >> (value + change)) & 1)) | 0;
      draw = imul(draw, NEXT);
    }
  }
  table.room += freed;
  return (values & 1) !== 0;
}
