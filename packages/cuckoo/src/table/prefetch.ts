// Reading a round's buckets ahead, so that probing finds them in cache. One key alone waits for
// memory far longer than it takes to probe; here dozens wait at once.

import { ROUND_KEYS } from "@maybeset/core/internal";
import * as printing from "./prints.js";
import { slots } from "./slots.js";
import type { Table } from "./table.js";

const { prints, takePrint } = printing;
const { bucketOf } = slots;

/** Tables smaller than this stay in cache by themselves. */
const CACHED_BYTES = 2 ** 20;

const NOWHERE = new DataView(new ArrayBuffer(1));
/** Each key's region, and in it the first and last bytes of both its buckets. */
const views: DataView[] = Array.from({ length: ROUND_KEYS }, () => NOWHERE);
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

/** As few instructions as can be, since the processor looks only about 200 of them ahead. */
function touch(count: number): void {
  let sum = 0;
  for (let i = 0; i < count; i += 4) sum ^= read(i) ^ read(i | 1) ^ read(i | 2) ^ read(i | 3);
  // Stored, or the compiler would drop the reads.
  offsets[0] = sum;
}

/** Reads the buckets of the prints in hand. */
export function prefetch(table: Table, count: number): void {
  if (table.byteLength < CACHED_BYTES) return;
  for (let i = 0; i < count; i++) {
    const at = (i << 3) & 0x7f8;
    const region = table.regionOf(at);
    const first = bucketOf(region, prints[at + 2], prints[at + 4]);
    const second = bucketOf(region, prints[at + 3], prints[at + 5]);
    views[i] = region.view;
    offsets[at >> 1] = first;
    offsets[(at >> 1) + 1] = second;
    offsets[(at >> 1) + 2] = (first + region.bucketBytes - 1) | 0;
    offsets[(at >> 1) + 3] = (second + region.bucketBytes - 1) | 0;
  }
  touch(count & ~3);
  // Or they would keep regions alive that their table has let go.
  views.fill(NOWHERE, 0, count);
}

/** Takes the prints of a round's keys, and reads their buckets. */
export function prepareRound(table: Table, count: number): void {
  const { shape } = table;
  for (let i = 0; i < count; i++) takePrint(shape, i << 2);
  prefetch(table, count);
}
