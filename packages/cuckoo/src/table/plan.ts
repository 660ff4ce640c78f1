import { type Extent, grownExtents, limitOf, type ValueBits, wordCountOf } from "./region.js";
import type { Shape } from "./shape.js";

/** The bytes that a table takes once it has grown to this many evenly spread fingerprints. */
export function plannedBytes(shape: Shape, valueBits: ValueBits, fingerprints: number): number {
  const cells = 1 << shape.cellBits;
  const bytesOf = (extent: Extent): number => {
    const held = (fingerprints * (extent.end - extent.start)) / cells;
    const limit = limitOf(shape, extent);
    const bytes = 4 * wordCountOf(shape, valueBits, extent);
    if (held <= limit) return bytes;
    // A table cannot grow past its ceiling. Extrapolate, so that a plan shows how far over it is.
    if (extent.end - extent.start === 1 && extent.level === shape.rowBits) {
      return Math.ceil((bytes * held) / limit);
    }
    return grownExtents(shape, extent).reduce((sum, part) => sum + bytesOf(part), 0);
  };
  return bytesOf({ start: 0, end: cells, level: 0 });
}
