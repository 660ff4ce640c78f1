// Making room for a print whose buckets are both full, by moving others to their second buckets.

import * as printing from "./prints.js";
import type { Region } from "./region.js";
import { slots } from "./slots.js";

const { flipOf, prints, twinColumn } = printing;
const { bucketOf, extraAt, fill, put, restAt, tagAt, valueAt, zeroBytes } = slots;

/** Enough for every chain of up to five moves. */
const MOST_BUCKETS = 2 * (1 + 4 + 16 + 64 + 256 + 1024);

// The buckets met so far, as a tree with two roots: slot s of bucket n leads to bucket 2 + 4n + s.
const rows = new Int32Array(MOST_BUCKETS);
const columns = new Int32Array(MOST_BUCKETS);

/** Moves each print on the way to `node` one step on, starting with the last. */
function shiftChain(region: Region, node: number, freeSlot: number): void {
  for (let to = freeSlot; node >= 2; ) {
    const index = (node - 2) & 3;
    node = (node - 2) >> 2;
    const from = (bucketOf(region, rows[node], columns[node]) << 2) | index;
    const tag = tagAt(region, from);
    const rest = restAt(region, from) ^ (flipOf(region.shape, tag) >> region.level);
    fill(region, to, tag, rest, extraAt(region, from), valueAt(region, from));
    region.view.setUint8((from >> 2) + index, 0);
    to = from;
  }
}

/**
 * Puts in a print that `put` had no room for. It looks for the shortest chain of moves before it
 * makes any, so when it returns false nothing has changed, and no key is ever left without a slot.
 */
export function putByKicks(region: Region, at: number, value: number): boolean {
  const { shape, view } = region;
  for (let side = 0; side < 2; side++) {
    rows[side] = prints[at | 2 | side];
    columns[side] = prints[at | 4 | side];
  }
  for (let parent = 0, first = 2; first < MOST_BUCKETS; parent++, first += 4) {
    const tags = view.getInt32(bucketOf(region, rows[parent], columns[parent]), true);
    // All four are read before any is looked at, so that the processor waits for them at once.
    let free = 0;
    for (let index = 0; index < 4; index++) {
      const tag = (tags >>> (index << 3)) & 0xff;
      const row = rows[parent] ^ flipOf(shape, tag);
      const column = twinColumn(shape, tag, columns[parent]);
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
