import { ROUND_KEYS } from "../hash/murmur.js";
import { runCount } from "./layout.js";
import { mapping } from "./positions.js";
import type { Table } from "./table.js";

const { regionOf, firstDraw, blockOf } = mapping;
const { imul } = Math;

/** Tables smaller than this stay in cache by themselves. */
const CACHED_WORDS = 2 ** 19;

/**
 * The index of the first word of each key's block. Three spare entries let `touch` read in fours.
 */
const starts = new Int32Array(ROUND_KEYS + 3);

/**
 * Reads one word of each block. The loop is kept short because the processor looks only about 200
 * instructions ahead, and so a shorter loop has more reads in progress at once.
 */
function touch(words: Int32Array, count: number, offset: number): void {
  let sum = 0;
  for (let i = 0; i < count; i += 4) {
    sum ^= words[(starts[i] + offset) | 0] ^ words[(starts[i | 1] + offset) | 0];
    sum ^= words[(starts[i | 2] + offset) | 0] ^ words[(starts[i | 3] + offset) | 0];
  }
  // The sum is stored so that the compiler cannot remove the reads.
  starts[ROUND_KEYS] = sum;
}

/**
 * Reads the blocks that the first `runs` runs of each key in a round will probe, to bring them into
 * the cache. A single cache miss takes five times as long as hashing a key, but in this loop the
 * processor waits for dozens of misses at once.
 */
export function prefetch(table: Table, count: number, runs: number): void {
  const words = table.words;
  if (words.length < CACHED_WORDS) return;
  const blockWords = 16 * table.cell.bits;
  starts[count] = starts[count + 1] = starts[count + 2] = 0;
  for (let run = 0; run < runs; run++) {
    for (let i = 0; i < count; i++) {
      const slot = i << 2;
      const firstBlock = imul(regionOf(table, slot), table.blocksPerRegion);
      starts[i] = imul(firstBlock + blockOf(table, slot, firstDraw(slot, run)), blockWords);
    }
    for (let line = 0; line < blockWords; line += 16) touch(words, count, line);
    // Where memory is not aligned, the end of a block lies in one more cache line.
    touch(words, count, blockWords - 1);
  }
}

/**
 * Returns how many runs to prefetch for a round of lookups. A lookup of an absent key nearly always
 * stops in its first run, so the other runs are prefetched only if at least a quarter of the 16
 * keys before `offset` were present.
 */
export function runsToPrefetch(table: Table, answers: Uint8Array, offset: number): number {
  if (table.hashes <= 8 || offset < 16) return 1;
  let present = 0;
  for (let i = offset - 16; i < offset; i++) present += answers[i];
  return present >= 4 ? runCount(table) : 1;
}
