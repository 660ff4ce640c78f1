import type { Key } from "@maybeset/core";
import { type MeasuredRate, rateOf } from "./interval.js";
import { type KeySample, sampleOf } from "./key-sample.js";
import {
  type CreateFilter,
  checkedPlan,
  type Measurable,
  type MeasureOptions,
  type Plan,
} from "./plan.js";
import { copiesToFill, lookupsOf, nanosecondsPerKey } from "./timing.js";
import { Trials } from "./trials.js";

/** One row of a comparison. Null stands for what does not apply, such as a time with no keys. */
export interface Measurement {
  /** The number of distinct keys. */
  readonly keys: number;
  readonly byteLength: number;
  /** True for a `Set` that was measured without a heap probe. */
  readonly byteLengthIsEstimate: boolean;
  readonly bitsPerKey: number | null;
  /** The rate asked for: 0 for a `Set`. */
  readonly errorRate: number;
  readonly measured: MeasuredRate;
  /** Added keys that were reported absent, over all seeds. */
  readonly falseNegatives: number;
  readonly nsPerAdd: number | null;
  /** Half of the lookups are of present keys. */
  readonly nsPerLookup: number | null;
  /** For a filter that is built once from all its keys, this is the build time for each key. */
  readonly nsPerBatchAdd: number | null;
  readonly nsPerBatchLookup: number | null;
}

export type Speed = Pick<Measurement, `nsPer${string}` & keyof Measurement>;

export const NO_SPEED: Speed = {
  nsPerAdd: null,
  nsPerLookup: null,
  nsPerBatchAdd: null,
  nsPerBatchLookup: null,
};

interface Accuracy {
  readonly measured: MeasuredRate;
  readonly falseNegatives: number;
  /** The filter that was built with the first seed, holding all the keys. */
  readonly filter: Measurable;
}

function accuracyOf(create: CreateFilter, sample: KeySample, plan: Plan, share: number): Accuracy {
  const { capacity, errorRate, seeds, trialsPerSeed, onProgress } = plan;
  const { keys, distinct } = sample;
  const work = seeds.length * (2 * distinct + trialsPerSeed);
  const trials = new Trials(sample, work / share, onProgress);
  const absent = sample.absentKeys();
  let first: Measurable | undefined;
  let falseNegatives = 0;
  const counts = seeds.map((seed) => {
    const filter = create({ capacity, errorRate, seed }, keys);
    first ??= filter;
    trials.add(filter, keys.values(), distinct);
    falseNegatives += distinct - trials.countPresent(filter, keys.values(), distinct);
    return trials.countPresent(filter, absent, trialsPerSeed);
  });
  const measured = rateOf(counts, trialsPerSeed, errorRate);
  return { measured, falseNegatives, filter: first as Measurable };
}

function addEach(filter: Measurable, keys: readonly Key[]): void {
  for (let i = 0; i < keys.length; i++) filter.add?.(keys[i]);
}

function countPresent(filter: Measurable, keys: readonly Key[]): number {
  let present = 0;
  for (let i = 0; i < keys.length; i++) if (filter.has(keys[i])) present++;
  return present;
}

function speedOf(createFirst: () => Measurable, filled: Measurable, sample: KeySample): Speed {
  const { keys } = sample;
  const copies = copiesToFill(sample, filled.byteLength);
  const lookups = lookupsOf(sample);
  const timeAdds = (fill: typeof addEach): number =>
    nanosecondsPerKey(() => {
      const filters = Array.from({ length: copies }, createFirst);
      return () => {
        for (const filter of filters) fill(filter, keys);
        return copies * keys.length;
      };
    });
  const timeBuilds = (): number =>
    nanosecondsPerKey(() => () => Array.from({ length: copies }, createFirst).length * keys.length);
  const timeLookups = (ask: () => unknown): number =>
    nanosecondsPerKey(() => () => {
      ask();
      return lookups.length;
    });
  return {
    nsPerAdd: filled.add ? timeAdds(addEach) : null,
    nsPerLookup: timeLookups(() => countPresent(filled, lookups)),
    nsPerBatchAdd: filled.addBatch
      ? timeAdds((filter) => filter.addBatch?.(keys))
      : filled.add
        ? null
        : timeBuilds(),
    nsPerBatchLookup: filled.hasBatch ? timeLookups(() => filled.hasBatch?.(lookups)) : null,
  };
}

/** A filter's memory, error rate and speed once it holds these keys. */
export function measureFilter(
  create: CreateFilter,
  keys: KeySample | Iterable<Key>,
  options: MeasureOptions,
): Measurement {
  const sample = sampleOf(keys);
  const plan = checkedPlan(sample, options);
  const { capacity, errorRate, seeds } = plan;
  const { distinct } = sample;
  const { measured, falseNegatives, filter } = accuracyOf(create, sample, plan, 0.7);
  const createFirst = (): Measurable =>
    create({ capacity, errorRate, seed: seeds[0] }, sample.keys);
  const speed = distinct > 0 ? speedOf(createFirst, filter, sample) : NO_SPEED;
  plan.onProgress(1);
  return {
    keys: distinct,
    byteLength: filter.byteLength,
    byteLengthIsEstimate: false,
    bitsPerKey: distinct > 0 ? (8 * filter.byteLength) / distinct : null,
    errorRate,
    measured,
    falseNegatives,
    ...speed,
  };
}

/** The error rate and false negatives alone. Nothing is timed, so the result is the same each time. */
export function measureErrorRate(
  create: CreateFilter,
  keys: KeySample | Iterable<Key>,
  options: MeasureOptions,
): MeasuredRate & { readonly falseNegatives: number } {
  const sample = sampleOf(keys);
  const plan = checkedPlan(sample, options);
  const { measured, falseNegatives } = accuracyOf(create, sample, plan, 1);
  plan.onProgress(1);
  return { ...measured, falseNegatives };
}
