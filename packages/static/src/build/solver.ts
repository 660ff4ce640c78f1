// Solves one shard: Gaussian elimination over bits, in a band two blocks wide. This is a ribbon
// filter (Dillinger and Walzer, 2021) whose rows start on a word, so that nothing is ever shifted.

import { rangeError } from "@maybeset/core/internal";
import * as row from "../ribbon/row.js";

// V8 inlines a constant, but looks up and checks an import at every call.
const { blockOf, blocksOf, columnsOf, drawOf, entryOf, firstOf, highOf, lowOf, secondOf } = row;
const { clz32, imul } = Math;

const TRIES = 32;
const MAX_BLOCKS = 2 ** 21 - 1;
/** With fewer spare slots than this, most tries would end in rows that depend on each other. */
const SPARE_SLOTS = 4;

/** 1 if an odd number of a word's bits are set. */
const parity = (word: number): number => {
  const pairs = word ^ (word << 1);
  return imul((pairs ^ (pairs << 2)) & (0x88888888 | 0), 0x11111111) >>> 31;
};

/** Its arrays are kept from shard to shard, and grow with the largest. */
export class Solver {
  /** For each key. */
  #draws = new Int32Array(0);
  /** For each block, how many rows start in it. */
  #starts = new Int32Array(0);
  /** Four words for each slot: the row whose pivot it is, or zeros. */
  #pivots = new Int32Array(0);

  /**
   * Tries increasing numbers of blocks, each `TRIES` times, until the rows are linearly
   * independent. Returns the shard's entry.
   */
  solve(hashes: Int32Array, columns: number): number {
    const keys = hashes.length / 4;
    if (keys === 0) return entryOf(0, 0, columns);
    if (this.#draws.length < keys) this.#draws = new Int32Array(2 * keys);
    const step = Math.ceil(keys / 2048);
    let blocks = Math.max(Math.ceil((keys + SPARE_SLOTS) / 32), 2);
    for (; blocks <= MAX_BLOCKS; blocks += step) {
      if (this.#starts.length < blocks) {
        this.#starts = new Int32Array(2 * blocks);
        this.#pivots = new Int32Array(256 * blocks);
      }
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const entry = entryOf(blocks, attempt, columns);
        if (this.#fits(hashes, entry) && this.#eliminate(hashes, entry)) return entry;
      }
    }
    throw rangeError(
      `${keys} keys share one shard, as only keys chosen for that do: pass a secret or another seed`,
      "MAYBESET_TOO_LARGE",
    );
  }

  /** False if some blocks have more rows than slots. Most tries end here, at little cost. */
  #fits(hashes: Int32Array, entry: number): boolean {
    const draws = this.#draws;
    const blocks = blocksOf(entry);
    const starts = this.#starts.fill(0, 0, blocks);
    for (let at = 0, length = hashes.length; at < length; at += 4) {
      const draw = drawOf(entry, hashes[at], hashes[at | 1], hashes[at | 2], hashes[at | 3]);
      draws[at >> 2] = draw;
      starts[blockOf(draw, entry)]++;
    }
    for (let block = 0, waiting = 0; block < blocks; block++) {
      waiting = Math.max(waiting + starts[block] - 32, 0);
      if (waiting > 32) return false;
    }
    return true;
  }

  /** Gives each row a slot of its own. False if a row is the XOR of others. */
  #eliminate(hashes: Int32Array, entry: number): boolean {
    const draws = this.#draws;
    const pivots = this.#pivots.fill(0, 0, 128 * blocksOf(entry));
    for (let at = 0, length = hashes.length; at < length; at += 4) {
      const draw = draws[at >> 2];
      let first = firstOf(draw, hashes[at | 2], hashes[at | 3]);
      let second = secondOf(first, hashes[at], hashes[at | 1]);
      let low = lowOf(second, hashes[at | 1]);
      let high = highOf(low, hashes[at | 2]);
      let block = blockOf(draw, entry) << 7;
      for (;;) {
        if (first === 0) {
          if (second === 0) return false;
          first = second;
          second = 0;
          block += 128;
        }
        const slot = block | (clz32(first) << 2);
        const taken = pivots[slot];
        if (taken === 0) {
          pivots[slot] = first;
          pivots[slot | 1] = second;
          pivots[slot | 2] = low;
          pivots[slot | 3] = high;
          break;
        }
        first ^= taken;
        second ^= pivots[slot | 1];
        low ^= pivots[slot | 2];
        high ^= pivots[slot | 3];
      }
    }
    return true;
  }

  /** Writes the blocks of the shard that was just solved, from the last slot back. Spare slots are 0. */
  write(entry: number, words: Int32Array, start: number): void {
    const pivots = this.#pivots;
    const blocks = blocksOf(entry);
    const columns = columnsOf(entry);
    for (let column = 0; column < columns; column++) {
      const half = 2 + (column >> 5);
      for (let block = blocks - 1, next = 0; block >= 0; block--) {
        let word = 0;
        for (let bit = 0, slot = (block << 7) | 124; bit < 32; bit++, slot -= 4) {
          const known = (next & pivots[slot | 1]) ^ ((pivots[slot | half] >> column) & 1);
          word |= parity((word & pivots[slot]) ^ known) << bit;
        }
        words[start + block * columns + column] = word;
        next = word;
      }
    }
  }
}
