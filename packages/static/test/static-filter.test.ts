import { hash128 } from "@maybeset/core";
import { contentsOf, createHasher, hashAll, saveBytes } from "@maybeset/core/internal";
import { kind, StaticFilter } from "@maybeset/static";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sortDistinct } from "../dist/build/sort.js";

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);
const passing = (filter, keys) => filter.hasBatch(keys).reduce((sum, answer) => sum + answer, 0);
const hasher = createHasher();

test.each([
  [0.01, 1.1],
  [1e-6, 1.05],
  [9e-7, 1.05],
  [7e-7, 1.05],
  [1e-9, 1.05],
  [1e-12, 1.05],
])("at %s, its file is within %s times log2(1/p) bits a key", (errorRate, most) => {
  for (const count of [10_000, 10_241, 11_265, 15_000, 121_570]) {
    const filter = StaticFilter.from(ids(count, count), { errorRate });
    expect((8 * filter.toBytes().length) / count).toBeLessThan(most * -Math.log2(errorRate));
    expect(passing(filter, ids(count, count))).toBe(count);
    const planned = kind.plan({ errorRate }, count);
    expect(Math.abs(planned.byteLength / filter.byteLength - 1)).toBeLessThan(0.01);
    expect(planned.errorRate).toBe(filter.estimatedErrorRate());
    expect(planned.errorRate).toBeLessThanOrEqual(errorRate);
  }
});

test("a key rests on the same slots in every column, up to the 40th", () => {
  const filter = StaticFilter.from(["apple"], { errorRate: 1e-12 });
  const { words } = contentsOf(filter).ribbon;
  const slotsIn = (column) =>
    ids(64).filter((slot) => {
      const at = 40 * (slot >> 5) + column;
      words[at] ^= 1 << slot;
      const isLost = !filter.has("apple");
      words[at] ^= 1 << slot;
      return isLost;
    });
  expect(slotsIn(0).length).toBeGreaterThan(16);
  for (const column of ids(40)) expect(slotsIn(column)).toEqual(slotsIn(0));
});

// Short keys have hash words that are equal, or under a seed equal to their length, multiples.
test.each([0, 4])("four-byte keys with seed %s keep the rate", (seed) => {
  const packed = (count, from) => ({
    bytes: new Uint8Array(ids(count, from).buffer),
    starts: ids(count).map((i) => 4 * i),
    ends: ids(count, 1).map((i) => 4 * i),
  });
  const absent = packed(1e6, 1e6);
  for (const count of [1, 40, 100_000]) {
    const filter = StaticFilter.from(packed(count, 0), { errorRate: 2 ** -8, seed });
    // 3,906 are due, with a standard deviation of 62.
    expect(Math.abs(passing(filter, absent) - 3906)).toBeLessThan(250);
  }
});

test("the empty key, whose hash is all zeros, is absent from small filters like any other", () => {
  const filters = [...ids(300)].map((id) => StaticFilter.from([id], { errorRate: 1e-6 }));
  expect(filters.filter((filter) => filter.has(""))).toEqual([]);
});

test("keys that all fall in one shard, or share three hash words, still build", () => {
  const crowded = [...ids(400_000)].filter((id) => hash128(id)[0] < 2 ** 32 / 20);
  expect(passing(StaticFilter.from(crowded, { errorRate: 0.01 }), crowded)).toBe(crowded.length);
  for (let word = 0; word < 4; word++) {
    for (const shift of [0, 20]) {
      const words = new Int32Array(4 * 4000).map((_, i) =>
        i % 4 === word ? (i >> 2) << shift : 0,
      );
      const filter = StaticFilter.from({ words, hasher }, { errorRate: 1e-6 });
      expect([filter.capacity, passing(filter, { words, hasher })]).toEqual([4000, 4000]);
    }
  }
});

test("sorting gives the distinct hashes in rising order, however alike they are", () => {
  const word = fc.oneof(fc.constantFrom(0, 1, -1, -(2 ** 31)), fc.integer());
  const hashes = fc.array(fc.tuple(word, word, word, word), { maxLength: 600, size: "max" });
  const hex = (hash) => [...hash].map((w) => (w >>> 0).toString(16).padStart(8, "0")).join("");
  const property = fc.property(hashes, fc.integer({ min: 1, max: 30 }), (some, repeats) => {
    const words = Int32Array.from(new Array(repeats).fill(some).flat(2));
    const sorted = sortDistinct(words, new Int32Array(words.length), 0);
    expect(hex(sorted)).toBe([...new Set(some.map(hex))].sort().join(""));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([0, 1, 300, 300_000])("from %s keys in parts, it is the same filter", (count) => {
  const { words } = hashAll("test", ids(count), hasher);
  const parts = Array.from({ length: 256 }, () => []);
  for (let at = 0; at < words.length; at += 4) {
    parts[words[at] >>> 24].push(...words.subarray(at, at + 4));
  }
  function* pages() {
    for (const part of parts) {
      for (let repeat = 0; repeat < 3; repeat++) {
        for (let at = 0; at <= part.length; at += 400)
          yield Int32Array.from(part.slice(at, at + 400));
      }
    }
  }
  const options = { errorRate: 0.003 };
  const filter = kind.fromParts(pages, options);
  expect(filter.equals(StaticFilter.from(ids(count), options))).toBe(true);
});

test("a file whose shards break a rule is refused, though its checksums are right", () => {
  const { ribbon } = contentsOf(StaticFilter.from(ids(2000), { errorRate: 0.01 }));
  const { words } = ribbon;
  const load = (change) => () => {
    const sound = {
      kind,
      hasher,
      capacity: 2000,
      errorRate: 0.01,
      parameters: {},
      sections: [words],
    };
    return StaticFilter.fromBytes(saveBytes({ ...sound, ...change }));
  };
  expect(load({})().has(7)).toBe(true);
  for (const change of [
    { errorRate: 1e-9 },
    { errorRate: undefined },
    { capacity: 1999 },
    { sections: [] },
    { sections: [words, words] },
    { sections: [new Int32Array(0)] },
    { sections: [words.subarray(1)] },
    ...[0, -1, 1, 3, 2 ** 31 - 1].map((shards) => ({ sections: [words.with(-2, shards)] })),
    { sections: [words.with(-3, words.at(-3) + 2048)] },
    { capacity: 1, sections: [Int32Array.of(0, 0, 0, 0, 0, 0, 0, 2048 + 7, 1, 1)] },
  ]) {
    expect(load(change)).toThrow(expect.objectContaining({ reason: "damaged" }));
  }
});

test("mistakes are refused before a key is read, with what to do", () => {
  const unread = { [Symbol.iterator]: () => expect.unreachable() };
  expect(() => StaticFilter.from(unread, { errorRate: 5 })).toThrow("pass 0.05");
  expect(() => StaticFilter.from(unread, { errorRate: 0.1, capacity: 5 })).toThrow('"capacity"');
  expect(() => StaticFilter.from("apple", { errorRate: 0.1 })).toThrow("put it in an array");
  expect(() => new StaticFilter({ errorRate: 0.1 })).toThrow("StaticFilter.from(keys");
});

test("a plan says what is past the limits", () => {
  const fits = (keys, errorRate) => kind.plan({ errorRate }, keys).fits;
  expect([fits(1.6e9, 1e-6), fits(1.7e9, 1e-6)]).toEqual([true, false]);
  expect([fits(2 ** 32 - 1, 0.01), fits(2 ** 32, 0.01)]).toEqual([true, false]);
});
