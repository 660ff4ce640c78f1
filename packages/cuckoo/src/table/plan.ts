import { type Extent, grownExtents, limitOf, type ValueBits, wordCountOf } from "./region.js";
import type { Shape } from "./shape.js";

/** The memory of a table that has grown to this many prints, if each region gets its share. */
export function plannedBytes(shape: Shape, valueBits: ValueBits, prints: number): number {
  const cells = 1 << shape.cellBits;
  const bytesOf = (extent: Extent): number => {
    const held = (prints * (extent.end - extent.start)) / cells;
    const limit = limitOf(shape, extent);
    const bytes = 4 * wordCountOf(shape, valueBits, extent);
    if (held <= limit) return bytes;
    // Past the ceiling there is no such table. This says how far past it is.
    if (extent.end - extent.start === 1 && extent.level === shape.rowBits) {
      return Math.ceil((bytes * held) / limit);
    }
    return grownExtents(shape, extent).reduce((sum, part) => sum + bytesOf(part), 0);
  };
  return bytesOf({ start: 0, end: cells, level: 0 });
}
