// The longest wait and the most memory, over a long life.

import { CuckooFilter } from "@maybeset/cuckoo";
import { WindowedFilter } from "@maybeset/windowed";
import { integers } from "./speed.js";

/** Calls are timed this many keys at a time, so no single add took longer than the longest. */
const STEP_KEYS = 1000;

/** Adds the integers up to `keys`, and returns the longest that a step took, in milliseconds. */
function longestStep(keys: number, step: (batch: Float64Array, from: number) => void): number {
  const batch = new Float64Array(STEP_KEYS);
  let longest = 0;
  for (let from = 0; from < keys; from += STEP_KEYS) {
    for (let i = 0; i < STEP_KEYS; i++) batch[i] = from + i;
    const start = performance.now();
    step(batch, from);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

const count = (answers: Uint8Array, wanted: number): number =>
  answers.filter((answer) => answer === wanted).length;

/** A cuckoo filter with no ceiling, at 1e-9. */
export function growth(keys: number): Record<string, number> {
  const baseline = process.memoryUsage.rss();
  const filter = new CuckooFilter({ errorRate: 1e-9 });
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  const longestMs = longestStep(keys, (batch, from) => {
    filter.addBatch(batch);
    if (from < 1e6) return;
    const bits = (8 * filter.byteLength) / (from + STEP_KEYS);
    [least, most] = [Math.min(least, bits), Math.max(most, bits)];
  });
  const peak = 1024 * process.resourceUsage().maxRSS - baseline;
  let lost = 0;
  longestStep(keys, (batch) => {
    lost += count(filter.hasBatch(batch), 0);
  });
  return {
    "filter, MB": filter.byteLength / 1e6,
    "peak memory over the filter's": peak / filter.byteLength,
    "least bits a key, from a million keys up": least,
    "most bits a key": most,
    "longest call, ms": longestMs,
    "keys lost": lost,
    "false positives in a million": count(filter.hasBatch(integers(keys, 1e6)), 1),
    "processor time, s": (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
  };
}

/** A windowed filter with no ceiling, at 1e-6, that gets a million new keys in each window. */
export function steady(windows: number): Record<string, number> {
  let time = 0;
  const filter = new WindowedFilter({ errorRate: 1e-6, windowMs: 1e6, now: () => time });
  const mostBits = new Array<number>(windows).fill(0);
  const longestMs = longestStep(1e6 * windows, (batch, from) => {
    time = from;
    filter.addBatch(batch);
    const window = Math.floor(from / 1e6);
    mostBits[window] = Math.max(mostBits[window], (8 * filter.byteLength) / 1e6);
  });
  return {
    "most bits a key, in the third window": mostBits[2],
    "in the last": mostBits[windows - 1],
    "in any": Math.max(...mostBits),
    "longest call, ms": longestMs,
    "keys lost from the last window": count(filter.hasBatch(integers(1e6 * (windows - 1), 1e6)), 0),
  };
}
