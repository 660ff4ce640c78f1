// Comparing and merging two filters. The other filter may come from a second copy of this package,
// which has its own scratch space for fingerprints. So its table is only walked, and never probed.

import { everyFingerprint, slots, specDifference } from "@maybeset/cuckoo/internal";
import { advanceTo } from "./clock.js";
import { sliceAt, WINDOW_SLICES } from "./stamps.js";
import { ceilingError, copyWindow, insert, type Window, writableRegion } from "./window.js";

const { find, setValue } = slots;

/**
 * Describes how two filters differ, in words that can follow "different" in an error message.
 * Returns undefined if they can be merged.
 */
export function windowDifference(a: Window, b: Window): string | undefined {
  if (a.windowMs === b.windowMs) return specDifference(a, b);
  return `windows, ${a.windowMs} ms and ${b.windowMs} ms`;
}

/**
 * Calls `visit` for each key that is present in the slice `now`, until it returns false. `visit`
 * receives the slice of the key's last add, and the key's fingerprint is at index 0 of
 * `fingerprints`.
 */
function everyKey({ table }: Window, now: number, visit: (slice: number) => boolean): boolean {
  return table.regions().every((region) =>
    everyFingerprint(region, 0, (slot) => {
      const slice = sliceAt(region, slot);
      return slice < now - WINDOW_SLICES || visit(slice);
    }),
  );
}

export function sameKeys(mine: Window, theirs: Window): boolean {
  const isMine = (slice: number): boolean => {
    const region = mine.table.regionOf(0);
    const slot = find(region, 0);
    return slot >= 0 && sliceAt(region, slot) === slice && slice >= mine.slice - WINDOW_SLICES;
  };
  return mine.present === theirs.present && everyKey(theirs, theirs.slice, isMine);
}

/**
 * Adds the fingerprint at index 0 as of `slice`, unless the filter already has it from a later
 * slice.
 */
function addAsOf(window: Window, slice: number): void {
  const region = writableRegion(window, 0);
  const slot = find(region, 0);
  const held = slot < 0 ? Number.NEGATIVE_INFINITY : sliceAt(region, slot);
  if (held >= slice) return;
  if (slot < 0) insert(window, region, 0, slice & 15);
  else setValue(region, slot, slice & 15);
  window.byStamp[slice & 15]++;
  if (held < window.slice - WINDOW_SLICES) window.present++;
  else window.byStamp[held & 15]--;
}

/** The limits are those of `isFull`, but a union may reach them exactly. */
const isOverfull = ({ present, byStamp, slice, capacity }: Window): boolean =>
  present - byStamp[(slice - WINDOW_SLICES) & 15] > capacity || present > 2 * capacity;

/** The keys of both, each as of its latest add, at the later of the two filters' times. */
export function unionOf(mine: Window, theirs: Window): Window {
  const union = copyWindow(mine);
  if (theirs.present === 0) return union;
  if (theirs.slice > union.slice) advanceTo(union, theirs.slice);
  union.setBackFrom ??= theirs.setBackFrom;
  everyKey(theirs, union.slice, (slice) => {
    addAsOf(union, slice);
    if (isOverfull(union)) throw ceilingError(union);
    return true;
  });
  return union;
}
