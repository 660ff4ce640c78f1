// From counts of false positives to a rate, with its uncertainty.

/**
 * `"broken"`: the whole interval lies above the rate asked for. `"too-low-to-measure"`: it does not,
 * but fewer than ten false positives were due, so only `high` means much. Otherwise `"kept"`.
 */
export type Verdict = "kept" | "broken" | "too-low-to-measure";

export interface MeasuredRate {
  /** `falsePositives / trials`. */
  readonly rate: number;
  /** A 99.9% confidence interval for the mean rate over seeds. */
  readonly low: number;
  readonly high: number;
  readonly falsePositives: number;
  /** Lookups of absent keys, over all seeds. */
  readonly trials: number;
  /** How many filters were built, each with a seed of its own. */
  readonly seeds: number;
  readonly verdict: Verdict;
}

/** 99.9% of a normal distribution lies within this many standard deviations. */
const Z = 3.29;

/** Byar's approximation to a bound on a Poisson mean. It holds down to a count of zero. */
function poissonBound(count: number, z: number): number {
  if (count === 0) return 0;
  return count * Math.max(0, 1 - 1 / (9 * count) + z / (3 * Math.sqrt(count))) ** 3;
}

/**
 * Sums up trials of your own: `counts` holds each seed's false positives, out of `trialsPerSeed`.
 * The interval spans `z` standard deviations either way. Raise it when judging many rates at once.
 */
export function rateOf(
  counts: number[],
  trialsPerSeed: number,
  asked: number,
  z: number = Z,
): MeasuredRate {
  const seeds = counts.length;
  const trials = seeds * trialsPerSeed;
  const falsePositives = counts.reduce((sum, count) => sum + count, 0);
  const mean = falsePositives / seeds;
  const squares = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0);
  // If the seeds' counts vary more than chance explains (overdispersion), each trial counts for
  // that much less.
  const spread = seeds > 1 && mean > 0 ? Math.max(1, squares / (seeds - 1) / mean) : 1;
  const worth = trials / spread;
  const low = poissonBound(falsePositives / spread, -z) / worth;
  const high = Math.min(1, poissonBound(falsePositives / spread + 1, z) / worth);
  const verdict = low > asked ? "broken" : asked * trials < 10 ? "too-low-to-measure" : "kept";
  return { rate: falsePositives / trials, low, high, falsePositives, trials, seeds, verdict };
}
