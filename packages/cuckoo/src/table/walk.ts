import { setPrint } from "./prints.js";
import type { Region } from "./region.js";
import { BUCKET_SLOTS } from "./shape.js";
import { slots } from "./slots.js";

const { bucketOf, extraAt, tagAt, wordAt } = slots;

/** Puts each print of a region in hand at `at`, and visits its slot, until a visit returns false. */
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
