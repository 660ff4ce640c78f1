// What only the counting filter does. The laws for deleting are in the harness.

import { BitArray, positionsOf, readHeader } from "@maybeset/core";
import { saveBytes, saveTable, tableOf } from "@maybeset/core/internal";
import { CountingBloomFilter, kind } from "@maybeset/counting";
import { BloomFilter } from "@maybeset/standard";
import fc from "fast-check";
import { expect, test } from "vitest";

const RUNS = { seed: 1, numRuns: 60 };
const ids = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

function filled(options, keys) {
  const filter = new CountingBloomFilter(options);
  filter.addAll(keys);
  return filter;
}

function countersOf(filter) {
  const bytes = filter.toBytes();
  const payload = [
    ...bytes.subarray(readHeader(bytes).headerBytes).subarray(0, filter.counters / 2),
  ];
  return payload.flatMap((byte) => [byte & 15, byte >> 4]);
}

test("clearing a key's bits loses a key that collides with it, and delete does not", () => {
  const filter = new CountingBloomFilter({ counters: 512, hashes: 3 });
  const positions = (key) => positionsOf(key, filter.layout);
  const neighbour = ids(1000).find((id) => positions(id).includes(positions("apple")[0]));
  const bits = new BitArray(512);
  for (const key of ["apple", neighbour]) {
    filter.add(key);
    for (const position of positions(key)) bits.set(position);
  }

  for (const position of positions("apple")) bits.clear(position);
  expect(positions(neighbour).every((position) => bits.get(position))).toBe(false);

  filter.delete("apple");
  expect([filter.has("apple"), filter.has(neighbour)]).toEqual([false, true]);
});

test("its counters follow a plain array that stops at 0", () => {
  const anyMoves = fc.array(fc.tuple(fc.nat(300), fc.integer({ min: -9, max: 12 })), {
    maxLength: 150,
    size: "max",
  });
  const property = fc.property(fc.integer({ min: 1, max: 64 }), anyMoves, (hashes, moves) => {
    const filter = new CountingBloomFilter({ counters: 1024, hashes, seed: hashes });
    const model = new Array(1024).fill(0);
    for (const [key, times] of moves) {
      const positions = positionsOf(key, filter.layout, hashes);
      const least = () => Math.min(...positions.map((position) => model[position]));
      // False positives get deleted too, which is misuse, but must not spill into other counters.
      for (let i = 0; i < Math.abs(times); i++) {
        const present = least() > 0;
        expect(times > 0 ? !filter.add(key) : filter.delete(key)).toBe(present);
        for (const at of times > 0 || present ? positions : []) {
          model[at] = Math.max(model[at] + Math.sign(times), 0);
        }
      }
      expect(filter.estimatedCount(key)).toBe(least());
    }
    expect(countersOf(filter)).toEqual(model.map((count) => Math.min(count, 15)));
    expect(filter.fullCounterCount()).toBe(model.filter((count) => count >= 15).length);
  });
  fc.assert(property, RUNS);
});

test("add and delete cancel exactly for a key with two probes on one counter", () => {
  const options = { counters: 512, hashes: 8 };
  const filter = new CountingBloomFilter(options);
  const key = ids(1000).find((id) => new Set(positionsOf(id, filter.layout)).size === 7);
  filter.add(key);
  expect(countersOf(filter).filter(Boolean).sort()).toEqual([1, 1, 1, 1, 1, 1, 2]);
  expect([filter.delete(key), filter.delete(key)]).toEqual([true, false]);
  expect(filter.equals(new CountingBloomFilter(options))).toBe(true);
});

const OPTIONS = { capacity: 10_000, errorRate: 0.01 };
const times = (count, keys) => keys.flatMap((key) => new Array(count).fill(key));
const reloaded = (filter) => CountingBloomFilter.fromBytes(filter.toBytes());

/** The filter as a writer that keeps no counts past 15 saves it. */
function withoutCounts(filter) {
  return CountingBloomFilter.fromBytes(saveBytes(saveTable(kind, tableOf(filter, "counting", ""))));
}

test("rounds of repeated keys, all deleted, leave a new filter", () => {
  let filter = new CountingBloomFilter(OPTIONS);
  for (let round = 0; round < 30; round++) {
    const keys = times(8, ids(9000, 9000 * round));
    filter.addAll(keys);
    filter = [filter, filter.clone(), reloaded(filter)][round % 3];
    expect(filter.deleteBatch(keys).includes(0)).toBe(false);
  }
  expect(filter.toBytes()).toEqual(new CountingBloomFilter(OPTIONS).toBytes());
  expect(filter.byteLength).toBe(filter.counters / 2);
});

test("a key counts on past a byte and past 16 bits, through a union and a file", () => {
  const half = filled(OPTIONS, times(40_000, ["hot"]));
  const filter = reloaded(half.union(half));
  expect(filter.estimatedCount("hot")).toBe(80_000);
  expect(filter.equals(half)).toBe(false);
  filter.deleteBatch(times(79_999, ["hot"]));
  expect(filter.equals(filled(OPTIONS, ["hot"]))).toBe(true);
});

test("unions of unions, past what a double counts, can still be copied and loaded", () => {
  let filter = filled({ capacity: 10, errorRate: 0.01 }, ["hot"]);
  for (let i = 0; i < 70; i++) filter = filter.union(filter);
  filter.add("hot");
  for (const copy of [filter.clone(), reloaded(filter)]) {
    expect(copy.equals(filter)).toBe(true);
    expect(copy.estimatedCount("hot")).toBeGreaterThanOrEqual(2 ** 52);
  }
});

