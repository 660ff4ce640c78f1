// Estimates a table's key count and error rate from its cells alone, so no history is needed.

import { popCount } from "../words.js";
import { BLOCK_BITS, positionCount, RUN_PROBES } from "./layout.js";
import { keysAtFill } from "./rate.js";
import type { Table } from "./table.js";

/** V8 inlines a constant, but looks up an import at every call. */
const ones = popCount;

/** The lowest bit of each four-bit counter. */
const LOW_BITS = 0x11111111;

/** The lowest bit of each of a word's counters that is not zero. */
export function nonZeroCounters(word: number): number {
  const halves = word | (word >>> 2);
  return (halves | (halves >>> 1)) & LOW_BITS;
}

function setCellsInBlock(words: Int32Array, cellBits: number, block: number): number {
  let count = 0;
  if (cellBits === 1) {
    for (let i = block << 4, end = i + 16; i < end; i += 4) {
      // A carry-save adder reduces three words to two, which saves one population count.
      const a = words[i];
      const b = words[i | 1];
      const c = words[i | 2];
      count += ones(a ^ b ^ c) + 2 * ones((a & b) | ((a ^ b) & c)) + ones(words[i | 3]);
    }
  } else {
    for (let i = block << 6, end = i + 64; i < end; i += 4) {
      const low = nonZeroCounters(words[i]) | (nonZeroCounters(words[i + 1]) << 1);
      const high = nonZeroCounters(words[i + 2]) | (nonZeroCounters(words[i + 3]) << 1);
      count += ones(low | (high << 2));
    }
  }
  return count;
}

/** How many bits are set, or how many counters are not zero. */
export function countSetCells({ words, cell, regions, blocksPerRegion }: Table): number {
  let count = 0;
  for (let block = 0; block < regions * blocksPerRegion; block++) {
    count += setCellsInBlock(words, cell.bits, block);
  }
  return count;
}

export function estimateKeyCount(table: Table): number {
  return keysAtFill(table, countSetCells(table) / positionCount(table));
}

/**
 * Returns the chance that an absent key finds all its cells set. It is computed block by block,
 * because the fuller blocks cause most false positives. The usual estimate, the overall fill to the
 * power of the number of hashes, is too low by up to half.
 */
export function estimateErrorRate(table: Table): number {
  const { words, cell, regions, blocksPerRegion, hashes } = table;
  const fullRuns = Math.floor(hashes / RUN_PROBES);
  const lastProbes = hashes % RUN_PROBES;
  let total = 0;
  for (let region = 0; region < regions; region++) {
    let fullRun = 0;
    let lastRun = 0;
    for (let block = region * blocksPerRegion, i = 0; i < blocksPerRegion; i++, block++) {
      const fill = setCellsInBlock(words, cell.bits, block) / BLOCK_BITS;
      const squared = fill * fill;
      const fourth = squared * squared;
      fullRun += fourth * fourth;
      lastRun +=
        (lastProbes & 1 ? fill : 1) *
        (lastProbes & 2 ? squared : 1) *
        (lastProbes & 4 ? fourth : 1);
    }
    total += (fullRun / blocksPerRegion) ** fullRuns * (lastRun / blocksPerRegion);
  }
  return total / regions;
}
