import * as printing from "./prints.js";
import { slots } from "./slots.js";
import type { Table } from "./table.js";

const { prints, takePrint } = printing;
const { bucketOf } = slots;

/** Tables smaller than this stay in cache by themselves. */
const CACHED_BYTES = 2 ** 20;

const sink = new Int32Array(1);

/**
 * Takes the prints of a round's keys, and reads their buckets so that probing finds them in cache.
 * One key alone waits for memory far longer than it takes to probe; here dozens wait at once.
 */
export function prepareRound(table: Table, count: number): void {
  const { shape } = table;
  for (let i = 0; i < count; i++) takePrint(shape, i << 2);
  if (table.byteLength < CACHED_BYTES) return;
  let sum = 0;
  for (let at = 0; at < count << 3; at += 8) {
    const region = table.regionOf(at);
    const { view } = region;
    const last = region.bucketBytes - 1;
    const first = bucketOf(region, prints[at | 2], prints[at | 4]);
    const second = bucketOf(region, prints[at | 3], prints[at | 5]);
    sum ^= view.getUint8(first) ^ view.getUint8(second);
    sum ^= view.getUint8((first + last) | 0) ^ view.getUint8((second + last) | 0);
  }
  // Stored, or the compiler would drop the reads.
  sink[0] = sum;
}
