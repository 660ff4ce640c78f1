// Saves and loads a table. Each region is one section, which holds its words as they lie in memory.

import { damaged, isWholeIn, type LazySection, PIECE_BYTES } from "@maybeset/core/internal";
import { Region, type ValueBits, wordCountOf } from "./region.js";
import { BUCKET_SLOTS, RESERVE_LEVELS, type Shape, SPLIT_LEVEL } from "./shape.js";
import { slots } from "./slots.js";
import { CuckooTable } from "./table.js";

const { countBytes, zeroBytes } = slots;

/**
 * Returns a section for each region. Keys may be added during a save without losing earlier ones. A
 * region that has been replaced in the meantime still holds its old keys. Any other region is
 * copied in one step, so that a kick cannot move a key into a part that has already been written.
 */
export const sectionsOf = (table: CuckooTable): LazySection[] =>
  table.regions().map(({ words }) => ({
    length: words.length,
    read: () => (words.byteLength > PIECE_BYTES ? words.slice() : words),
  }));

function countFingerprints({ view, bucketBytes, bucketsEnd }: Region): number {
  let count = 0;
  for (let bucket = 0; bucket < bucketsEnd; bucket += bucketBytes) {
    count += BUCKET_SLOTS - countBytes(zeroBytes(view.getInt32(bucket, true)));
  }
  return count;
}

/** Builds a table from the sections at the front of the list, and removes them from the list. */
export function readTable(sections: Int32Array[], shape: Shape, valueBits: ValueBits): CuckooTable {
  const cells = 1 << shape.cellBits;
  const regions: Region[] = [];
  for (let start = 0; start < cells; ) {
    const words = sections.shift();
    if (words === undefined) throw damaged("a region is missing");
    const extent = { start, end: words[0], level: words[1] };
    const topLevel = extent.end - start === 1 ? shape.rowBits + RESERVE_LEVELS : SPLIT_LEVEL;
    if (
      !isWholeIn(extent.end, start + 1, cells) ||
      !isWholeIn(extent.level, 0, topLevel) ||
      words.length !== wordCountOf(shape, valueBits, extent)
    ) {
      throw damaged("a region's size is impossible");
    }
    const region = new Region(shape, valueBits, extent, words);
    region.count = countFingerprints(region);
    regions.push(region);
    start = extent.end;
  }
  return new CuckooTable(regions);
}
