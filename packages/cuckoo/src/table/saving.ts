// A table in a file: a section for each region, which is its words as they lie in memory.

import { damaged, isWholeIn, type LazySection, PIECE_BYTES } from "@maybeset/core/internal";
import { Region, type ValueBits, wordCountOf } from "./region.js";
import { BUCKET_SLOTS, RESERVE_LEVELS, type Shape, SPLIT_LEVEL } from "./shape.js";
import { slots } from "./slots.js";
import { Table } from "./table.js";

const { countBytes, zeroBytes } = slots;

/**
 * Keys may be added while a save is under way. A region that has been replaced since still has its
 * earlier keys, and one that has not is read in one go, so that no kick can slip a key past the save.
 */
export const sectionsOf = (table: Table): LazySection[] =>
  table.regions().map(({ words }) => ({
    length: words.length,
    read: () => (words.byteLength > PIECE_BYTES ? words.slice() : words),
  }));

function countPrints({ view, bucketBytes, bucketsEnd }: Region): number {
  let count = 0;
  for (let bucket = 0; bucket < bucketsEnd; bucket += bucketBytes) {
    count += BUCKET_SLOTS - countBytes(zeroBytes(view.getInt32(bucket, true)));
  }
  return count;
}

/** Takes the sections of one table off the front of the list. */
export function takeTable(sections: Int32Array[], shape: Shape, valueBits: ValueBits): Table {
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
    region.count = countPrints(region);
    regions.push(region);
    start = extent.end;
  }
  return new Table(regions);
}
