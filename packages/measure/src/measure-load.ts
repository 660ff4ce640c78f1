import type { Key } from "@maybeset/core";
import { checkOptions, checkWhole, typeError } from "@maybeset/core/internal";
import { type MeasuredRate, rateOf } from "./interval.js";
import { type KeySample, sampleOf } from "./key-sample.js";
import { type CreateFilter, type MeasureOptions, OPTION_NAMES, planOf } from "./plan.js";
import { Trials } from "./trials.js";

export interface MeasureLoadOptions extends MeasureOptions {
  /** The final number of keys, as a whole multiple of the capacity. Default 4. */
  maxLoad?: number | undefined;
  /** How many equal steps are measured on the way there. `trials` applies to each. Default 16. */
  steps?: number | undefined;
}

export interface LoadPoint {
  /** How many distinct keys have been added. */
  readonly keys: number;
  /** `keys / capacity`. */
  readonly load: number;
  /** The size of the filter that was built with the first seed. */
  readonly byteLength: number;
  readonly measured: MeasuredRate;
  /** What the filters' own `estimatedErrorRate()` said, as a mean over seeds. */
  readonly estimatedErrorRate: number | null;
}

function* chain(first: Iterable<Key>, second: Iterator<Key>): Generator<Key> {
  yield* first;
  for (;;) yield second.next().value;
}

/**
 * Error rate and memory as a filter fills, to its capacity and beyond. When the keys run out, it
 * goes on with others like them. Make the filter with `whenFull: "degrade"`, or it will throw.
 */
export function measureLoad(
  create: CreateFilter,
  keys: KeySample | Iterable<Key>,
  options: MeasureLoadOptions,
): LoadPoint[] {
  checkOptions(options, [...OPTION_NAMES, "maxLoad", "steps"]);
  const maxLoad = checkWhole("maxLoad", options.maxLoad ?? 4, 1, 1_000_000);
  const steps = checkWhole("steps", options.steps ?? 16, 1, 1000);
  const sample = sampleOf(keys);
  // Planned as for twice the points, since a chart needs less precision than a table.
  const plan = planOf(sample, options, 2 * maxLoad, 2 * steps);
  const { capacity, errorRate, seeds, trialsPerSeed, onProgress } = plan;
  const sizeAt = (step: number): number => Math.ceil((capacity * maxLoad * (step + 1)) / steps);
  const sizes = [...new Set(Array.from({ length: steps }, (_, step) => sizeAt(step)))];
  const points = sizes.map((size) => ({ size, byteLength: 0, counts: [] as number[], sum: 0 }));

  const work = seeds.length * (capacity * maxLoad + sizes.length * trialsPerSeed);
  const trials = new Trials(sample, work, onProgress);
  // One generator supplies both the added keys and the trials, so that no key is used for both.
  const absent = sample.absentKeys();
  for (const seed of seeds) {
    const filter = create({ capacity, errorRate, seed }, []);
    if (!filter.add) throw typeError("measureLoad needs a filter that has add");
    const filling = chain(sample.keys, absent);
    let added = 0;
    for (const point of points) {
      trials.add(filter, filling, point.size - added);
      added = point.size;
      point.byteLength ||= filter.byteLength;
      point.counts.push(trials.countPresent(filter, absent, trialsPerSeed));
      point.sum += filter.estimatedErrorRate?.() ?? Number.NaN;
    }
  }
  onProgress(1);
  return points.map(({ size, byteLength, counts, sum }) => ({
    keys: size,
    load: size / capacity,
    byteLength,
    measured: rateOf(counts, trialsPerSeed, errorRate),
    estimatedErrorRate: Number.isNaN(sum) ? null : sum / seeds.length,
  }));
}
