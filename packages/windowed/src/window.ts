// The contents of a windowed filter: each fingerprint once, with the time of its last add.

import { FilterFullError, type Hasher } from "@maybeset/core/internal";
import {
  CuckooTable,
  crowdedError,
  MAX_CAPACITY,
  type Region,
  type Shape,
  slots,
} from "@maybeset/cuckoo/internal";
import type { WindowSpec } from "./options.js";
import * as stamping from "./stamps.js";

const { find, setValue, valueAt } = slots;
const { STAMPS, sliceAt, sweep, WINDOW_SLICES } = stamping;

export class Window implements WindowSpec {
  readonly hasher: Hasher;
  readonly capacity: number;
  readonly errorRate: number;
  readonly shape: Shape;
  readonly windowMs: number;
  readonly now: () => number;
  table: CuckooTable;
  /** The filter's time: the latest slice that its clock has shown since it was last set back. */
  slice: number = Number.NEGATIVE_INFINITY;
  /**
   * The slice that the filter had reached when its clock was set far back. Cleared when the clock
   * catches up.
   */
  setBackFrom: number | undefined = undefined;
  /** How many keys are present: in all, and by their stamps. The table may hold expired ones too. */
  present = 0;
  readonly byStamp: Float64Array = new Float64Array(STAMPS);
  /** The cell at which the sweep for expired keys continues, or -1 if no sweep is in progress. */
  sweepCursor = -1;

  constructor(spec: WindowSpec, table: CuckooTable = CuckooTable.empty(spec.shape, 4)) {
    this.hasher = spec.hasher;
    this.capacity = spec.capacity;
    this.errorRate = spec.errorRate;
    this.shape = spec.shape;
    this.windowMs = spec.windowMs;
    this.now = spec.now;
    this.table = table;
  }
}

export function copyWindow(window: Window): Window {
  const { slice, setBackFrom, present, sweepCursor } = window;
  const copy = new Window(window, window.table.clone());
  Object.assign(copy, { slice, setBackFrom, present, sweepCursor });
  copy.byStamp.set(window.byStamp);
  return copy;
}

/** Empties the filter. This also resets `slice`, which must be set again before a key is added. */
export function clearWindow(window: Window): void {
  window.table = CuckooTable.empty(window.shape, 4);
  window.slice = Number.NEGATIVE_INFINITY;
  window.setBackFrom = undefined;
  window.present = 0;
  window.byStamp.fill(0);
  window.sweepCursor = -1;
}

/** Frees the slots of a region's expired keys. The region may be replaced by a smaller one. */
export function sweepRegion(window: Window, region: Region): void {
  window.table.removed(region, sweep(region, window.slice - WINDOW_SLICES));
}

/**
 * `capacity` limits the keys of the last eight slices, since those were added within one window.
 * The slice before them may hold as many again, which the table's headroom allows for.
 */
export function isFull({ present, byStamp, slice, capacity }: Window): boolean {
  if (present < capacity) return false;
  const recent = present - byStamp[(slice - WINDOW_SLICES) & 15];
  return recent >= capacity || present >= 2 * capacity;
}

export function ceilingError({ capacity, errorRate, windowMs }: Window): FilterFullError {
  const advice =
    capacity < MAX_CAPACITY
      ? "make the filter with a higher capacity or with none"
      : "divide them among several filters";
  const cause =
    `it holds its capacity of ${capacity} keys for a window of ${windowMs} ms. ` +
    `Wait for keys to expire, or ${advice}`;
  return new FilterFullError(capacity, errorRate, cause);
}

// In the functions below, `at` is the index of the key's entry in the `fingerprints` array.

/** Whether the key is present at `slice`, which is the filter's current slice or a later one. */
export function hasFingerprint({ table }: Window, at: number, slice: number): boolean {
  const region = table.regionOf(at);
  const slot = find(region, at);
  return slot >= 0 && sliceAt(region, slot) >= slice - WINDOW_SLICES;
}

/**
 * Returns a fingerprint's region. It is swept first if its epoch is too old to stamp the current
 * slice.
 */
export function writableRegion(window: Window, at: number): Region {
  const region = window.table.regionOf(at);
  const sinceEpoch = window.slice - region.epoch;
  if (sinceEpoch < STAMPS && window.present > 0) return region;
  sweepRegion(window, region);
  return window.table.regionOf(at);
}

export function addFingerprint(window: Window, at: number, renews: boolean): boolean {
  const region = writableRegion(window, at);
  const slot = find(region, at);
  const stamp = window.slice & 15;
  const isNew = slot < 0 || sliceAt(region, slot) < window.slice - WINDOW_SLICES;
  if (isNew && isFull(window)) throw ceilingError(window);
  if (!isNew) {
    if (!renews) return false;
    window.byStamp[valueAt(region, slot)]--;
  }
  if (slot >= 0) setValue(region, slot, stamp);
  else insert(window, region, at, stamp);
  window.byStamp[stamp]++;
  if (isNew) window.present++;
  return isNew;
}

export function insert(window: Window, region: Region, at: number, stamp: number): void {
  // Expired keys must not make a region grow.
  if (region.count >= 0.9 * region.limit && region.epoch < window.slice - WINDOW_SLICES) {
    sweepRegion(window, region);
    region = window.table.regionOf(at);
  }
  if (!window.table.insert(region, at, stamp)) throw crowdedError(window);
}
