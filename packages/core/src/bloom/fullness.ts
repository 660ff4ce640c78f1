// Decides when a filter is full, which means past its capacity with its error rate about doubled.
// The test counts set cells and not calls to `add`. It therefore stays right after repeated keys,
// deletes, unions and saving, and nothing extra has to be stored.

import { FilterFullError } from "../errors.js";
import { countSetCells } from "./estimates.js";
import { type Layout, positionCount } from "./layout.js";
import { predictErrorRate, predictFill } from "./rate.js";
import type { Spec } from "./spec.js";
import type { Table } from "./table.js";

/** The most cells that may be set in a filter that is not full. */
export function setCellLimit(layout: Layout, capacity: number, errorRate: number): number {
  const cells = positionCount(layout);
  const atCapacity = cells * predictFill(layout, capacity);
  // The limit doubles the odds and not the rate, because a filter made for 0.5 never reaches a rate
  // of 1.
  const worstRate = (2 * errorRate) / (1 + errorRate);
  const growth = worstRate / predictErrorRate(layout, capacity);
  // A filter within its capacity must never be found full by chance. The variance of its number of
  // set cells is under an eighth of all cells, so the limit is at least seven standard deviations
  // above the mean.
  const statisticalBound = Math.min(
    atCapacity + 7 * Math.sqrt(cells / 8),
    capacity * layout.hashes,
  );
  return Math.ceil(Math.max(atCapacity * growth ** (1 / layout.hashes), statisticalBound));
}

/**
 * Caches the limit by layout object. `sizeLayout` returns a separate object for each capacity and
 * error rate, so the object identifies both.
 */
const limits = new WeakMap<Layout, number>();

/** The most cells that may be set in a table that is not full. */
export function cellLimit({ layout, capacity, errorRate }: Spec): number {
  if (capacity === undefined || errorRate === undefined) return positionCount(layout);
  let limit = limits.get(layout);
  if (limit === undefined) {
    limit = setCellLimit(layout, capacity, errorRate);
    limits.set(layout, limit);
  }
  return limit;
}

/**
 * Returns how many more cells may be set before the table is full, and stores that in
 * `table.headroom`. The cells are counted only if their number is not known yet.
 */
export function cellsLeft(table: Table): number {
  const tracked = table.ceiling - table.headroom;
  table.ceiling = cellLimit(table.spec);
  table.headroom = table.ceiling - (Number.isNaN(tracked) ? countSetCells(table) : tracked);
  return table.headroom;
}

export function fullError({ spec }: Table): FilterFullError {
  return new FilterFullError(spec.capacity ?? 0, spec.errorRate ?? 0);
}
