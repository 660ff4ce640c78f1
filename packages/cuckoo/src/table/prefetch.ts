// Reads the buckets of a round's keys in advance, to bring them into the cache. A single cache miss
// takes far longer than a probe, but in this loop the processor waits for dozens of misses at once.

import { ROUND_KEYS } from "@maybeset/core/internal";
import * as fingerprinting from "./fingerprints.js";
import { slots } from "./slots.js";
import type { CuckooTable } from "./table.js";

const { fingerprints, computeFingerprint } = fingerprinting;
const { bucketOf } = slots;

/** Tables smaller than this stay in cache by themselves. */
const CACHED_BYTES = 2 ** 20;

const EMPTY_VIEW = new DataView(new ArrayBuffer(1));
/**
 * For each key: its region's view, and the offsets of the first and last bytes of both its buckets.
 */
const views: DataView[] = Array.from({ length: ROUND_KEYS }, () => EMPTY_VIEW);
const offsets = new Int32Array(4 * ROUND_KEYS);

const read = (i: number): number => {
  const view = views[i];
  const at = (i << 2) & 0x3fc;
  return (
    view.getInt8(offsets[at]) ^
    view.getInt8(offsets[at + 1]) ^
    view.getInt8(offsets[at + 2]) ^
    view.getInt8(offsets[at + 3])
  );
};

/** The loop is kept short because the processor looks only about 200 instructions ahead. */
function touch(count: number): void {
  let sum = 0;
  for (let i = 0; i < count; i += 4) sum ^= read(i) ^ read(i | 1) ^ read(i | 2) ^ read(i | 3);
  // The sum is stored so that the compiler cannot remove the reads.
  offsets[0] = sum;
}

/** Reads the buckets of the first `count` current fingerprints. */
export function prefetch(table: CuckooTable, count: number): void {
  if (table.byteLength < CACHED_BYTES) return;
  for (let i = 0; i < count; i++) {
    const at = (i << 3) & 0x7f8;
    const region = table.regionOf(at);
    const first = bucketOf(region, fingerprints[at + 2], fingerprints[at + 4]);
    const second = bucketOf(region, fingerprints[at + 3], fingerprints[at + 5]);
    views[i] = region.view;
    offsets[at >> 1] = first;
    offsets[(at >> 1) + 1] = second;
    offsets[(at >> 1) + 2] = (first + region.bucketBytes - 1) | 0;
    offsets[(at >> 1) + 3] = (second + region.bucketBytes - 1) | 0;
  }
  touch(count & ~3);
  // Clear the views, so that they do not keep replaced regions from being garbage collected.
  views.fill(EMPTY_VIEW, 0, count);
}

/** Computes the fingerprints of a round's hashed keys, and prefetches their buckets. */
export function prepareRound(table: CuckooTable, count: number): void {
  const { shape } = table;
  for (let i = 0; i < count; i++) computeFingerprint(shape, i << 2);
  prefetch(table, count);
}
