// Sorts hashes by cell, which groups the hashes of each thread's share. It also makes probing about
// a quarter faster, because the table is then read in memory order.

import { MAX_CELL_BITS } from "./table/shape.js";

/**
 * In a filter that can be divided into shares, a hash's cell is the top bits of its second word.
 */
const CELLS = 2 ** MAX_CELL_BITS;
const CELL_SHIFT = 32 - MAX_CELL_BITS;

const next = new Int32Array(CELLS);

/** A stable counting sort. Writes the hashes to `sorted`, and each one's new index to `places`. */
export function sortByCell(words: Int32Array, sorted: Int32Array, places: Int32Array): void {
  const count = places.length;
  next.fill(0);
  for (let i = 0; i < count; i++) next[words[(i << 2) | 1] >>> CELL_SHIFT]++;
  for (let cell = 0, sum = 0; cell < CELLS; cell++) {
    const size = next[cell];
    next[cell] = sum;
    sum += size;
  }
  for (let i = 0; i < count; i++) {
    const at = i << 2;
    const place = next[words[at | 1] >>> CELL_SHIFT]++;
    const to = place << 2;
    places[i] = place;
    sorted[to] = words[at];
    sorted[to | 1] = words[at | 1];
    sorted[to | 2] = words[at | 2];
    sorted[to | 3] = words[at | 3];
  }
}

/** How many sorted hashes come before a cell. */
export function countBefore(sorted: Int32Array, cell: number): number {
  let low = 0;
  for (let high = sorted.length / 4; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[4 * middle + 1] >>> CELL_SHIFT < cell) low = middle + 1;
    else high = middle;
  }
  return low;
}
