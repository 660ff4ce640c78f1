// Doubling a region. Each bucket's prints part between two buckets that get no others, so there are
// no kicks: both get a copy of the whole bucket, and each then keeps the tags of its own.

import { grownExtents, type Region } from "./region.js";
import { slots } from "./slots.js";

const { countBytes, readField, zeroBytes } = slots;

/** Where a copy of a region's buckets lies: in a part, from an offset on. */
interface Half {
  readonly part: Region;
  readonly offset: number;
}

function bytesOf({ part, offset }: Half, length: number): Uint8Array {
  return new Uint8Array(part.view.buffer, part.view.byteOffset + offset, length);
}

/** Copies all but the tags to the start of a part whose rests are narrower, or start a bit later. */
function repack(region: Region, part: Region): void {
  const { view, bucketBytes, bucketsEnd, restAt, restBits, extraAt } = region;
  const { view: target, restBits: newBits, extraAt: newExtraAt } = part;
  const restMask = (2 ** newBits - 1) | 0;
  const dropped = part.level - region.level;
  for (let from = 0, to = 0; from < bucketsEnd; from += bucketBytes, to += part.bucketBytes) {
    for (let at = 4; at < restAt; at += 2)
      target.setInt16(to + at, view.getInt16(from + at, true), true);
    // In order, since each store runs on into bytes that are yet to be written.
    for (let index = 0, bit = 0, carry = 0; index < 4; index++, bit += newBits) {
      const rest = (readField(view, from + restAt, restBits, index) >>> dropped) & restMask;
      const bits = carry | (rest << (bit & 7));
      target.setInt32(to + restAt + (bit >> 3), bits, true);
      const end = (bit & 7) + newBits;
      carry = (bits >>> (end & 24)) & ((1 << (end & 7)) - 1);
    }
    for (let at = 0; extraAt + at < bucketBytes; at += 4) {
      target.setInt32(to + newExtraAt + at, view.getInt32(from + extraAt + at, true), true);
    }
  }
}

/** Gives each tag to the half where its print belongs: by the next bit of its row, or by its cell. */
function dealTags(region: Region, low: Half, high: Half): void {
  const { view, bucketBytes, bucketsEnd, restAt, restBits, shape } = region;
  const isSplit = low.part !== high.part;
  const shift = isSplit ? shape.rowBits + shape.spareBits - region.level : 0;
  const start = isSplit ? region.start : 0;
  const mask = isSplit ? region.cellMask : 1;
  const lastLow = isSplit ? low.part.end - 1 - start : 0;
  const { view: lowView, bucketBytes: lowBytes } = low.part;
  const { view: highView, bucketBytes: highBytes } = high.part;
  /** All ones for a slot that goes to the high half. */
  const goesHigh = (bucket: number, index: number): number =>
    (lastLow - (((readField(view, bucket + restAt, restBits, index) >> shift) - start) & mask)) >>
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

/** One or two regions with twice the slots. The old one is left as it was. */
export function grown(region: Region): Region[] {
  const parts = grownExtents(region.shape, region).map((extent) => region.emptyAt(extent));
  const low = { part: parts[0], offset: 0 };
  const high = parts[1]
    ? { part: parts[1], offset: 0 }
    : { part: parts[0], offset: parts[0].bucketsEnd >> 1 };
  // Where the fields lie alike in a copy that is at hand, that is copied as it is.
  const copies: Half[] = [{ part: region, offset: 0 }];
  for (const half of [low, high]) {
    const { level, restBits, bucketBytes } = half.part;
    const alike = copies.find(({ part }) => part.level === level && part.restBits === restBits);
    const length = bucketBytes * (region.columns << region.level);
    if (alike) bytesOf(half, length).set(bytesOf(alike, length));
    else repack(region, half.part);
    copies.push(half);
  }
  dealTags(region, low, high);
  return parts;
}
