// When a filter stops keeping its promise. This goes by set cells and not by a count of adds, so it
// holds through repeats, deletes, unions and saving, with nothing extra to store.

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
  // Twice the odds rather than twice the rate, which a filter made for 0.5 would never reach.
  const worstRate = (2 * errorRate) / (1 + errorRate);
  const growth = worstRate / predictErrorRate(layout, capacity);
  // Within capacity the count's variance is under an eighth of the cells. Seven standard
  // deviations above the mean, chance plays no part.
  const beyondChance = Math.min(atCapacity + 7 * Math.sqrt(cells / 8), capacity * layout.hashes);
  return Math.ceil(Math.max(atCapacity * growth ** (1 / layout.hashes), beyondChance));
}

/** Filters made with the same options share one layout object, and it belongs to no others. */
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
 * How many more cells may be set before the table is full: past its capacity, with its error rate
 * about doubled. Renews `table.room`.
 */
export function cellsLeft(table: Table): number {
  const tracked = table.ceiling - table.room;
  table.ceiling = cellLimit(table.spec);
  table.room = table.ceiling - (Number.isNaN(tracked) ? countSetCells(table) : tracked);
  return table.room;
}

export function fullError({ spec }: Table): FilterFullError {
  return new FilterFullError(spec.capacity ?? 0, spec.errorRate ?? 0);
}
