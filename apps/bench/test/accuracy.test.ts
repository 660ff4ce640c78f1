// The quick accuracy grid. A cell fails if its mean over seeds is four standard errors too high.

import { BloomFilter } from "@maybeset/standard";
import { describe, expect, test } from "vitest";
import { keepsPromise, measureCell, pool } from "../dist/accuracy/cell.js";
import { growthKeepsPromise, measureGrowth } from "../dist/accuracy/growth.js";
import { addKeys, countPresent, KEY_KINDS } from "../dist/accuracy/keys.js";

const KINDS = Object.keys(KEY_KINDS);
const broken = (cells) => cells.map(measureCell).filter((result) => !keepsPromise(result));
const seedsFor = (keys) => Math.max(1, Math.min(200, Math.floor(300_000 / keys)));

describe.each(KINDS)("%s keys", (kind) => {
  test("are distinct, and the same however they are batched", () => {
    const filter = new BloomFilter({ capacity: 40_000, errorRate: 1e-12 });
    expect(addKeys(filter, kind, 0, 40_000)).toBe(40_000);
    expect(countPresent(filter, kind, 777, 50_000)).toBe(40_000 - 777);
  });

  test.each([0.5, 0.1, 0.01, 0.001])("keep a rate of %d, unless a fifth too small", (errorRate) => {
    const trials = Math.max(50_000, 500 / errorRate);
    const cellOf = (keys) => ({ kind, keys, errorRate, trials, seeds: seedsFor(keys) });
    expect(broken([1, 10, 100, 1000, 10_000, 100_000].map(cellOf))).toEqual([]);
    expect(broken([{ ...cellOf(10_000), capacity: 8000 }])).toHaveLength(1);
  });
});

test("a few keys at a very low rate", () => {
  const cells = [1, 7, 20, 60, 499].flatMap((keys, i) => [
    { kind: KINDS[i % 3], keys, errorRate: 1e-7, trials: 3e6, seeds: 100 },
    { kind: KINDS[i % 3], keys, errorRate: 1e-5, trials: 3e6, seeds: 100 },
  ]);
  expect(broken(cells)).toEqual([]);
});

test("a million keys at 1e-6, unless 20% too small", () => {
  const cell = { kind: "sequential", keys: 1e6, errorRate: 1e-6, trials: 2e7, seeds: 1 };
  expect(broken([cell])).toEqual([]);
  expect(broken([{ ...cell, capacity: 8e5, trials: 5e6 }])).toHaveLength(1);
});

test("every size from 1,000 to 300,000 keys at 1e-4", () => {
  const results = Array.from({ length: 100 }, (_, i) => {
    const keys = Math.round(1000 * 300 ** (i / 99));
    return measureCell({ kind: KINDS[i % 3], keys, errorRate: 1e-4, trials: 2e5, seeds: 2 });
  });
  expect(results.filter((result) => !keepsPromise(result))).toEqual([]);
  expect(pool(results).measured.verdict).toBe("kept");
});

test("a million four-byte keys with seed 4", () => {
  const filter = new BloomFilter({ capacity: 1e6, errorRate: 0.01, seed: 4 });
  addKeys(filter, "four-byte", 0, 1e6);
  // 20,000 are due, with a standard deviation of 141.
  expect(countPresent(filter, "four-byte", 1e6, 2e6)).toBeLessThan(20_000 + 4 * 141);
});

test.each([0.1, 0.01, 0.001, 1e-12])("a scalable filter at %d, grown 300-fold", (errorRate) => {
  const checks = measureGrowth({ errorRate, keys: 300_000, trials: 100_000, seeds: 2 });
  expect(checks.length).toBe(9);
  expect(checks.filter((check) => !growthKeepsPromise(errorRate, check))).toEqual([]);
  expect(growthKeepsPromise(errorRate / 2, checks[7])).toBe(false);
});
