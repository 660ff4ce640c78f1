import {
  type CreateFilter,
  estimateSetBytes,
  KeySample,
  type LoadPoint,
  type Measurement,
  measureFilter,
  measureLoad,
  measureSet,
} from "@maybeset/measure";
import { fieldError } from "../field-error.js";
import { formatCount } from "../figures.js";
import { SHAPES, type Shape } from "../keys/generate.js";
import { readKeys } from "../keys/read.js";
import { MAX_COMPARED_KEYS } from "../limits.js";
import type { Series } from "../parts/series.js";
import type { Variant } from "../variants.js";
import { overfillable, type Sizing, VARIANTS } from "../variants.js";

export interface Request {
  readonly source: File | { readonly shape: Shape; readonly count: number };
  /** Null for the number of distinct keys. */
  readonly capacity: number | null;
  readonly errorRate: number;
}

export interface Progress {
  readonly doing: string;
  readonly fraction: number;
}

export interface Comparison {
  readonly sizing: Sizing;
  readonly total: number;
  readonly distinct: number;
  readonly rows: Record<Series, Measurement>;
  readonly loads: Record<Variant, LoadPoint[]>;
  /** For each point of a load. */
  readonly setBytes: number[];
}

async function sampleOf(source: Request["source"]): Promise<KeySample> {
  const keys =
    source instanceof File
      ? await readKeys(source)
      : Array.from({ length: source.count }, (_, i) => SHAPES[source.shape].keyAt(i));
  try {
    return new KeySample(keys, { maxKeys: MAX_COMPARED_KEYS });
  } catch (error) {
    if ((error as { code?: string }).code !== "MAYBESET_TOO_LARGE") throw error;
    throw fieldError(
      "keys",
      `More than ${formatCount(MAX_COMPARED_KEYS)} distinct keys is past what a tab can compare. ` +
        "Use a part of them, or maybeset measure.",
    );
  }
}

/** Enough lookups to expect this many false positives, within what someone will wait for. */
function trialsFor({ errorRate }: Sizing, falsePositives: number, most: number): number {
  return Math.ceil(Math.min(falsePositives / errorRate, most));
}

/** Small filters differ much from seed to seed, and are quick to fill many times. */
function seedsFor(keys: number): number {
  return Math.min(Math.ceil(200_000 / keys), 200);
}

/** Reading the keys, two for each variant, and the `Set`. */
const STAGES = 2 + 2 * VARIANTS.length;

export async function runComparison(
  request: Request,
  report: (progress: Progress) => void,
): Promise<Comparison> {
  let started = 0;
  const stage = (doing: string): ((fraction: number) => void) => {
    const done = started++;
    report({ doing, fraction: done / STAGES });
    return (fraction) => report({ doing, fraction: (done + fraction) / STAGES });
  };

  stage("Reading the keys");
  const sample = await sampleOf(request.source);
  const { total, distinct } = sample;
  const sizing = { capacity: request.capacity ?? distinct, errorRate: request.errorRate };
  // Very long keys take longer to hash, so they get fewer lookups.
  const cost = Math.max(1, sample.meanLength / 128);
  const rows = {} as Comparison["rows"];
  const loads = {} as Comparison["loads"];
  for (const variant of VARIANTS) {
    const create: CreateFilter = (options) => overfillable(variant, options);
    rows[variant] = measureFilter(create, sample, {
      ...sizing,
      seeds: seedsFor(Math.max(distinct, sizing.capacity)),
      trials: trialsFor(sizing, 2500, 1_000_000 / cost),
      onProgress: stage(`Measuring the ${variant} filter`),
    });
    loads[variant] = measureLoad(create, sample, {
      ...sizing,
      seeds: seedsFor(4 * sizing.capacity),
      trials: trialsFor(sizing, 300, 60_000 / cost),
      onProgress: stage(`Filling the ${variant} filter to four times its capacity`),
    });
  }
  stage("Measuring a Set");
  rows.set = measureSet(sample);
  const setBytes = loads.standard.map(({ keys }) => estimateSetBytes(sample, keys));
  return { sizing, total, distinct, rows, loads, setBytes };
}
