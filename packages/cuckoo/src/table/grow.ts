// Doubles a region. The fingerprints of each bucket are divided between two new buckets that
// receive no others, so nothing has to be kicked. Both new buckets get a copy of the old one, and
// each then clears the tags that belong to the other.

import { grownExtents, type Region } from "./region.js";
import { slots } from "./slots.js";

const { countBytes, readField, zeroBytes } = slots;

/** The location of one copy of the old buckets: a new region, and a byte offset in it. */
interface Half {
  readonly part: Region;
  readonly offset: number;
}

function bytesOf({ part, offset }: Half, length: number): Uint8Array {
  return new Uint8Array(part.view.buffer, part.view.byteOffset + offset, length);
}

/**
 * Copies every field but the tags into a new region whose remainders are narrower, or have lost
 * their lowest bit to the row number.
 */
function repack(region: Region, part: Region): void {
  const { view, bucketBytes, bucketsEnd, remainderAt, remainderBits, extraAt } = region;
  const { view: target, remainderBits: newBits, extraAt: newExtraAt } = part;
  const remainderMask = (2 ** newBits - 1) | 0;
  const dropped = part.level - region.level;
  for (let from = 0, to = 0; from < bucketsEnd; from += bucketBytes, to += part.bucketBytes) {
    for (let at = 4; at < remainderAt; at += 2)
      target.setInt16(to + at, view.getInt16(from + at, true), true);
    // The slots must be written in order, because each 32-bit store also overwrites the bytes after
    // its field.
    for (let index = 0, bit = 0, carry = 0; index < 4; index++, bit += newBits) {
      const remainder =
        (readField(view, from + remainderAt, remainderBits, index) >>> dropped) & remainderMask;
      const bits = carry | (remainder << (bit & 7));
      target.setInt32(to + remainderAt + (bit >> 3), bits, true);
      const end = (bit & 7) + newBits;
      carry = (bits >>> (end & 24)) & ((1 << (end & 7)) - 1);
    }
    for (let at = 0; extraAt + at < bucketBytes; at += 4) {
      target.setInt32(to + newExtraAt + at, view.getInt32(from + extraAt + at, true), true);
    }
  }
}

/**
 * Writes each tag to the half where its fingerprint belongs. The cell decides that if the region
 * splits, and otherwise the next bit of the row does.
 */
function distributeTags(region: Region, low: Half, high: Half): void {
  const { view, bucketBytes, bucketsEnd, remainderAt, remainderBits, shape } = region;
  const isSplit = low.part !== high.part;
  const shift = isSplit ? shape.rowBits + shape.spareBits - region.level : 0;
  const start = isSplit ? region.start : 0;
  const mask = isSplit ? region.cellMask : 1;
  const lastLow = isSplit ? low.part.end - 1 - start : 0;
  const { view: lowView, bucketBytes: lowBytes } = low.part;
  const { view: highView, bucketBytes: highBytes } = high.part;
  /** All ones for a slot that goes to the high half. */
  const goesHigh = (bucket: number, index: number): number =>
    (lastLow -
      (((readField(view, bucket + remainderAt, remainderBits, index) >> shift) - start) & mask)) >>
    31;
  let highCount = 0;
  let toLow = low.offset;
  let toHigh = high.offset;
  for (let from = 0; from < bucketsEnd; from += bucketBytes) {
    const tags = view.getInt32(from, true);
    const highTags =
      tags &
      ((goesHigh(from, 0) & 0xff) |
        (goesHigh(from, 1) & 0xff00) |
        (goesHigh(from, 2) & 0xff0000) |
        (goesHigh(from, 3) << 24));
    lowView.setInt32(toLow, tags ^ highTags, true);
    highView.setInt32(toHigh, highTags, true);
    highCount += 4 - countBytes(zeroBytes(highTags));
    toLow += lowBytes;
    toHigh += highBytes;
  }
  low.part.count += region.count - highCount;
  high.part.count += highCount;
}

/** Returns one or two regions with twice the slots in total. The old region is not changed. */
export function grown(region: Region): Region[] {
  const parts = grownExtents(region.shape, region).map((extent) => region.emptyAt(extent));
  const low = { part: parts[0], offset: 0 };
  const high = parts[1]
    ? { part: parts[1], offset: 0 }
    : { part: parts[0], offset: parts[0].bucketsEnd >> 1 };
  // If the old region or the first half has the same field layout, copy its bytes without
  // repacking.
  const copies: Half[] = [{ part: region, offset: 0 }];
  for (const half of [low, high]) {
    const { level, remainderBits, bucketBytes } = half.part;
    const alike = copies.find(
      ({ part }) => part.level === level && part.remainderBits === remainderBits,
    );
    const length = bucketBytes * (region.columns << region.level);
    if (alike) bytesOf(half, length).set(bytesOf(alike, length));
    else repack(region, half.part);
    copies.push(half);
  }
  distributeTags(region, low, high);
  return parts;
}
