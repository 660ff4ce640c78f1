// What only the standard filter does. The laws for every filter are in the harness.

import { BitArray, positionsOf, readHeader } from "@maybeset/core";
import { BloomFilter, FilterFullError } from "@maybeset/standard";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const ids = (count, from = 0) => new Float64Array(count).map((_, i) => from + i);
const sum = (answers) => answers.reduce((total, answer) => total + answer, 0);

describe("sized by bits", () => {
  test("tells apples from oranges, and 小狗 from dog", () => {
    const filter = new BloomFilter({ bits: 1000, hashes: 3 });
    filter.addAll(["apple", "banana", "小狗"]);
    const answers = ["apple", "banana", "小狗", "orange", "dog"].map((key) => filter.has(key));
    expect(answers).toEqual([true, true, true, false, false]);
    expect(filter).toMatchObject({ bits: 1024, hashes: 3, byteLength: 128, seed: 0 });
    expect(filter).toMatchObject({ capacity: undefined, errorRate: undefined });
  });

  test("100 bits with 3 hashes survive saving", () => {
    const filter = BloomFilter.from(["key"], { bits: 100, hashes: 3 });
    const loaded = BloomFilter.fromBytes(filter.toBytes());
    expect(loaded.equals(filter) && loaded.has("key")).toBe(true);
  });

  test("is never full", () => {
    const filter = BloomFilter.from(ids(10_000), { bits: 1, hashes: 2 });
    expect(filter.isFull()).toBe(false);
    expect(filter.estimatedKeyCount()).toBe(Number.POSITIVE_INFINITY);
  });

  test.each([false, true])("sets and tests just a key's positions (shared: %s)", (shared) => {
    for (let hashes = 1; hashes <= 64; hashes++) {
      // Some have several regions, and are large enough for batches to read ahead.
      const bits = hashes % 8 === 3 ? 70e6 : 4096;
      const filter = new BloomFilter({ bits, hashes, seed: hashes, shared });
      const model = new BitArray(filter.bits);
      const positions = (key) => positionsOf(key, filter.layout, filter.seed);
      const added = ids(Math.ceil(4096 / hashes) * Math.ceil(Math.log(hashes + 1)));
      for (const key of added) for (const position of positions(key)) model.set(position);
      filter.addBatch(added.subarray(0, 40));
      for (const key of added.subarray(40)) filter.add(key);
      const bytes = filter.toBytes();
      const payload = bytes.subarray(readHeader(bytes).headerBytes, -16);
      expect(BitArray.fromBytes(payload).equals(model)).toBe(true);

      const asked = ids(600, added.length - 300);
      const answers = [...asked].map((key) => positions(key).every((at) => model.get(at)));
      expect([...asked].map((key) => filter.has(key))).toEqual(answers);
      expect([...filter.hasBatch(asked)].map(Boolean)).toEqual(answers);
    }
  });

  test.each([
    [{ bits: 0, hashes: 3 }, /bits .* got 0/],
    [{ bits: 2 ** 35 + 1, hashes: 3 }, /bits .* got 34359738369/],
    [{ bits: 1000, hashes: 65 }, /hashes .* got 65/],
    [{ bits: 1000 }, /hashes/],
    [{ bits: 1000, hashes: 3, capacity: 5 }, /not a mix/],
    [{ capacity: 4e9, errorRate: 0.01 }, /past the limit of 4 GiB, which holds \d+ keys/],
    [{ capacity: 5, errorRate: 0.01, whenFull: "grow" }, /whenFull .* got "grow"/],
    [{ capacity: 5, errorRate: 0.01, shared: 1 }, /shared .* got 1/],
    [1000, /options must be an object/],
  ])("refuses %j", (options, message) => {
    expect(() => new BloomFilter(options)).toThrow(message);
  });
});

test("errors point to the variant that can do what was asked", () => {
  expect(() => new BloomFilter({ errorRate: 0.1 })).toThrow(/capacity.*CuckooFilter/);
  expect(() => new BloomFilter({ capacity: 1e11, errorRate: 0.1 })).toThrow(/4 GiB.*Scalable/);
  expect(() => new BloomFilter({ capacity: 1, errorRate: 0.1, ttl: 5 })).toThrow(/WindowedFilter/);
});

