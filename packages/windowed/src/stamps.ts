// Time is divided into slices, each an eighth of the window. A slot's value is its stamp: the slice
// of its key's last add, modulo 16. A region's epoch is the first of the sixteen slices that its
// stamps refer to.

import { type Region, slots } from "@maybeset/cuckoo/internal";

const { countBytes, valueAt, zeroBytes } = slots;

/** A key is present in the slice of its last add, and in this many more. */
export const WINDOW_SLICES = 8;
export const STAMPS = 16;

/** The slice of the last add of the key in a slot. */
export const sliceAt = (region: Region, slot: number): number =>
  region.epoch + ((valueAt(region, slot) - (region.epoch & 15)) & 15);

/** Unpacks a bucket's four stamps into one byte each, in the same order as its tags. */
function spreadStamps(view: DataView, bucket: number): number {
  const packed = view.getUint16(bucket + 4, true);
  const pairs = (packed | (packed << 8)) & 0x00ff00ff;
  return (pairs | (pairs << 4)) & 0x0f0f0f0f;
}

/**
 * Frees the slots of keys last added before `oldest`, and makes that the epoch. Returns how many it
 * freed.
 */
export function sweep(region: Region, oldest: number): number {
  const { view, bucketBytes, bucketsEnd, epoch, count } = region;
  region.setEpoch(oldest);
  if (count === 0) return 0;
  // The four slots of a bucket are handled at once, one in each byte. Adding `toAges` to a stamp
  // gives the slices since the epoch. Adding `toCarry` to that sets bit 4 if the key has not
  // expired.
  const toAges = Math.imul(STAMPS - (epoch & 15), 0x01010101);
  const toCarry = Math.imul(Math.max(STAMPS - (oldest - epoch), 0), 0x01010101);
  let gone = 0;
  for (let bucket = 0; bucket < bucketsEnd; bucket += bucketBytes) {
    const tags = view.getInt32(bucket, true);
    const ages = (spreadStamps(view, bucket) + toAges) & 0x0f0f0f0f;
    const staying = ((ages + toCarry) >> 4) & 0x01010101;
    gone += countBytes((staying | zeroBytes(tags)) ^ 0x01010101);
    view.setInt32(bucket, tags & Math.imul(staying, 0xff), true);
  }
  return gone;
}

/** Gives every key of a region the stamp of this slice. */
export function stampAll(region: Region, slice: number): void {
  const { view, bucketBytes, bucketsEnd } = region;
  region.setEpoch(slice - WINDOW_SLICES);
  for (let bucket = 0; bucket < bucketsEnd; bucket += bucketBytes) {
    view.setUint16(bucket + 4, (slice & 15) * 0x1111, true);
  }
}

/** How many keys a region holds from each slice, starting with its epoch. */
export function countSlices(region: Region): Int32Array {
  const { view, bucketBytes, bucketsEnd } = region;
  const first = region.epoch & 15;
  const counts = new Int32Array(STAMPS);
  for (let bucket = 0; bucket < bucketsEnd; bucket += bucketBytes) {
    const taken = ~zeroBytes(view.getInt32(bucket, true));
    const stamps = spreadStamps(view, bucket);
    for (let bit = 0; bit < 32; bit += 8) {
      counts[((stamps >> bit) - first) & 15] += (taken >> bit) & 1;
    }
  }
  return counts;
}
