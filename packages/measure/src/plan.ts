// What to measure, and how much work to spend on it.

import type { Key } from "@maybeset/core";
import {
  checkCapacity,
  checkErrorRate,
  checkOptions,
  checkSeed,
  checkWhole,
} from "@maybeset/core/internal";
import { costPerKey, type KeySample } from "./key-sample.js";

/** Any of maybeset's filters, or an adapter around another library's. */
export interface Measurable {
  readonly byteLength: number;
  /** Missing in a filter that is built once from all its keys. */
  add?(key: Key): unknown;
  has(key: Key): boolean;
  addBatch?(keys: readonly Key[]): unknown;
  hasBatch?(keys: readonly Key[]): Uint8Array;
  estimatedErrorRate?(): number;
}

/** Makes an empty filter or, if it has no `add`, one of `keys`. It is called with many seeds. */
export type CreateFilter = (
  options: {
    capacity: number;
    errorRate: number;
    seed: number;
  },
  keys: readonly Key[],
) => Measurable;

export interface MeasureOptions {
  /** The error rate to ask for, from 1e-12 to 0.5. */
  errorRate: number;
  /** Default: the number of distinct keys, or 1 if there are none. */
  capacity?: number | undefined;
  /** The first of the consecutive seeds. Default 0. */
  seed?: number | undefined;
  /** The most filters to build, each with its own seed. Default 200; large filters get fewer. */
  seeds?: number | undefined;
  /** How many absent keys to look up. Default: enough for 10,000 false positives, within limits. */
  trials?: number | undefined;
  /** Called now and then with the share of the work that is done, rising to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}

export interface Plan {
  readonly capacity: number;
  readonly errorRate: number;
  /** One for each filter to build. */
  readonly seeds: number[];
  readonly trialsPerSeed: number;
  readonly onProgress: (fraction: number) => void;
}

export const OPTION_NAMES = ["errorRate", "capacity", "seed", "seeds", "trials", "onProgress"];

const MOST_TRIALS = 4_000_000;
const MOST_SEEDS = 200;
/**
 * The budget of adds, or of keys of capacity, over all seeds. A filter too large to build many
 * times varies little between seeds.
 */
const MOST_ADDS = 2_000_000;

/**
 * `load` is the most keys that a filter will get, as a multiple of its capacity. The trials are
 * divided among `points` measurements.
 */
export function planOf(sample: KeySample, options: MeasureOptions, load = 1, points = 1): Plan {
  const errorRate = checkErrorRate(options.errorRate);
  const capacity = checkCapacity(options.capacity ?? (sample.distinct || 1));
  const firstSeed = checkSeed(options.seed);
  const cost = costPerKey(sample);
  const usual = Math.ceil(Math.min(10_000 / errorRate, MOST_TRIALS / points / cost));
  const trials = checkWhole("trials", options.trials ?? usual, 1, Number.MAX_SAFE_INTEGER);
  const mostSeeds = checkWhole("seeds", options.seeds ?? MOST_SEEDS, 1, Number.MAX_SAFE_INTEGER);
  const adds = Math.max(capacity * load, sample.distinct) * cost;
  const count = Math.max(1, Math.min(Math.floor(MOST_ADDS / adds), mostSeeds, trials));
  return {
    capacity,
    errorRate,
    seeds: Array.from({ length: count }, (_, i) => (firstSeed + i) >>> 0),
    trialsPerSeed: Math.ceil(trials / count),
    onProgress: options.onProgress ?? (() => {}),
  };
}

export function checkedPlan(sample: KeySample, options: MeasureOptions): Plan {
  checkOptions(options, OPTION_NAMES);
  return planOf(sample, options);
}
