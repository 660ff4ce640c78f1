// Times one contender on one set of keys, in a process of its own, and prints the result as JSON.

import { median } from "simple-statistics";
import { type BenchKey, KEY_KINDS } from "../filters/keys.js";
import { type Built, CONTENDERS } from "./contenders.js";

export interface Result {
  readonly bitsPerKey: number;
  readonly lost: number;
  readonly errorRate: number;
  /** Nanoseconds a key: to build; for a hit and a miss one by one; and the same in batches, if it has them. */
  readonly times: number[];
}

/** Lookups are of this many keys, or all: too many for the cache to hold their part of a large filter. */
const SAMPLE = 200_000;

const [name, kind, ...numbers] = process.argv.slice(2);
const [count, errorRate] = numbers.map(Number);
const { build } = CONTENDERS[name];

/** Parsed, as keys from outside are, so that each is flat. */
const keysFrom = (from: number, length: number): BenchKey[] =>
  JSON.parse(JSON.stringify(KEY_KINDS[kind](from, length)));

/** The median of the last five runs, or of two slow ones, after the engine has had time to warm up. */
function time(keys: BenchKey[], work: (keys: BenchKey[]) => unknown, warmUpMs: number): number {
  const began = performance.now();
  const runs: number[] = [];
  const elapsed = (): number => performance.now() - began;
  while (elapsed() < warmUpMs || runs.length < (elapsed() < 1000 ? 6 : 2)) {
    const start = performance.now();
    work(keys);
    runs.push(((performance.now() - start) * 1e6) / keys.length);
  }
  return median(runs.slice(1).slice(-5));
}

function passing(filter: Built, keys: BenchKey[]): number {
  let present = 0;
  for (let i = 0; i < keys.length; i++) if (filter.has(keys[i])) present++;
  return present;
}

const keys = keysFrom(0, count);
const asked = [keys.slice(0, SAMPLE), keysFrom(count, Math.min(count, SAMPLE))];
const filter = build(keys, errorRate);
const result: Result = {
  bitsPerKey: (8 * filter.byteLength) / count,
  lost: count - passing(filter, keys),
  errorRate: passing(filter, asked[1]) / asked[1].length,
  times: [
    time(keys, (all) => build(all, errorRate), 200),
    ...asked.map((some) => time(some, (all) => passing(filter, all), 100)),
    ...(filter.hasBatch
      ? asked.map((some) => time(some, (all) => filter.hasBatch?.(all), 100))
      : []),
  ],
};
console.log(JSON.stringify(result));
