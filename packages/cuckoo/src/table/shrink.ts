import { MOVING } from "./fingerprints.js";
import { putByKicks } from "./kicks.js";
import type { Region } from "./region.js";
import { BUCKET_SLOTS } from "./shape.js";
import { slots } from "./slots.js";
import { everyFingerprint } from "./walk.js";

const { put, valueAt } = slots;

/**
 * Returns a copy with fewer rows that is at most 60% full, or undefined if the fingerprints do not
 * fit.
 */
export function shrunk(region: Region): Region | undefined {
  const { start, end, columns, count } = region;
  let level = 0;
  while (count > 0.6 * BUCKET_SLOTS * (columns << level)) level++;
  const small = region.emptyAt({ start, end, level });
  const fits = everyFingerprint(region, MOVING, (slot) => {
    const value = valueAt(region, slot);
    return put(small, MOVING, value) || putByKicks(small, MOVING, value);
  });
  return fits ? small : undefined;
}