test("the empty key and keys of one to four bytes are as good as any", () => {
  for (const length of [0, 1, 2, 3, 4]) {
    const keyOf = (i) => new Uint8Array(Uint32Array.of(i).buffer, 0, length);
    const space = Math.min(256 ** length, 4096);
    const keys = Array.from({ length: space }, (_, i) => keyOf(i));
    const added = keys.slice(0, space >> 2);
    const absent = keys.slice(space >> 2);
    const seeds = Math.min(Math.ceil(200_000 / absent.length), 10_000);
    let present = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const filter = new BloomFilter({ capacity: length < 2 ? 102 : 1032, errorRate: 0.01, seed });
      filter.addAll(added);
      filter.addAll(ids(filter.capacity - added.length, 1e6));
      present += sum(filter.hasBatch(absent));
    }
    // Five standard deviations, which leaves room for the spread between seeds.
    const due = 0.01 * seeds * absent.length;
    expect(present).toBeLessThan(due + 5 * Math.sqrt(due));
  }
});

describe("from", () => {
  test("sizes the filter for its keys, whatever they come in", () => {
    const keys = [...ids(1000)];
    const expected = new BloomFilter({ capacity: 1000, errorRate: 0.001, seed: 2 ** 32 - 1 });
    expected.addAll(keys);
    for (const source of [keys, new Set(keys), keys.values(), ids(1000)]) {
      const filter = BloomFilter.from(source, { errorRate: 0.001, seed: 2 ** 32 - 1 });
      expect(filter.capacity).toBe(1000);
      expect(filter.equals(expected)).toBe(true);
    }
  });

  test("refuses a bad option before it reads a key", () => {
    const keys = ["first"].values();
    expect(() => BloomFilter.from(keys, { errorRate: 5 })).toThrow(/errorRate/);
    expect(keys.next().value).toBe("first");
  });

  test("takes no keys, or a capacity of its own", () => {
    expect(BloomFilter.from([].values(), { errorRate: 0.1 }).capacity).toBe(1);
    expect(BloomFilter.from(["a"], { errorRate: 0.1, capacity: 50 }).capacity).toBe(50);
    expect(() => BloomFilter.from("abc", { errorRate: 0.1 })).toThrow(/one key/);
    expect(() => BloomFilter.from(new Set(["a", null]), { errorRate: 0.1 })).toThrow(/index 1/);
  });
});

describe("union and intersection", () => {
  const options = { capacity: 1000, errorRate: 0.01 };

  test("a union equals the filter of all keys, and an intersection holds the common ones", () => {
    const anyKeys = fc.array(fc.nat(500), { maxLength: 400, size: "max" });
    const property = fc.property(anyKeys, anyKeys, (left, right) => {
      const [a, b] = [left, right].map((keys) => BloomFilter.from(keys, options));
      expect(a.union(b).equals(BloomFilter.from([...left, ...right], options))).toBe(true);
      const inBoth = a.hasBatch(ids(600)).map((present, id) => present && b.has(id));
      expect(a.intersection(b).hasBatch(ids(600))).toEqual(inBoth);
      expect(a.equals(BloomFilter.from(left, options))).toBe(true);
      expect(b.equals(BloomFilter.from(right, options))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("name the seeds or sizes that differ", () => {
    const filter = new BloomFilter({ ...options, seed: 11 });
    const reseeded = new BloomFilter({ ...options, seed: 22 });
    const resized = new BloomFilter({ bits: 512, hashes: 2, seed: 11 });
    expect(filter.equals(reseeded)).toBe(false);
    expect(() => filter.union(reseeded)).toThrow(/seeds, 11 and 22/);
    expect(() => filter.intersection(resized)).toThrow(/10240 bits .* and 512 bits with 2 hashes/);
    expect(() => filter.union(new Set())).toThrow(/needs a standard filter/);
  });

  test("a union may come out full: it holds every key, and takes no new one", () => {
    const union = BloomFilter.from(ids(1000), options).union(
      BloomFilter.from(ids(1000, 1000), options),
    );
    expect(union.isFull()).toBe(true);
    expect(sum(union.hasBatch(ids(2000)))).toBe(2000);
    expect(() => union.addAll(ids(100, 5000))).toThrow(FilterFullError);
  });
});

test.each([0.5, 0.1, 0.01, 1e-4, 1e-6, 1e-9, 1e-12])(
  "at %d it is full past its capacity, once the odds of a false positive have about doubled",
  (errorRate) => {
    const odds = (rate) => rate / (1 - rate);
    for (const capacity of [1000, 30_000]) {
      let ratio = 0;
      for (let seed = 0; seed < 10; seed++) {
        const filter = BloomFilter.from(ids(capacity), { errorRate, seed });
        expect(filter.isFull()).toBe(false);
        expect(() => filter.addAll(ids(capacity, capacity))).toThrow(FilterFullError);
        expect(filter.isFull()).toBe(true);
        ratio += odds(filter.estimatedErrorRate()) / odds(errorRate) / 10;
      }
      expect(ratio).toBeGreaterThan(1.7);
      expect(ratio).toBeLessThan(2.3);
    }
  },
);
