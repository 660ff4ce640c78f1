// How the filter follows its clock: keys expire as it goes on, and survive when it is wrong.

import { sliceOf } from "./options.js";
import * as stamping from "./stamps.js";
import { clearWindow, sweepRegion, type Window } from "./window.js";

const { stampAll, WINDOW_SLICES } = stamping;

/** How much of the table one call sweeps: a millisecond or so. */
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
    // A sweep that is under way goes on, or with few calls it would never reach the last regions.
    else window.unswept = Math.max(window.unswept, 0);
  }
  window.slice = slice;
  if (window.setBackFrom !== undefined && slice >= window.setBackFrom) {
    window.setBackFrom = undefined;
  }
}

/** Sets the filter's time to any slice, and treats every present key as added in that slice. */
function renewAll(window: Window, slice: number): void {
  // In a copy, since a save that is under way has already written the old time.
  window.table = window.table.clone();
  for (const region of window.table.regions()) sweepRegion(window, region);
  for (const region of window.table.regions()) stampAll(region, slice);
  window.byStamp.fill(0);
  window.byStamp[slice & 15] = window.present;
  window.slice = slice;
  window.unswept = -1;
}

/** In workerd, `Date.now()` is 0 until the first request, and the real date from then on. */
const hasJustStarted = (window: Window, time: number): boolean =>
  window.slice === 0 && time > Date.UTC(2000) && Math.abs(time - Date.now()) < 60_000;

/**
 * A clock that is a little behind the filter is waited for, so that no key returns or leaves early.
 * If it is over a window behind, either it or an earlier clock is wrong, and the keys' ages are
 * unknown. The filter then takes the clock's time, and keeps its keys for one more window. If the
 * clock later jumps forward again, the keys go back with it to the time that the filter had left.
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
  for (let bytes = 0; window.unswept >= 0 && bytes < SWEEP_BYTES; ) {
    const region = window.table.regionOfCell(window.unswept);
    window.unswept = region.end < 1 << window.shape.cellBits ? region.end : -1;
    if (region.epoch >= window.slice - WINDOW_SLICES) continue;
    sweepRegion(window, region);
    bytes += region.words.byteLength;
  }
}

/** Reads the clock. That is the user's code, so it must not run between hashing a key and probing. */
export function tick(window: Window): Window {
  const { now } = window;
  const time = now();
  const slice = sliceOf("now() must return", time, window.windowMs);
  if (slice !== window.slice) followClock(window, time, slice);
  if (window.unswept >= 0) sweepSome(window);
  return window;
}
