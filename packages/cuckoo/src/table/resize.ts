// Moving a region's prints into new regions. The old one is left as it was: a save may still be
// reading it, and if memory runs out it stays in use.

import { putByKicks } from "./kicks.js";
import { MOVING, setPrint } from "./prints.js";
import { type Extent, grownExtents, Region } from "./region.js";
import { BUCKET_SLOTS } from "./shape.js";
import { slots } from "./slots.js";

const { bucketOf, extraAt, fill, put, tagAt, valueAt, wordAt, zeroBytes } = slots;

function emptyLike(region: Region, extent: Extent): Region {
  const empty = new Region(region.shape, region.valueBits, extent);
  empty.setEpoch(region.epoch);
  return empty;
}

/**
 * One or two regions with twice the slots. Each bucket's prints part between two buckets that get no
 * others, so it is one pass in order, with no kicks.
 */
export function grown(region: Region): Region[] {
  const { shape, view, columns, bucketBytes } = region;
  const parts = grownExtents(shape, region).map((extent) => emptyLike(region, extent));
  const cellShift = shape.rowBits + shape.spareBits;
  const lastCell = parts.length === 1 ? 2 ** 30 : parts[0].end - 1;
  for (let row = 0, bucket = 0; row <= region.rowMask; row++) {
    for (let column = 0; column < columns; column++, bucket += bucketBytes) {
      let taken = zeroBytes(view.getInt32(bucket, true)) ^ 0x01010101;
      while (taken !== 0) {
        const bit = 31 - Math.clz32(taken);
        taken ^= 1 << bit;
        const from = (bucket << 2) | (bit >> 3);
        const word = wordAt(region, from, row);
        const part = parts[(lastCell - (word >>> cellShift)) >>> 31];
        const to = (bucketOf(part, word, column) << 2) | (bit >> 3);
        const rest = (word >>> part.level) | 0;
        fill(part, to, tagAt(region, from), rest, extraAt(region, from), valueAt(region, from));
        part.count++;
      }
    }
  }
  return parts;
}

/** True if `visit` is for every print of a region, which it gets in hand at `at`, and by its slot. */
export function everyPrint(region: Region, at: number, visit: (slot: number) => boolean): boolean {
  for (let row = 0; row <= region.rowMask; row++) {
    for (let column = 0; column < region.columns; column++) {
      const first = bucketOf(region, row, column) << 2;
      for (let slot = first; slot < first + BUCKET_SLOTS; slot++) {
        const tag = tagAt(region, slot);
        if (tag === 0) continue;
        setPrint(region.shape, at, tag, extraAt(region, slot), wordAt(region, slot, row), column);
        if (!visit(slot)) return false;
      }
    }
  }
  return true;
}

/** A region of fewer rows that is at most 60% full, or undefined if the prints do not fit one. */
export function shrunk(region: Region): Region | undefined {
  const { start, end, columns, count } = region;
  let level = 0;
  while (count > 0.6 * BUCKET_SLOTS * (columns << level)) level++;
  const small = emptyLike(region, { start, end, level });
  const fits = everyPrint(region, MOVING, (slot) => {
    const value = valueAt(region, slot);
    return put(small, MOVING, value) || putByKicks(small, MOVING, value);
  });
  return fits ? small : undefined;
}
