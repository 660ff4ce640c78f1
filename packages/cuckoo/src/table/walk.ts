import { setFingerprint } from "./fingerprints.js";
import type { Region } from "./region.js";
import { BUCKET_SLOTS } from "./shape.js";
import { slots } from "./slots.js";

const { bucketOf, extraAt, tagAt, wordAt } = slots;

/**
 * Writes each of a region's fingerprints in turn to index `at` of `fingerprints`, and calls `visit`
 * with its slot. Stops and returns false as soon as `visit` does.
 */
export function everyFingerprint(
  region: Region,
  at: number,
  visit: (slot: number) => boolean,
): boolean {
  for (let row = 0; row <= region.rowMask; row++) {
    for (let column = 0; column < region.columns; column++) {
      const first = bucketOf(region, row, column) << 2;
      for (let slot = first; slot < first + BUCKET_SLOTS; slot++) {
        const tag = tagAt(region, slot);
        if (tag === 0) continue;
        setFingerprint(
          region.shape,
          at,
          tag,
          extraAt(region, slot),
          wordAt(region, slot, row),
          column,
        );
        if (!visit(slot)) return false;
      }
    }
  }
  return true;
}
