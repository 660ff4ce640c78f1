// A scalable filter's error rate and memory on either side of each step of its growth.

import { planLayout, positionCount } from "@maybeset/core";
import { type MeasuredRate, rateOf } from "@maybeset/measure";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { STANDARD_ERRORS } from "./cell.js";
import { addKeys, countPresent } from "./keys.js";

export interface Growth {
  readonly errorRate: number;
  /** It grows from the default capacity of 1,000 to this many keys. */
  readonly keys: number;
  /** Lookups of absent keys at each check, over all seeds. */
  readonly trials: number;
  readonly seeds: number;
}

export interface GrowthCheck {
  /** Of the first seed's filter, as are the memory ratios. */
  readonly keys: number;
  readonly layers: number;
  readonly measured: MeasuredRate;
  /** The mean of the filters' own estimates, which reach rates too low to measure. */
  readonly estimated: number;
  /** Memory over that of a standard filter for as many keys. */
  readonly memoryRatio: number;
  /** The same one new key later, with one more layer. Undefined at the last check. */
  readonly grownMemoryRatio: number | undefined;
  readonly falseNegatives: number;
}

/** Absent keys are numbered from here. */
const ABSENT = 1e10;

/** Checks one filter each time its layers are full, when its rate is at its worst, and at the end. */
function follow({ errorRate, keys }: Growth, seed: number, trials: number) {
  const filter = new ScalableBloomFilter({ errorRate, seed });
  let added = 0;
  let fresh = 0;
  const addUntil = (target: number): void => {
    while (fresh < target && added < keys) {
      const count = Math.min(target - fresh, keys - added);
      fresh += addKeys(filter, "sequential", added, count);
      added += count;
    }
  };
  const memoryRatio = (): number =>
    (8 * filter.byteLength) / positionCount(planLayout({ capacity: added, errorRate }));

  const checks = [];
  while (added < keys) {
    addUntil(filter.capacity);
    const check = {
      keys: added,
      layers: filter.layerCount,
      falsePositives: countPresent(filter, "sequential", ABSENT, trials),
      falseNegatives: seed === 0 ? added - countPresent(filter, "sequential", 0, added) : 0,
      estimated: filter.estimatedErrorRate(),
      memoryRatio: memoryRatio(),
    };
    addUntil(fresh + 1);
    const grownMemoryRatio = filter.layerCount > check.layers ? memoryRatio() : undefined;
    checks.push({ ...check, grownMemoryRatio });
  }
  return checks;
}

export function measureGrowth(growth: Growth): GrowthCheck[] {
  const { errorRate, seeds } = growth;
  const trials = Math.ceil(growth.trials / seeds);
  const runs = Array.from({ length: seeds }, (_, seed) => follow(growth, seed, trials));
  return runs[0].map(({ falsePositives: _, ...first }, i) => {
    const checks = runs.flatMap((run) => run[i] ?? []);
    const counts = checks.map(({ falsePositives }) => falsePositives);
    return {
      ...first,
      measured: rateOf(counts, trials, errorRate, STANDARD_ERRORS),
      estimated: checks.reduce((sum, { estimated }) => sum + estimated, 0) / checks.length,
    };
  });
}

/** The rate always; the memory at 1% and below: 4.5 times at most, and 2.25 just before it grows. */
export function growthKeepsPromise(errorRate: number, check: GrowthCheck): boolean {
  const { measured, estimated, falseNegatives, memoryRatio, grownMemoryRatio } = check;
  const isSmall =
    grownMemoryRatio === undefined
      ? memoryRatio <= 4.5
      : memoryRatio <= 2.25 && grownMemoryRatio <= 4.5;
  const isAccurate = measured.verdict !== "broken" && estimated <= errorRate;
  return isAccurate && falseNegatives === 0 && (isSmall || errorRate > 0.01);
}
