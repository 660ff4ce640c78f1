// Setting and testing a hashed key's bits. A draw's top four bits pick a word of the block, and the
// next five a bit of that word; a shift ignores the rest of its count.

import { blockOf, firstDraw, NEXT_DRAW, regionOf } from "./positions.js";
import type { Table } from "./table.js";

const { imul } = Math;
const NEXT = NEXT_DRAW;
const NEXT_2 = imul(NEXT, NEXT);
const NEXT_3 = imul(NEXT_2, NEXT);
const NEXT_4 = imul(NEXT_3, NEXT);

/** The probed bit, as the lowest bit of the result. */
const bitAt = (words: Int32Array, block: number, draw: number): number =>
  words[block | (draw >>> 28)] >> (draw >>> 23);

export function testBits(table: Table, slot: number): boolean {
  const words = table.words;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  let left = table.hashes;
  let run = 0;
  do {
    let draw = firstDraw(slot, run++);
    const block = (firstBlock + blockOf(table, slot, draw)) << 4;
    let probes = Math.min(left, 8);
    let all = 1;
    // Four probes to a branch: it then nearly always goes the same way for absent keys, where a
    // branch on each probe would be a coin toss.
    for (; probes >= 4; probes -= 4) {
      all &= bitAt(words, block, draw) & bitAt(words, block, imul(draw, NEXT));
      all &= bitAt(words, block, imul(draw, NEXT_2)) & bitAt(words, block, imul(draw, NEXT_3));
      if (all === 0) return false;
      draw = imul(draw, NEXT_4);
    }
    for (; probes > 0; probes--) {
      all &= bitAt(words, block, draw);
      draw = imul(draw, NEXT);
    }
    if (all === 0) return false;
    left -= 8;
  } while (left > 0);
  return true;
}

/** Returns how many of the bits were clear before. */
export function setBits(table: Table, slot: number): number {
  const words = table.words;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  let left = table.hashes;
  let fresh = left;
  let run = 0;
  do {
    let draw = firstDraw(slot, run++);
    const block = (firstBlock + blockOf(table, slot, draw)) << 4;
    for (let probes = Math.min(left, 8); probes > 0; probes--) {
      const at = block | (draw >>> 28);
      const word = words[at];
      words[at] = word | (1 << (draw >>> 23));
      fresh = (fresh - ((word >> (draw >>> 23)) & 1)) | 0;
      draw = imul(draw, NEXT);
    }
    left -= 8;
  } while (left > 0);
  return fresh;
}
