// What only the cuckoo filter does. The laws that it shares with others are in the harness.

import { execFileSync } from "node:child_process";
import { hashAll, hasherOf } from "@maybeset/core/internal";
import { CuckooFilter, kind } from "@maybeset/cuckoo";
import { expect, test } from "vitest";

const ids = (count, from = 0) => new Float64Array(count).map((_, i) => from + i);
const ones = (answers) => answers.reduce((sum, answer) => sum + answer, 0);
const same = (a, b) => Buffer.from(a.toBytes()).equals(b.toBytes());

function filled(options, keys) {
  const filter = new CuckooFilter(options);
  filter.addAll(keys);
  return filter;
}

test.each([0.5, 0.01, 1e-4, 1e-6, 1e-9, 1e-12])(
  "at %s it holds every key as regions double, split and shrink again",
  (errorRate) => {
    for (const capacity of [300_000, undefined]) {
      const filter = filled({ errorRate, capacity }, ids(300_000));
      expect(ones(filter.hasBatch(ids(300_000)))).toBe(300_000);
      const peak = filter.byteLength;
      expect(ones(filter.deleteBatch(ids(297_000, 3000)))).toBe(297_000);
      expect(filter.equals(filled({ errorRate, capacity }, ids(3000)))).toBe(true);
      expect(filter.byteLength).toBeLessThan(peak / 10);
    }
  },
);

test("every capacity up to 1,000 takes exactly that many keys", () => {
  for (let capacity = 1; capacity <= 1000; capacity++) {
    const filter = filled({ errorRate: 1e-9, capacity, seed: capacity }, ids(capacity));
    expect(filter.isFull()).toBe(true);
    expect(() => filter.add("one more")).toThrow(`it holds its capacity of ${capacity} keys`);
    expect(filter.hasBatch(ids(capacity)).includes(0)).toBe(false);
  }
});

test.each([
  [0.01, 11.5],
  [1e-9, 37],
])("at its ceiling and a rate of %s it takes at most %s bits a key", (errorRate, most) => {
  for (let capacity = 100_000; capacity <= 4e9; capacity = Math.ceil(capacity * 1.003)) {
    const { byteLength } = kind.plan({ errorRate, capacity }, capacity);
    expect((8 * byteLength) / capacity).toBeLessThanOrEqual(most);
  }
  for (const capacity of [100_000, 123_600, 250_000, 600_000]) {
    const { byteLength } = filled({ errorRate, capacity }, ids(capacity));
    expect((8 * byteLength) / capacity).toBeLessThanOrEqual(most);
    expect(byteLength / kind.plan({ errorRate, capacity }, capacity).byteLength).toBeCloseTo(1, 1);
  }
});

test("a plan past the highest capacity does not fit", () => {
  for (const capacity of [undefined, 5e9]) {
    expect(kind.plan({ errorRate: 0.01, capacity }, 5e9).fits).toBe(false);
  }
});

test("with no ceiling, at 1e-9, it never takes over 90 bits a key from a million keys up", () => {
  for (let keys = 1e6; keys <= 4e9; keys *= 1.01) {
    expect((8 * kind.plan({ errorRate: 1e-9 }, keys).byteLength) / keys).toBeLessThanOrEqual(90);
  }
  const filter = filled({ errorRate: 1e-9 }, ids(1e6));
  for (let keys = 1e6; keys < 2.1e6; keys += 1000) {
    filter.addBatch(ids(1000, keys));
    expect((8 * filter.byteLength) / keys).toBeLessThanOrEqual(90);
  }
  expect(ones(filter.hasBatch(ids(2.1e6)))).toBe(2.1e6);
});

// About 7,000 false positives each, so 5% is four standard deviations.
test.each([
  ["long keys", 0, (id) => `https://example.com/${id}`],
  ["keys of up to eight bytes", 0, (id) => id],
  ["four-byte keys under seed 4", 4, (id) => new Uint8Array(Uint32Array.of(id).buffer)],
])("for %s the rate is the one it predicts", (_, seed, keyOf) => {
  const keys = (count, from) => Array.from(ids(count, from), keyOf);
  const filter = filled({ errorRate: 0.01, capacity: 200_000, seed }, keys(200_000, 0));
  const measured = ones(filter.hasBatch(keys(1e6, 200_000))) / 1e6;
  expect(measured / filter.estimatedErrorRate()).toBeCloseTo(1, 1);
  expect(measured).toBeLessThan(0.01);
});

test("a key added 100,000 times takes little memory, and goes with the last delete", () => {
  const filter = filled({ errorRate: 1e-9 }, ids(100));
  const before = filter.clone();
  filter.addAll(new Array(100_000).fill("busy"));
  expect(filter.estimatedCount("busy")).toBe(100_000);
  expect(filter.byteLength).toBeLessThan(16_384);
  expect(ones(filter.deleteBatch(new Array(99_999).fill("busy")))).toBe(99_999);
  expect([filter.delete("busy"), filter.has("busy")]).toEqual([true, false]);
  expect(filter.equals(before)).toBe(true);
  expect(filter.byteLength).toBe(before.byteLength);
});

