// Fills one contender from empty, growth included, and then looks up present and absent keys.

import { type BenchKeys, CONTENDERS, type Contender, type ContenderName } from "./contenders.js";

export interface Setting {
  readonly keys: number;
  readonly errorRate: number;
  readonly kind: "integers" | "short ids";
  readonly inBatches: boolean;
}

/** Nanoseconds a key, and the memory that filling took, on the heap and off it. */
export interface Speed {
  readonly add: number;
  readonly hit: number;
  readonly miss: number;
  readonly bitsPerKey: number;
  readonly lost: number;
}

const BATCH_KEYS = 10_000;

export const integers = (from: number, count: number): Float64Array =>
  new Float64Array(count).map((_, i) => from + i);

/** Parsed, as keys from outside are, so that no string is a rope or has its hash cached. */
const shortIds = (from: number, count: number): string[] =>
  JSON.parse(JSON.stringify(Array.from({ length: count }, (_, i) => `user:${1e6 + from + i}`)));

function memoryInUse(): number {
  // Twice, since the memory of a typed array is freed one collection after the array.
  for (let i = 0; i < 2; i++) gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function addEach(contender: Contender, keys: BenchKeys): undefined {
  for (let i = 0; i < keys.length; i++) contender.add(keys[i]);
}

function hasEach(contender: Contender, keys: BenchKeys): Uint8Array {
  const answers = new Uint8Array(keys.length);
  for (let i = 0; i < keys.length; i++) answers[i] = contender.has(keys[i]) ? 1 : 0;
  return answers;
}

/** Kept alive, since V8 throws compiled code away with the last object that it was made for. */
const made: Contender[] = [];

function fillAndAsk(name: ContenderName, { keys, errorRate, kind, inBatches }: Setting): Speed {
  const before = memoryInUse();
  const contender: Contender = CONTENDERS[name](errorRate, keys);
  made.push(contender);
  const add = (batch: BenchKeys): Uint8Array | undefined =>
    inBatches ? contender.addBatch?.(batch) : addEach(contender, batch);
  const has = (batch: BenchKeys): Uint8Array | undefined =>
    inBatches ? contender.hasBatch?.(batch) : hasEach(contender, batch);
  let present = 0;
  const time = (call: typeof add, first: number): number => {
    let ms = 0;
    present = 0;
    for (let from = 0; from < keys; from += BATCH_KEYS) {
      const make = kind === "integers" ? integers : shortIds;
      const batch = make(first + from, Math.min(BATCH_KEYS, keys - from));
      const start = performance.now();
      const answers = call(batch);
      ms += performance.now() - start;
      for (const answer of answers ?? []) present += answer;
    }
    return (1e6 * ms) / keys;
  };
  const adding = time(add, 0);
  const bitsPerKey = (8 * (memoryInUse() - before)) / keys;
  const miss = time(has, keys);
  return { add: adding, miss, hit: time(has, 0), bitsPerKey, lost: keys - present };
}

export function speed(name: ContenderName, setting: Setting): Speed {
  // To warm up.
  const warm = performance.now() + 300;
  do fillAndAsk(name, { ...setting, keys: Math.min(setting.keys, 300_000) });
  while (performance.now() < warm);
  return fillAndAsk(name, setting);
}
