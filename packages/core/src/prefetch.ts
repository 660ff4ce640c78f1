import { ROUND_KEYS } from "./murmur.js";
import { blockOf, firstDraw, regionOf } from "./positions.js";
import type { Table } from "./table.js";

/** Tables smaller than this stay in cache by themselves. */
const CACHED_WORDS = 2 ** 19;

const starts = new Int32Array(ROUND_KEYS);

/**
 * Reads the blocks of a round's keys, for their first `runs` runs, so that probing finds them in
 * cache. One key alone waits for memory longer than it takes to hash; in a loop this tight the
 * processor waits for dozens at once.
 */
export function prefetch(table: Table, count: number, runs: number): void {
  const words = table.words;
  if (words.length < CACHED_WORDS) return;
  const blockWords = 16 * table.cell.bits;
  let sum = 0;
  for (let run = 0; run < runs; run++) {
    for (let i = 0; i < count; i++) {
      const slot = i << 2;
      const firstBlock = Math.imul(regionOf(table, slot), table.blocksPerRegion);
      starts[i] = Math.imul(firstBlock + blockOf(table, slot, firstDraw(slot, run)), blockWords);
    }
    // An array's start is not aligned, so 16 words straddle two cache lines.
    for (let i = 0; i < count; i++)
      sum ^= words[starts[i]] ^ words[(starts[i] + blockWords - 1) | 0];
    for (let line = 16; line < blockWords; line += 16) {
      for (let i = 0; i < count; i++) sum ^= words[starts[i] + line];
    }
  }
  // Stored, or the compiler would drop the reads.
  starts[0] = sum;
}

export function runCount(table: Table): number {
  return (table.hashes + 7) >> 3;
}

/**
 * How many runs are worth reading ahead of lookups. An absent key seldom gets past its first, so
 * the others pay only if a good share of the keys just before `offset` were present.
 */
export function runsToLookUp(table: Table, answers: Uint8Array, offset: number): number {
  if (table.hashes <= 8 || offset < 16) return 1;
  let present = 0;
  for (let i = offset - 16; i < offset; i++) present += answers[i];
  return present >= 4 ? runCount(table) : 1;
}
