// Makes room for a fingerprint whose buckets are both full, by moving ("kicking") other
// fingerprints to their alternate buckets.

import * as fingerprinting from "./fingerprints.js";
import type { Region } from "./region.js";
import { slots } from "./slots.js";

const { altMaskOf, fingerprints, altColumnOf } = fingerprinting;
const { bucketOf, extraAt, writeSlot, put, remainderAt, tagAt, valueAt, zeroBytes } = slots;

/** Enough for every chain of up to five moves. */
const MAX_SEARCH_BUCKETS = 2 * (1 + 4 + 16 + 64 + 256 + 1024);

// The buckets visited by the breadth-first search, as an implicit tree with two roots. Slot s of
// node n leads to node 2 + 4n + s.
const rows = new Int32Array(MAX_SEARCH_BUCKETS);
const columns = new Int32Array(MAX_SEARCH_BUCKETS);

/**
 * Moves each fingerprint on the path to `node` into its alternate bucket, starting with the last.
 */
function shiftChain(region: Region, node: number, freeSlot: number): void {
  for (let to = freeSlot; node >= 2; ) {
    const index = (node - 2) & 3;
    node = (node - 2) >> 2;
    const from = (bucketOf(region, rows[node], columns[node]) << 2) | index;
    const tag = tagAt(region, from);
    const remainder = remainderAt(region, from) ^ (altMaskOf(region.shape, tag) >> region.level);
    writeSlot(region, to, tag, remainder, extraAt(region, from), valueAt(region, from));
    region.view.setUint8((from >> 2) + index, 0);
    to = from;
  }
}

/**
 * Inserts a fingerprint that `put` had no room for. It finds the shortest chain of moves before it
 * makes any, so if it returns false nothing has changed and no key has lost its slot.
 */
export function putByKicks(region: Region, at: number, value: number): boolean {
  const { shape, view } = region;
  for (let side = 0; side < 2; side++) {
    rows[side] = fingerprints[at | 2 | side];
    columns[side] = fingerprints[at | 4 | side];
  }
  for (let parent = 0, first = 2; first < MAX_SEARCH_BUCKETS; parent++, first += 4) {
    const tags = view.getInt32(bucketOf(region, rows[parent], columns[parent]), true);
    // All four buckets are read before any is tested, so that their cache misses overlap.
    let free = 0;
    for (let index = 0; index < 4; index++) {
      const tag = (tags >>> (index << 3)) & 0xff;
      const row = rows[parent] ^ altMaskOf(shape, tag);
      const column = altColumnOf(shape, tag, columns[parent]);
      rows[first + index] = row;
      columns[first + index] = column;
      free |= zeroBytes(view.getInt32(bucketOf(region, row, column), true)) << index;
    }
    if (free === 0) continue;
    const bit = 31 - Math.clz32(free);
    const node = first + (bit & 7);
    shiftChain(region, node, (bucketOf(region, rows[node], columns[node]) << 2) | (bit >> 3));
    return put(region, at, value);
  }
  return false;
}
