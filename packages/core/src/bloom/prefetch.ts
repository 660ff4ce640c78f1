import { ROUND_KEYS } from "../hash/murmur.js";
import { runCount } from "./layout.js";
import { mapping } from "./positions.js";
import type { Table } from "./table.js";

const { regionOf, firstDraw, blockOf } = mapping;
const { imul } = Math;

/** Tables smaller than this stay in cache by themselves. */
const CACHED_WORDS = 2 ** 19;

/** The first word of each key's block, with room to round the count up to four. */
const starts = new Int32Array(ROUND_KEYS + 3);

/** As few instructions as can be, since the processor looks only about 200 of them ahead. */
function touch(words: Int32Array, count: number, offset: number): void {
  let sum = 0;
  for (let i = 0; i < count; i += 4) {
    sum ^= words[(starts[i] + offset) | 0] ^ words[(starts[i | 1] + offset) | 0];
    sum ^= words[(starts[i | 2] + offset) | 0] ^ words[(starts[i | 3] + offset) | 0];
  }
  // Stored, or the compiler would drop the reads.
  starts[ROUND_KEYS] = sum;
}

/**
 * Reads the blocks of a round's keys, for their first `runs` runs, so that probing finds them in
 * cache. One key alone waits for memory five times as long as it takes to hash; here the processor
 * waits for dozens at once.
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
 * How many runs are worth reading ahead of lookups. An absent key seldom gets past its first, so
 * the others pay only if a good share of the keys just before `offset` were present.
 */
export function runsToLookUp(table: Table, answers: Uint8Array, offset: number): number {
  if (table.hashes <= 8 || offset < 16) return 1;
  let present = 0;
  for (let i = offset - 16; i < offset; i++) present += answers[i];
  return present >= 4 ? runCount(table) : 1;
}
