// What only the scalable filter does. The laws for growing are in the harness.

import { execFileSync } from "node:child_process";
import { MAX_BITS, planLayout, positionCount, predictErrorRate } from "@maybeset/core";
import { planLayers, ScalableBloomFilter } from "@maybeset/scalable";
import { expect, test } from "vitest";

const RATES = [0.5, 0.1, 0.01, 1e-3, 1e-6, 1e-9, 1e-12];
const ids = (count, from = 0) => new Float64Array(count).map((_, i) => from + i);
const sum = (values) => values.reduce((total, value) => total + value, 0);

function run(script) {
  const path = `${import.meta.dirname}/programs/${script}`;
  return JSON.parse(execFileSync(process.execPath, [path]));
}

test("needs no capacity, and adds a layer for the first key that does not fit", () => {
  const filter = new ScalableBloomFilter({ errorRate: 1e-9 });
  filter.addAll(ids(1000));
  expect(filter).toMatchObject({ layerCount: 1, capacity: 1000, errorRate: 1e-9 });
  filter.add(1000);
  expect(filter).toMatchObject({ layerCount: 2, capacity: 3000 });
  expect(filter.layers.map(({ count }) => count)).toEqual([1000, 1]);
  expect(filter.estimatedKeyCount()).toBe(1001);
  filter.clear();
  expect(filter).toMatchObject({ layerCount: 1, capacity: 1000 });
});

test("planLayers foretells its layers and memory", () => {
  const options = { errorRate: 1e-9, capacity: 7 };
  for (const keys of [0, 7, 8, 21, 22, 50_000]) {
    const filter = new ScalableBloomFilter(options);
    filter.addAll(ids(keys));
    const layers = planLayers(options, keys);
    expect(filter.layers).toMatchObject(layers);
    expect(8 * filter.byteLength).toBe(sum(layers.map(({ layout }) => positionCount(layout))));
  }
});

test.each(RATES)(
  "at %d its layers' rates sum to less, also once they are at the limit",
  (errorRate) => {
    const layers = planLayers({ errorRate }, 3e10);
    const rates = layers.map(({ layout, capacity }) => predictErrorRate(layout, capacity));
    expect(sum(rates)).toBeLessThan(errorRate);
    const sizes = layers.map(({ layout }) => positionCount(layout) / MAX_BITS);
    // Rounding to equal regions adds a little.
    expect(Math.max(...sizes)).toBeLessThan(1.0001);
    expect(Math.min(...sizes.slice(-3))).toBeGreaterThan(0.9999);
  },
);

test.each(RATES.slice(2))(
  "at %d its memory stays within bounds up to 10 million keys",
  (errorRate) => {
    const ratioAt = (keys) =>
      sum(planLayers({ errorRate }, keys).map(({ layout }) => positionCount(layout))) /
      positionCount(planLayout({ capacity: keys, errorRate }));
    for (let keys = 1000; keys < 1e7; keys = 2 * keys + 1000) {
      expect(ratioAt(keys)).toBeLessThanOrEqual(2.25);
      expect(ratioAt(keys + 1)).toBeLessThanOrEqual(4.5);
    }
  },
);

test("a first layer past the limit is refused, with the most that fits", () => {
  expect(() => new ScalableBloomFilter({ errorRate: 0.01, capacity: 3e9 })).toThrow(
    /past the limit of 4 GiB for a layer, which holds \d+ keys/,
  );
});

test("a save holds every earlier key even if the filter grows meanwhile", async () => {
  const filter = new ScalableBloomFilter({ errorRate: 0.01 });
  filter.addAll(ids(2500));
  const chunks = [];
  for (const chunk of filter.toChunks()) {
    filter.addAll(ids(5000, 5000 * chunks.push(chunk)));
  }
  const loaded = await ScalableBloomFilter.fromChunks(chunks);
  loaded.addAll(ids(50_000, 1e6));
  expect(loaded.hasBatch(ids(2500)).includes(0)).toBe(false);
  expect(loaded.estimatedErrorRate()).toBeLessThan(0.01);
});

test("it grows to a layer past 2^32 bits", () => {
  const { layerBits, old, fresh, present } = run("past-32-bits.js");
  expect(layerBits[0]).toBeLessThan(2 ** 32);
  expect(layerBits[1]).toBeGreaterThan(2 ** 32);
  expect({ old, fresh, present }).toEqual({ old: 1000, fresh: 2000, present: 3000 });
});

test("when memory for a new layer cannot be had, it throws and stays intact", () => {
  expect(run("out-of-memory.js")).toEqual({
    codes: ["MAYBESET_OUT_OF_MEMORY", "MAYBESET_OUT_OF_MEMORY"],
    intact: true,
    recovered: true,
  });
});
