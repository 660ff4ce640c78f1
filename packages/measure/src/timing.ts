// Nanoseconds per key, once the engine has warmed up.

import type { Key } from "@maybeset/core";
import { costPerKey, type KeySample } from "./key-sample.js";

/**
 * Prepares a run without being timed, and returns it. The run returns how many keys it processed.
 */
export type Prepare = () => () => number;

/**
 * A run should process at least this many keys, so that the cost of reading the clock is
 * negligible.
 */
const MIN_KEYS = 2000;
/** Browsers round their clocks, to as much as a millisecond. */
const READING_MS = 8;
const READINGS = 5;
/** After this much time, a large job stops and uses the readings that it has. */
const TIME_LIMIT_MS = 1000;

function reading(prepare: Prepare): number {
  const deadline = performance.now() + 5 * READING_MS;
  let elapsed = 0;
  let keys = 0;
  do {
    const run = prepare();
    const start = performance.now();
    keys += run();
    elapsed += performance.now() - start;
  } while (elapsed === 0 || (elapsed < READING_MS && performance.now() < deadline));
  return (elapsed * 1e6) / keys;
}

/** The median of a few readings, after two that are thrown away. */
export function nanosecondsPerKey(prepare: Prepare): number {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const readings: number[] = [];
  do readings.push(reading(prepare));
  while (readings.length < 2 + READINGS && performance.now() < deadline);
  const kept = readings.slice(Math.min(2, readings.length - 1)).sort((a, b) => a - b);
  return kept[(kept.length - 1) >> 1];
}

/** How many filters or sets one run should fill, when each takes `byteLength`. */
export function copiesToFill(sample: KeySample, byteLength: number): number {
  const wanted = MIN_KEYS / costPerKey(sample) / sample.distinct;
  return Math.ceil(Math.min(wanted, 2 ** 24 / byteLength));
}

/** Keys to look up: present ones from all over the sample, and then as many absent ones. */
export function lookupsOf(sample: KeySample): Key[] {
  const { keys, distinct } = sample;
  const count = Math.ceil(Math.min(Math.max(distinct, MIN_KEYS), 200_000) / costPerKey(sample));
  const absent = sample.absentKeys();
  return Array.from({ length: 2 * count }, (_, i) =>
    i < count ? keys[Math.floor((i * distinct) / count)] : absent.next().value,
  );
}
