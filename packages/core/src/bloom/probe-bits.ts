// Sets and tests the bits of a hashed key. A draw's top four bits pick a word of the block, and the
// next five pick a bit of that word. No mask is needed, since a shift uses only the low five bits
// of its count.
//
// The loops are unrolled by hand. One iteration's overhead costs as much as a probe, and V8 would
// not inline a helper at the probes that only some filters reach.

import type { Layout } from "./layout.js";
import { mapping } from "./positions.js";
import type { Table } from "./table.js";

const { regionOf, firstDraw, blockOf, blockDraw, scale, NEXT_DRAW } = mapping;
const { imul } = Math;

export function testBits(table: Layout & Pick<Table, "words">, slot: number): boolean {
  const { words, hashes } = table;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  let draw = 0;
  let block = 0;
  let done = 0;
  do {
    if ((done & 7) === 0) {
      draw = firstDraw(slot, done >> 3);
      block = (firstBlock + blockOf(table, slot, draw)) << 4;
    }
    const left = hashes - done;
    let all = words[block | (draw >>> 28)] >> (draw >>> 23);
    draw = imul(draw, NEXT_DRAW);
    if (left > 1) all &= words[block | (draw >>> 28)] >> (draw >>> 23);
    draw = imul(draw, NEXT_DRAW);
    if (left > 2) all &= words[block | (draw >>> 28)] >> (draw >>> 23);
    draw = imul(draw, NEXT_DRAW);
    if (left > 3) all &= words[block | (draw >>> 28)] >> (draw >>> 23);
    draw = imul(draw, NEXT_DRAW);
    // One branch for four probes is predictable for an absent key. A branch on each probe would be
    // mispredicted half the time.
    if ((all & 1) === 0) return false;
    done += 4;
  } while (done < hashes);
  return true;
}

/**
 * Returns true if any of the first `count` tables has the key, trying the last table first. A key's
 * draws are the same in every table, so the first four are computed once and rule out most tables.
 */
export function testBitsOfAny(tables: readonly Table[], count: number, slot: number): boolean {
  const a = firstDraw(slot, 0);
  const b = imul(a, NEXT_DRAW);
  const c = imul(b, NEXT_DRAW);
  const d = imul(c, NEXT_DRAW);
  const picker = blockDraw(slot, a);
  for (let i = count - 1; i >= 0; i--) {
    const table = tables[i];
    const { words, blocksPerRegion } = table;
    const block =
      (imul(regionOf(table, slot), blocksPerRegion) + scale(picker, blocksPerRegion)) << 4;
    const ab =
      (words[block | (a >>> 28)] >> (a >>> 23)) & (words[block | (b >>> 28)] >> (b >>> 23));
    const cd =
      (words[block | (c >>> 28)] >> (c >>> 23)) & (words[block | (d >>> 28)] >> (d >>> 23));
    if (((ab & cd & 1) !== 0 || table.hashes < 4) && testBits(table, slot)) return true;
  }
  return false;
}

/** Sets the key's bits, and returns how many of them were clear before. */
export function setBits(table: Table, slot: number): number {
  const { words, hashes } = table;
  const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
  let wereSet = 0;
  let draw = 0;
  let block = 0;
  let done = 0;
  do {
    if ((done & 7) === 0) {
      draw = firstDraw(slot, done >> 3);
      block = (firstBlock + blockOf(table, slot, draw)) << 4;
    }
    let word = words[block | (draw >>> 28)];
    words[block | (draw >>> 28)] = word | (1 << (draw >>> 23));
    wereSet = (wereSet + ((word >> (draw >>> 23)) & 1)) | 0;
    if (done + 1 === hashes) break;
    draw = imul(draw, NEXT_DRAW);
    word = words[block | (draw >>> 28)];
    words[block | (draw >>> 28)] = word | (1 << (draw >>> 23));
    wereSet = (wereSet + ((word >> (draw >>> 23)) & 1)) | 0;
    draw = imul(draw, NEXT_DRAW);
    done += 2;
  } while (done < hashes);
  return hashes - wereSet;
}
