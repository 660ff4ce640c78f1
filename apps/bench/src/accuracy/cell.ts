// A filter's error rate at capacity, as a mean over seeds.

import type { Filter, ReadonlyFilter } from "@maybeset/core";
import { createHasher } from "@maybeset/core/internal";
import { type MeasuredRate, rateOf } from "@maybeset/measure";
import { kind as standard } from "@maybeset/standard";
import type { Kind } from "@maybeset/variants";
import { addKeys, countPresent, hashKeys, type KeyKind } from "./keys.js";

/**
 * A rate breaks the promise when it is this many standard errors above it. Filters that were right
 * on the mark in all of 300 checks would fail one run in a hundred by chance.
 */
export const STANDARD_ERRORS = 4;

export interface Cell {
  readonly kind: KeyKind;
  readonly keys: number;
  readonly errorRate: number;
  /** Lookups of absent keys, over all seeds. */
  readonly trials: number;
  readonly seeds: number;
  readonly firstSeed?: number;
  /** Default: `keys`. */
  readonly capacity?: number;
  /** Default: the standard filter. */
  readonly variant?: Kind;
  readonly secret?: Uint8Array;
}

export interface CellResult extends Cell {
  readonly measured: MeasuredRate;
  readonly falseNegatives: number;
}

function filterOf(cell: Cell, seed: number): ReadonlyFilter {
  const { kind, keys, errorRate, capacity = keys, variant = standard, secret } = cell;
  const options = {
    capacity,
    errorRate,
    seed,
    secret,
    whenFull: "degrade",
    windowMs: 1e9,
  } as const;
  if (!variant.can.add) return variant.from(hashKeys(kind, keys, createHasher(options)), options);
  const filter = variant.create(options) as Filter;
  addKeys(filter, kind, 0, keys);
  return filter;
}

export function measureCell(cell: Cell): CellResult {
  const { kind, keys, errorRate, seeds, firstSeed = 0 } = cell;
  const trialsPerSeed = Math.ceil(cell.trials / seeds);
  let falseNegatives = 0;
  const counts = Array.from({ length: seeds }, (_, i) => {
    const filter = filterOf(cell, firstSeed + i);
    if (i === 0) falseNegatives = keys - countPresent(filter, kind, 0, keys);
    return countPresent(filter, kind, keys, trialsPerSeed);
  });
  const measured = rateOf(counts, trialsPerSeed, errorRate, STANDARD_ERRORS);
  return { ...cell, measured, falseNegatives };
}

export function keepsPromise(result: Pick<CellResult, "measured" | "falseNegatives">): boolean {
  return result.measured.verdict !== "broken" && result.falseNegatives === 0;
}

/** Cells of one error rate taken together, which shows a smaller excess than any one of them can. */
export function pool(results: CellResult[]): Pick<CellResult, "measured" | "falseNegatives"> {
  // Scaled to the fewest trials, since rounding up to whole seeds gives each cell a few more.
  const trials = Math.min(...results.map(({ measured }) => measured.trials));
  const counts = results.map(({ measured }) => measured.rate * trials);
  return {
    measured: rateOf(counts, trials, results[0].errorRate, STANDARD_ERRORS),
    falseNegatives: results.reduce((sum, { falseNegatives }) => sum + falseNegatives, 0),
  };
}
