import { MAX_HASHES, planLayout, positionCount, predictErrorRate } from "@maybeset/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blockedRate as rateOf } from "../dist/bloom/rate.js";

const RATES = [0.5, 0.38, 0.25, 0.1, 0.03, 0.01, 0.004, 1e-3, 1e-4, 1e-6, 1e-7, 1e-9, 1e-12];

/** Tries every number of blocks, and with each every number of hashes. */
function bruteForce(capacity, errorRate) {
  for (let blocks = 1; ; blocks++) {
    for (let hashes = 1; hashes <= MAX_HASHES; hashes++) {
      const usable = hashes > 8 ? blocks - 1 : blocks;
      if (usable > 0 && rateOf(capacity, usable, hashes) <= errorRate) {
        return { regions: 1, blocksPerRegion: blocks, hashes };
      }
    }
  }
}

test.each(RATES)("at %d it takes the fewest blocks, then the fewest hashes", (errorRate) => {
  for (const capacity of [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987, 2584]) {
    expect(planLayout({ capacity, errorRate })).toEqual(bruteForce(capacity, errorRate));
  }
});

const anyRate = fc.integer({ min: 302, max: 12_000 }).map((i) => 10 ** (-i / 1000));
const anyCapacity = (min) =>
  fc.integer({ min: 1000 * min, max: 10_000 }).map((i) => Math.round(10 ** (i / 1000)));
const RUNS = { seed: 1, numRuns: 2000, unbiased: true };

test("at any size the rate is kept, and no number of hashes keeps it in fewer blocks", () => {
  const property = fc.property(anyCapacity(0), anyRate, (capacity, errorRate) => {
    const layout = planLayout({ capacity, errorRate });
    expect(predictErrorRate(layout, capacity)).toBeLessThanOrEqual(errorRate);
    expect(layout.blocksPerRegion).toBeLessThanOrEqual(65_000);
    const fewer = layout.regions * (layout.blocksPerRegion - 1);
    for (let hashes = 1; hashes <= MAX_HASHES; hashes++) {
      const usable = hashes > 8 ? fewer - 1 : fewer;
      if (usable > 0) expect(rateOf(capacity, usable, hashes) > errorRate).toBe(true);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 500 });
});

test("from 10,000 keys up, memory is within 5% of the textbook's, plus two blocks", () => {
  const property = fc.property(anyCapacity(4), anyRate, (capacity, errorRate) => {
    const textbook = (-capacity * Math.log(errorRate)) / Math.LN2 ** 2;
    const bits = positionCount(planLayout({ capacity, errorRate }));
    expect(bits).toBeLessThanOrEqual(1.05 * textbook + 1024);
    expect(bits).toBeGreaterThanOrEqual(textbook);
  });
  fc.assert(property, { ...RUNS, examples: RATES.map((rate) => [10_000, rate]) });
});

/** By another road: the chances of each number of set bits in a block, one probe at a time. */
function exactRate(keys, blocks, hashes) {
  let fill = new Array(513).fill(0).with(0, 1);
  let weight = (1 - 1 / blocks) ** keys;
  let rate = 0;
  for (let inBlock = 0; inBlock <= Math.min(keys, 400); inBlock++) {
    rate += weight * fill.reduce((sum, chance, set) => sum + chance * (set / 512) ** hashes, 0);
    weight *= (keys - inBlock) / (inBlock + 1) / (blocks - 1);
    for (let probe = 0; probe < hashes; probe++) {
      fill = fill.map(
        (chance, set, all) => (chance * set + (all[set - 1] ?? 0) * (513 - set)) / 512,
      );
    }
  }
  return rate;
}

test.each([
  [100, 2, 3],
  [1000, 20, 6],
  [50_000, 1000, 1],
  [30_000, 1000, 8],
  [5000, 30, 7],
])("predicts the exact rate of %d keys in %d blocks with %d hashes", (keys, blocks, hashes) => {
  expect(rateOf(keys, blocks, hashes) / exactRate(keys, blocks, hashes)).toBeCloseTo(1, 4);
});

test("the prediction holds its precision in nearly empty and in overfull filters", () => {
  for (const blocks of [2, 1000, 2 ** 26]) {
    for (const hashes of [1, 4, 8]) {
      expect(rateOf(0, blocks, hashes)).toBe(0);
      // Never too hopeful, and over by no more than its allowance for a shared draw.
      const excess = (rateOf(1, blocks, hashes) - exactRate(1, blocks, hashes)) * blocks;
      expect(excess).toBeGreaterThanOrEqual(0);
      expect(excess).toBeLessThan(2 ** -30);
      expect(rateOf(1e15, blocks, hashes)).toBeCloseTo(1, 9);
    }
  }
});

test("names a bad argument", () => {
  const layout = planLayout({ capacity: 10, errorRate: 0.1 });
  expect(() => planLayout()).toThrow(/capacity/);
  expect(() => predictErrorRate(layout, Number.NaN)).toThrow(/keys must be/);
  expect(() => predictErrorRate({ bits: 1000 }, 1)).toThrow(/layout must be/);
  expect(() => planLayout({ capacity: 0, errorRate: 0.1 })).toThrow(/capacity .* got 0/);
  expect(() => planLayout({ capacity: 1, errorRate: 5 })).toThrow(/got 5 \(for 5%, pass 0.05\)/);
});