test.each([reloaded, withoutCounts])(
  "with repeats it fills at about twice its rate (%#)",
  (load) => {
    let filter = new CountingBloomFilter(OPTIONS);
    expect(() => {
      for (let from = 0; from < 100_000; from += 500) {
        filter = load(filter);
        filter.addAll(times(8, ids(500, from)));
      }
    }).toThrow(/full/);
    expect(load(filter).isFull()).toBe(true);
    expect(filter.estimatedErrorRate()).toBeCloseTo(0.02, 2);
  },
);

test("a counter whose count was not saved stays full, so that no key is lost", () => {
  const stuck = withoutCounts(filled(OPTIONS, times(20, ["hot"])));
  for (const filter of [stuck.clone(), reloaded(stuck), filled(OPTIONS, ["hot"]).union(stuck)]) {
    filter.add("hot");
    filter.deleteBatch(times(19, ["hot"]));
    expect(filter.estimatedCount("hot")).toBe(15);
    expect(filter.equals(stuck)).toBe(true);
  }
});

test("a million adds and deletes with heavy repeats lose no key of a multiset", () => {
  const filter = new CountingBloomFilter({ capacity: 20_000, errorRate: 0.01 });
  const counts = new Int32Array(20_000);
  const draws = fc.sample(fc.nat(2 ** 30 - 1), { seed: 1, numRuns: 1e6, unbiased: true });
  let lost = 0;
  for (const [step, draw] of draws.entries()) {
    // Skewed, so that low keys come thousands of times and high ones a few.
    const key = Math.floor(20_000 * (draw / 2 ** 30) ** 3);
    if (counts[key] > 0 && draw % 100 < (step < 500_000 ? 48 : 65)) {
      if (!filter.delete(key)) lost++;
      counts[key]--;
    } else {
      filter.add(key);
      counts[key]++;
    }
    if (step % 10_000 === 9999) {
      lost += counts.filter((count, id) => filter.estimatedCount(id) < count).length;
    }
  }
  expect(lost).toBe(0);
  expect(filter.fullCounterCount()).toBeGreaterThan(400);
});

test.each([0.5, 0.01, 1e-9])("at %d, deleting a million keys leaves a new filter", (errorRate) => {
  const options = { capacity: 1_000_000, errorRate };
  const keys = Uint32Array.from(ids(1_000_000));
  const filter = filled(options, keys);
  expect(filter.toBloomFilter().equals(BloomFilter.from(keys, options))).toBe(true);
  expect(filter.deleteBatch(keys).includes(0)).toBe(false);
  expect(filter.equals(new CountingBloomFilter(options))).toBe(true);
});

test("toBloomFilter is the standard filter of the remaining keys, in a quarter of the bytes", () => {
  const anyRate = fc.constantFrom(0.3, 0.01, 1e-4, 1e-12);
  const property = fc.property(anyRate, fc.nat(500), fc.nat(), (errorRate, gone, seed) => {
    const options = { capacity: 500, errorRate, seed };
    const filter = filled(options, ids(500));
    filter.deleteBatch(ids(gone));
    const standard = filter.toBloomFilter();
    expect(standard.toBytes()).toEqual(BloomFilter.from(ids(500 - gone, gone), options).toBytes());
    expect(4 * standard.byteLength).toBe(filter.byteLength);
    expect(standard.estimatedErrorRate()).toBe(filter.estimatedErrorRate());
    expect(standard.equals(filter) || filter.equals(standard)).toBe(false);
  });
  fc.assert(property, RUNS);
});

test("union adds counters, four bits at a time", () => {
  const options = { counters: 2048, hashes: 4 };
  const pairs = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const [a, b] = [0, 1].map((side) => {
      const repeated = ids(400, 1000 * side).flatMap((id) => new Array(1 + (id % 13)).fill(id));
      return filled({ ...options, seed }, repeated);
    });
    const [left, right] = [a, b].map(countersOf);
    expect(countersOf(a.union(b))).toEqual(left.map((count, i) => Math.min(count + right[i], 15)));
    expect(countersOf(a)).toEqual(left);
    for (const [i, count] of left.entries()) pairs.add(16 * count + right[i]);
  }
  expect(pairs.size).toBe(256);
});

test("works past 2^32 counters, up to the limit", () => {
  const filter = filled({ counters: 2 ** 33, hashes: 9 }, ids(2000));
  filter.deleteBatch(ids(1000));
  expect([...filter.hasBatch(ids(3000))]).toEqual(
    ids(3000).map((id) => +(id >= 1000 && id < 2000)),
  );
  expect(() => new CountingBloomFilter({ counters: 2 ** 33 + 1, hashes: 9 })).toThrow(/counters/);
  expect(() => new CountingBloomFilter({ capacity: 1e9, errorRate: 0.01 })).toThrow(/4 GiB/);
});

test("says which variant it was given", () => {
  const options = { capacity: 10, errorRate: 0.1 };
  const [counting, standard] = [new CountingBloomFilter(options), new BloomFilter(options)];
  expect(() => counting.union(standard)).toThrow(/needs a counting filter, got a standard/);
  expect(() => counting.union(filled({ ...options, seed: 3 }, []))).toThrow(/seeds, 0 and 3/);
  expect(() => BloomFilter.fromBytes(counting.toBytes())).toThrow(/with @maybeset.counting/);
  expect(() => CountingBloomFilter.fromJSON(standard.toJSON())).toThrow(/with @maybeset.standard/);
  expect(() => new CountingBloomFilter({ bits: 512, hashes: 1 })).toThrow(/"bits".*counters/);
});
