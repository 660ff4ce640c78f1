// One kind's row and curve.

import type { Key, ReadonlyFilter } from "@maybeset/core";
import {
  type KeySample,
  type LoadPoint,
  measureFilter,
  measureLoad,
  rateOf,
} from "@maybeset/measure";
import { type AnyKind, creatorOf } from "@maybeset/variants";
import { countOf, FEWEST_FOR_A_RATE } from "../figures.js";
import { optionsFor } from "../sizing.js";
import type { Comparison, Figures, Point } from "./comparison.js";
import { isFull, Turnover } from "./turnover.js";

/** The comparison so far, and what is needed to measure one more kind for it. */
export interface Context extends Comparison {
  readonly sample: KeySample;
  onProgress(fraction: number): void;
}

const STEPS = 16;

/** Enough lookups to expect this many false positives, within what someone will wait for. */
function trialsFor({ sizing, sample }: Context, falsePositives: number, most: number): number {
  // Very long keys take longer to hash, so they get fewer lookups.
  const cost = Math.max(1, sample.meanLength / 128);
  // A rate that even the most would not show gets only a bound, and so a fifth of the time.
  const share = most * sizing.errorRate < FEWEST_FOR_A_RATE ? 0.2 : 1;
  return Math.ceil(Math.min(falsePositives / sizing.errorRate, (share * most) / cost));
}

/** Small filters differ much from seed to seed, and are quick to fill many times. */
function seedsFor(keys: number): number {
  return Math.min(Math.ceil(200_000 / keys), 200);
}

function refusal({ sizing }: Context): string {
  return `Its capacity of ${countOf(sizing.capacity, "key")} is a ceiling, so it threw FilterFullError.`;
}

/** The figures of a filter that has been given the sample's keys. */
export function measureAdding(kind: AnyKind, context: Context): Figures | string {
  const { sample, sizing, onProgress } = context;
  const { capacity, errorRate } = sizing;
  // A kind that is told no capacity is not told the measurement's either.
  const create = creatorOf(kind, {
    capacity: undefined,
    ...optionsFor(kind, sizing),
    whenFull: "degrade",
    now: () => 0,
  });
  const plan = kind.plan(optionsFor(kind, sizing), sample.distinct);
  try {
    const measurement = measureFilter(create, sample, {
      capacity,
      errorRate,
      seeds: seedsFor(Math.max(sample.distinct, capacity)),
      trials: trialsFor(context, 2500, 1_000_000),
      onProgress,
    });
    return { ...measurement, expectedRate: plan.errorRate, plannedBytes: plan.byteLength };
  } catch (error) {
    if (!isFull(error)) throw error;
    return refusal(context);
  }
}

/** The points that the filters reached without refusing a key, and the first seed's filter. */
function load(
  kind: AnyKind,
  context: Context,
): { points: LoadPoint[]; first: Turnover; refused: boolean } {
  const { sample, sizing, workload, maxLoad, onProgress } = context;
  const { capacity, errorRate } = sizing;
  const runs: Turnover[] = [];
  const create = ({ seed }: { seed: number }): Turnover => {
    const run = new Turnover(
      kind,
      { ...optionsFor(kind, sizing), seed },
      workload,
      sample.distinct,
    );
    runs.push(run);
    return run;
  };
  const all = measureLoad(create, sample, {
    capacity,
    errorRate,
    maxLoad,
    steps: STEPS,
    // A chart needs less precision than a table.
    seeds: seedsFor(2 * maxLoad * capacity),
    trials: trialsFor(context, 300, 60_000),
    onProgress,
  });
  const points = all.filter(({ keys }) => runs.every(({ fullAt }) => keys <= fullAt));
  return { points, first: runs[0], refused: points.length < all.length };
}

/** The numbers of keys at which every curve has its points. */
export function stepsOf({ sizing, maxLoad }: Comparison): number[] {
  const at = (step: number): number => Math.ceil((sizing.capacity * maxLoad * (step + 1)) / STEPS);
  return [...new Set(Array.from({ length: STEPS }, (_, step) => at(step)))];
}

/** A filter as it fills, beside its plan. One that takes no keys has only a plan for each size. */
export function measureFilling(kind: AnyKind, context: Context): Point[] {
  const points = kind.can.add
    ? load(kind, context).points
    : stepsOf(context).map((keys) => ({ keys }));
  return points.map((point) => {
    const { errorRate, byteLength } = kind.plan(optionsFor(kind, context.sizing), point.keys);
    return { ...point, expectedRate: errorRate, expectedBytes: byteLength };
  });
}

function countPresent(filter: ReadonlyFilter, keys: readonly Key[]): number {
  return keys.reduce<number>((count, key) => count + Number(filter.has(key)), 0);
}

/** A filter while keys come and go. The sample's own come first, so in the end they have all left. */
export function measureTurnover(
  kind: AnyKind,
  context: Context,
): { row: Figures | string; curve: Point[] } {
  if (!kind.can.add)
    return { row: "It takes no changes: it would have to be built anew.", curve: [] };
  const { points, first, refused } = load(kind, context);
  const curve = points.map((point) => ({
    ...point,
    expectedRate: point.estimatedErrorRate ?? undefined,
    expectedBytes: point.byteLength,
  }));
  if (refused) return { row: refusal(context), curve };
  const { byteLength, measured, expectedRate } = curve[curve.length - 1];
  const { keys, distinct } = context.sample;
  const { filter, live } = first;
  const row = {
    byteLength,
    bitsPerKey: (8 * byteLength) / live.length,
    measured,
    expectedRate,
    falseNegatives: live.length - countPresent(filter, live),
    lingering: rateOf([countPresent(filter, keys)], distinct, context.sizing.errorRate),
  };
  return { row, curve };
}
