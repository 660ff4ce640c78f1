// When a filter stops keeping its promise. This goes by set cells and not by a count of adds, so it
// holds through repeats, deletes, unions and saving, with nothing extra to store.

import { FilterFullError } from "./errors.js";
import { countFullCounters, countSetCells } from "./estimates.js";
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

function limitOf({ layout, capacity, errorRate }: Spec): number {
  if (capacity === undefined || errorRate === undefined) return positionCount(layout);
  let limit = limits.get(layout);
  if (limit === undefined) {
    limit = setCellLimit(layout, capacity, errorRate);
    limits.set(layout, limit);
  }
  return limit;
}

function setCells(table: Table): number {
  const tracked = table.ceiling - table.room;
  if (table.sharing) {
    // A shared table tracks only what this thread has set since it last reported.
    const unreported = tracked || 0;
    table.reported += unreported;
    return Number(Atomics.add(table.sharing.tally, 0, BigInt(unreported))) + unreported;
  }
  if (!Number.isNaN(tracked)) return tracked;
  // A full counter outlives its keys, and deleted keys must not count. With no history to go by,
  // any of them may have.
  return countSetCells(table) - (table.cell.bits === 4 ? countFullCounters(table) : 0);
}

/** How many more cells may be set before the table is full. Renews `table.room`. */
export function cellsLeft(table: Table): number {
  table.limit ??= limitOf(table.spec);
  const { limit } = table;
  const left = limit - setCells(table);
  // Threads report often, so that little goes uncounted even if one stops without a word.
  table.room = table.sharing
    ? Math.min(left, Math.floor(Math.min(limit / 1024, table.reported / 256)))
    : left;
  table.ceiling = table.sharing ? table.room : limit;
  return left;
}

/** True once the table is past its capacity and its error rate has about doubled. */
export function isFull(table: Table): boolean {
  return cellsLeft(table) < 0;
}

/** True if a new key must be refused. Only worth asking once `table.room` is negative. */
export function refusesNewKeys(table: Table): boolean {
  return isFull(table) && table.spec.whenFull === "throw";
}

export function fullError({ spec }: Table): FilterFullError {
  return new FilterFullError(spec.capacity ?? 0, spec.errorRate ?? 0);
}
