// Divides a filter's keys among threads. A share is a range of neighbouring regions. Both buckets
// of a key lie in one region, so each share can be probed and can grow independently. Joined again,
// the shares are exactly the table that one thread would have built from the same keys in the same
// order.

import type { ReadonlyFilter } from "@maybeset/core";
import { contentsOf } from "@maybeset/core/internal";
import type { Counts } from "./counts.js";
import { MAX_CAPACITY } from "./spec.js";
import { type Extent, Region } from "./table/region.js";
import { MAX_CELL_BITS } from "./table/shape.js";
import { CuckooTable } from "./table/table.js";

/** The number of cells in a filter that has the default capacity. */
export const CELLS: number = 2 ** MAX_CELL_BITS;

/** Neighbouring regions, as plain data that can be sent to another thread. */
export type Share = readonly (Extent & { readonly count: number; readonly words: Int32Array })[];

const countsOf = (filter: ReadonlyFilter): Counts => contentsOf(filter, "cuckoo") as Counts;

/**
 * True for a cuckoo filter with the default capacity. A lower capacity could not be enforced,
 * because no thread knows the total number of keys.
 */
export const isDivisible = (filter: ReadonlyFilter): boolean =>
  contentsOf<Counts>(filter, "cuckoo")?.capacity === MAX_CAPACITY;

/** The cells at which up to `count` shares of about one size start, followed by `CELLS`. */
export function shareBounds(filter: ReadonlyFilter, count: number): number[] {
  const starts = countsOf(filter)
    .keys.regions()
    .map(({ start }) => start);
  const nearest = (cell: number): number =>
    starts.reduce((a, b) => (Math.abs(b - cell) < Math.abs(a - cell) ? b : a));
  const bounds = Array.from({ length: count }, (_, i) => nearest((i * CELLS) / count));
  return [...new Set(bounds), CELLS];
}

/**
 * Replaces the regions that overlap cells `from` to `to` with `parts`, and fills any gaps with
 * empty regions.
 */
function replace(counts: Counts, from: number, to: number, parts: Region[]): void {
  const regions = counts.keys.regions();
  const before = regions.filter(({ end }) => end <= from);
  const after = regions.filter(({ start }) => start >= to);
  const gap = (start = 0, end = CELLS): Region[] =>
    start < end ? [new Region(counts.shape, 0, { start, end, level: 0 })] : [];
  counts.keys = new CuckooTable([
    ...before,
    ...gap(before.at(-1)?.end, from),
    ...(parts.length > 0 ? parts : gap(from, to)),
    ...gap(to, after[0]?.start),
    ...after,
  ]);
}

/** Removes and returns the regions between two of `shareBounds`. `putShare` restores their keys. */
export function takeShare(filter: ReadonlyFilter, from: number, to: number): Share {
  const counts = countsOf(filter);
  const taken = counts.keys.regions().filter(({ start }) => start >= from && start < to);
  replace(counts, from, to, []);
  return taken.map(({ start, end, level, count, words }) => ({ start, end, level, count, words }));
}

/** Puts a share into the filter that it came from, or into an empty one with the same options. */
export function putShare(filter: ReadonlyFilter, share: Share): void {
  const counts = countsOf(filter);
  const parts = share.map((part) =>
    Object.assign(new Region(counts.shape, 0, part, part.words), { count: part.count }),
  );
  replace(counts, share[0].start, share[share.length - 1].end, parts);
}
