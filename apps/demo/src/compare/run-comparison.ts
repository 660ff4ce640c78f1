import { estimateSetBytes, KeySample, measureSet } from "@maybeset/measure";
import { loadKinds } from "@maybeset/variants";
import { fieldError } from "../field-error.js";
import { formatCount } from "../figures.js";
import { SHAPES } from "../keys/generate.js";
import { type Keys, readAllKeys } from "../keys/read.js";
import { MAX_COMPARED_KEYS } from "../limits.js";
import type { Comparison, Progress, Request } from "./comparison.js";
import {
  type Context,
  measureAdding,
  measureFilling,
  measureTurnover,
  stepsOf,
} from "./measure-kind.js";
import { MS_PER_KEY } from "./turnover.js";

/** The charts are about the ratio of the two, and show nothing past this. */
const MOST_KEYS_PER_CAPACITY = 10_000;

async function keysOf(source: Request["source"]): Promise<Keys & { origin: string }> {
  if ("file" in source) return { ...(await readAllKeys(source)), origin: source.name };
  const { origin, keyAt } = SHAPES[source.shape];
  return { keys: Array.from({ length: source.count }, (_, i) => keyAt(i)), remarks: "", origin };
}

function sampleOf(keys: readonly string[]): KeySample {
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

/** Past the user's own load, and far enough for all their keys to have left where keys leave. */
function maxLoadFor({ workload }: Request, distinct: number, capacity: number): number {
  if (distinct > capacity * MOST_KEYS_PER_CAPACITY) {
    const least = formatCount(Math.ceil(distinct / MOST_KEYS_PER_CAPACITY));
    throw new RangeError(`For ${formatCount(distinct)} keys, give a capacity of ${least} or more.`);
  }
  const usual = capacity > 500_000 ? 2 : 4;
  return Math.max(usual, Math.ceil(((workload === "add" ? 1.2 : 3) * distinct) / capacity));
}

/** Reports the comparison so far each time that it has gained a row or a curve. */
export async function runComparison(
  request: Request,
  report: (progress: Progress) => void,
  showPart: (comparison: Comparison) => void,
): Promise<Comparison> {
  const { source, workload, errorRate, told } = request;
  report({ doing: "Reading the keys", fraction: 0 });
  const [kinds, { keys, remarks, origin }] = await Promise.all([loadKinds(), keysOf(source)]);
  const sample = sampleOf(keys);
  const { total, distinct } = sample;
  const capacity = request.capacity ?? distinct;
  const sizing = { capacity, errorRate, told, windowMs: distinct * MS_PER_KEY };
  const maxLoad = maxLoadFor(request, distinct, capacity);
  const comparison: Comparison = {
    origin,
    workload,
    sizing,
    total,
    distinct,
    remarks,
    maxLoad,
    rows: {},
    curves: {},
  };
  const { rows, curves } = comparison;

  const stages = workload === "add" ? 2 + 2 * kinds.length : 1 + kinds.length;
  let started = 1;
  const stage = (doing: string): Context => {
    const done = started++;
    const onProgress = (share: number): void =>
      report({ doing, fraction: (done + share) / stages });
    showPart(comparison);
    onProgress(0);
    return { ...comparison, sample, onProgress };
  };

  if (workload === "add") {
    for (const kind of kinds)
      rows[kind.name] = measureAdding(kind, stage(`Measuring the ${kind.name} filter`));
    stage("Measuring a Set");
    rows.set = measureSet(sample);
    for (const kind of kinds) {
      curves[kind.name] = measureFilling(
        kind,
        stage(`Filling the ${kind.name} filter for the charts`),
      );
    }
  } else {
    for (const kind of kinds) {
      const { row, curve } = measureTurnover(kind, stage(`Measuring the ${kind.name} filter`));
      rows[kind.name] = row;
      curves[kind.name] = curve;
    }
  }
  curves.set = stepsOf(comparison).map((added) => ({
    keys: added,
    expectedBytes: estimateSetBytes(sample, workload === "add" ? added : Math.min(added, distinct)),
  }));
  return comparison;
}