test("a count that reaches its limit stays there", () => {
  let filter = filled({ errorRate: 1e-9 }, ["busy"]);
  for (let i = 0; i < 34; i++) filter = filter.union(filter);
  expect(filter.delete("busy")).toBe(true);
  expect(filter.estimatedCount("busy")).toBe(2 ** 32);
});

test("of two keys with one fingerprint, deleting one leaves the other", () => {
  const options = { errorRate: 0.01, capacity: 10 };
  const filter = filled(options, ["first"]);
  const twin = filter.hasBatch(ids(100_000)).indexOf(1);
  expect([twin >= 0, filter.add(twin)]).toEqual([true, false]);
  filter.delete("first");
  expect(filter.has(twin)).toBe(true);
});

test("a union of any two sizes equals the filter that was given both lists", () => {
  const options = { errorRate: 1e-6 };
  const lists = [ids(0), ids(10), ids(5000, 5), ids(250_000, 2000)];
  const filters = lists.map((keys) => filled(options, keys));
  for (const [a, b] of ["01", "12", "21", "03", "23", "32"]) {
    const both = filters[a].clone();
    both.addAll(lists[b]);
    expect(filters[a].union(filters[b]).equals(both)).toBe(true);
  }
  expect(filters[1].equals(filled(options, ids(10)))).toBe(true);
});

test("a union past the ceiling, or of other options, is refused", () => {
  const options = { errorRate: 1e-6, capacity: 100 };
  const filter = filled(options, ids(60));
  expect(filter.union(filled(options, ids(60, 40))).isFull()).toBe(true);
  expect(() => filter.union(filled(options, ids(60, 41)))).toThrow("capacity of 100 keys");
  expect(() => filter.union(new CuckooFilter({ errorRate: 1e-6 }))).toThrow(
    "different sizes, capacity 100 at errorRate 0.000001 and capacity 4000000000 at",
  );
});

test("a copy that was saved half-way goes on to the same bytes", () => {
  const filter = filled({ errorRate: 0.01, capacity: 400_000 }, ids(200_000));
  filter.deleteBatch(ids(150_000));
  const copy = CuckooFilter.fromBytes(filter.toBytes());
  for (const each of [filter, copy]) each.addAll(ids(390_000, 150_000));
  expect(same(filter, copy)).toBe(true);
});

test("a save holds every earlier key through kicks and splits, and no stray count", async () => {
  const filter = filled({ errorRate: 1e-9 }, ids(300_000));
  filter.add(0);
  const chunks = [];
  for (const chunk of filter.toChunks()) {
    const from = 300_000 + 30_000 * chunks.push(chunk);
    filter.addAll(ids(30_000, from));
    filter.addAll(ids(20, from));
  }
  const loaded = await CuckooFilter.fromChunks(chunks);
  expect(ones(loaded.hasBatch(ids(300_000)))).toBe(300_000);
  const missed = [...ids(20, 420_000)].filter((id) => loaded.add(id));
  expect(new Set(missed.map((id) => loaded.estimatedCount(id)))).toEqual(new Set([1]));
});

/** Hashes that differ only in the third word, which never picks a bucket. */
function crowd(filter, key, count) {
  const batch = hashAll("test", new Array(count).fill(key), hasherOf(filter));
  for (let i = 0; i < count; i++) batch.words[4 * i + 2] += i;
  return batch;
}

test.each([1000, undefined])(
  "keys chosen to share two buckets are refused, in little memory and with none lost (%s)",
  (capacity) => {
    const filter = new CuckooFilter({ errorRate: 1e-9, capacity });
    for (const key of ["a", "b", "c"]) {
      const batch = crowd(filter, key, 9);
      expect(() => filter.addBatch(batch)).toThrow("make the filter with a secret");
      expect([...filter.hasBatch(batch)].join("")).toBe("111111110");
    }
    expect(filter.byteLength).toBeLessThan(2 ** 20);
  },
);

test("estimatedCount does not go through a subclass's has", () => {
  class Logged extends CuckooFilter {
    has(key) {
      return super.has(key) && !super.has("something else");
    }
  }
  const filter = new Logged({ errorRate: 1e-9 });
  filter.addAll(["key", "key"]);
  expect(filter.estimatedCount("key")).toBe(2);
});

test("when memory for a region cannot be had, it throws and stays intact", () => {
  const program = new URL("programs/out-of-memory.js", import.meta.url).pathname;
  expect(JSON.parse(execFileSync(process.execPath, [program], { encoding: "utf8" }))).toEqual({
    code: "MAYBESET_OUT_OF_MEMORY",
    intact: true,
    recovered: true,
  });
});
