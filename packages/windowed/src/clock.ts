// Keeps the filter in step with its clock. Keys expire as time advances, but are not lost if the
// clock is wrong.

import { sliceOf } from "./options.js";
import * as stamping from "./stamps.js";
import { clearWindow, sweepRegion, type Window } from "./window.js";

const { stampAll, WINDOW_SLICES } = stamping;

/** How many bytes of the table one call sweeps for expired keys. It takes about a millisecond. */
const SWEEP_BYTES = 2 ** 20;

/** Moves the filter's time on to a later slice, so that the oldest keys expire. */
export function advanceTo(window: Window, slice: number): void {
  if (window.present > 0) {
    const leaving = Math.min(slice - window.slice, WINDOW_SLICES + 1);
    for (let i = 0; i < leaving; i++) {
      const stamp = (window.slice - WINDOW_SLICES + i) & 15;
      window.present -= window.byStamp[stamp];
      window.byStamp[stamp] = 0;
    }
    if (window.present === 0) clearWindow(window);
    // A sweep in progress is not restarted. If it were, a rarely used filter would never sweep its
    // last regions.
    else window.sweepCursor = Math.max(window.sweepCursor, 0);
  }
  window.slice = slice;
  if (window.setBackFrom !== undefined && slice >= window.setBackFrom) {
    window.setBackFrom = undefined;
  }
}

/** Sets the filter's time to any slice, and treats every present key as added in that slice. */
function renewAll(window: Window, slice: number): void {
  // Work on a copy of the table, because a save in progress has already written the old time.
  window.table = window.table.clone();
  for (const region of window.table.regions()) sweepRegion(window, region);
  for (const region of window.table.regions()) stampAll(region, slice);
  window.byStamp.fill(0);
  window.byStamp[slice & 15] = window.present;
  window.slice = slice;
  window.sweepCursor = -1;
}

/** In workerd, `Date.now()` is 0 until the first request, and the real date from then on. */
const hasJustStarted = (window: Window, time: number): boolean =>
  window.slice === 0 && time > Date.UTC(2000) && Math.abs(time - Date.now()) < 60_000;

/**
 * Handles a clock reading that falls in another slice than the filter's.
 *
 * - If the clock is behind by at most a window, the filter waits for it, so that no key reappears
 *   or expires early.
 * - If it is further behind, this clock or an earlier one is wrong, and the keys' ages are unknown.
 *   The filter adopts the clock's time and keeps every key for one more window.
 * - If the clock later jumps forward again, the keys are renewed as of the time that the filter had
 *   reached before it was set back.
 */
function followClock(window: Window, time: number, slice: number): void {
  const { slice: from, setBackFrom } = window;
  if (slice < from - WINDOW_SLICES) {
    renewAll(window, slice);
    window.setBackFrom = Math.max(from, setBackFrom ?? from);
  } else if (slice > from) {
    const isJump = slice > from + WINDOW_SLICES;
    if (hasJustStarted(window, time)) renewAll(window, slice);
    else if (isJump && setBackFrom !== undefined && slice >= setBackFrom) {
      renewAll(window, setBackFrom);
    }
    advanceTo(window, slice);
  }
}

/** Sweeps the next few regions, so that no one call has to wait for them all. */
function sweepSome(window: Window): void {
  for (let bytes = 0; window.sweepCursor >= 0 && bytes < SWEEP_BYTES; ) {
    const region = window.table.regionOfCell(window.sweepCursor);
    window.sweepCursor = region.end < 1 << window.shape.cellBits ? region.end : -1;
    if (region.epoch >= window.slice - WINDOW_SLICES) continue;
    sweepRegion(window, region);
    bytes += region.words.byteLength;
  }
}

/**
 * Reads the clock and updates the filter. The clock is the user's code, so this must not be called
 * between hashing a key and probing for it.
 */
export function tick(window: Window): Window {
  const { now } = window;
  const time = now();
  const slice = sliceOf("now() must return", time, window.windowMs);
  if (slice !== window.slice) followClock(window, time, slice);
  if (window.sweepCursor >= 0) sweepSome(window);
  return window;
}
