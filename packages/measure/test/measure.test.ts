import { execFileSync } from "node:child_process";
import { CountingBloomFilter } from "@maybeset/counting";
import {
  estimateSetBytes,
  KeySample,
  measureErrorRate,
  measureFilter,
  measureLoad,
  measureSet,
} from "@maybeset/measure";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { describe, expect, test } from "vitest";

const standard = (options) => new BloomFilter(options);
const users = (count) => Array.from({ length: count }, (_, i) => `user:${i}`);
const take = (keys, count) => Array.from({ length: count }, () => keys.next().value);
const bytesOf = (key) => Buffer.from(typeof key === "object" ? key : `${key}`).toString("hex");

describe("KeySample", () => {
  test("counts keys as distinct exactly when their bytes differ", () => {
    const same = [42, 42n, "42", Uint8Array.of(0x34, 0x32), "\ud800", "\ufffd", "😀"];
    const other = [Uint8Array.of(0xff), Uint8Array.of(0xfe), Buffer.from("\ufeff42"), "ÿ", ""];
    const sample = new KeySample([...same, ...other]);
    expect(sample.total).toBe(12);
    expect(sample.keys.map(bytesOf)).toEqual([42, "\ufffd", "😀", ...other].map(bytesOf));
  });

  test("keeps bytes from a reader that reuses its buffer", () => {
    function* lines() {
      const buffer = Buffer.alloc(1);
      for (buffer[0] = 0; buffer[0] < 3; buffer[0]++) yield buffer;
    }
    expect(new KeySample(lines()).keys.map(bytesOf)).toEqual(["00", "01", "02"]);
  });

  test.each([
    ["no keys", []],
    ["one key", [""]],
    ["keys that look like its own inventions", ["a", "a~0", "a~1", "a~0~0", Buffer.from("a~2")]],
    ["ids", [5, -3, 9]],
    ["ids at the top of the range", [2 ** 52, 2 ** 52 + 2, Number.MAX_SAFE_INTEGER]],
    ["a mix", [1, 2n, Uint8Array.of(0xff), Uint8Array.of(0xff, 0x7e, 0x30), "\ud83d"]],
  ])("makes absent keys that are distinct and absent, from %s", (_, keys) => {
    const absent = take(new KeySample(keys).absentKeys(), 2000);
    expect(new Set([...absent, ...keys].map(bytesOf)).size).toBe(2000 + keys.length);
    expect(() => new KeySample(absent)).not.toThrow();
  });

  test("makes absent keys like the user's", () => {
    expect(take(new KeySample(["a/b", "c"]).absentKeys(), 3)).toEqual(["a/b~0", "c~0", "a/b~1"]);
    expect(take(new KeySample([7, 3]).absentKeys(), 2)).toEqual([8, 9]);
  });

  test("refuses what it cannot measure", () => {
    expect(new KeySample([1, 2, 2, 1], { maxKeys: 2 }).distinct).toBe(2);
    expect(() => new KeySample([1, 2, 3], { maxKeys: 2 })).toThrow(/at most 2 distinct keys/);
    expect(() => new KeySample(["a", null])).toThrow(/index 1/);
    for (const keys of ["abc", Uint8Array.of(1), 5, undefined]) {
      expect(() => new KeySample(keys)).toThrow(/iterable of keys/);
    }
  });
});

describe("measureFilter", () => {
  test.each([
    ["standard", standard, 10],
    ["counting", (options) => new CountingBloomFilter(options), 40],
    ["scalable", (options) => new ScalableBloomFilter(options), 14],
  ])("reports on a %s filter", (_, create, bitsPerKey) => {
    const progress = [];
    const keys = [...users(20_000), ...users(10)];
    const onProgress = (fraction) => progress.push(fraction);
    const row = measureFilter(create, keys, { errorRate: 0.01, trials: 100_000, onProgress });
    expect(row).toMatchObject({ keys: 20_000, errorRate: 0.01, falseNegatives: 0 });
    expect(row.measured).toMatchObject({ verdict: "kept", trials: 100_000, seeds: 100 });
    expect(Math.round(row.bitsPerKey)).toBe(bitsPerKey);
    for (const name of ["nsPerAdd", "nsPerLookup", "nsPerBatchAdd", "nsPerBatchLookup"]) {
      expect(row[name]).toBeGreaterThan(0);
    }
    expect(progress.length).toBeGreaterThan(10);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  test.each([[[]], [["only"]], [["x".repeat(2 ** 20)]]])("copes with 0 or 1 keys (%#)", (keys) => {
    for (const row of [measureFilter(standard, keys, { errorRate: 0.1 }), measureSet(keys)]) {
      expect(JSON.parse(JSON.stringify(row))).toEqual(row);
      expect(row.keys).toBe(keys.length);
      expect(row.nsPerAdd === null).toBe(keys.length === 0);
      expect(row.measured.verdict).not.toBe("broken");
    }
  });

  test("names a bad option", () => {
    expect(() => measureFilter(standard, [], { errorRate: 5 })).toThrow(/errorRate/);
    expect(() => measureFilter(standard, [], { errorRate: 0.1, trials: 0 })).toThrow(/trials/);
    expect(() => measureFilter(standard, [], { errorRate: 0.1, trails: 9 })).toThrow(/trails/);
  });
});

describe("measureErrorRate", () => {
  test("finds out a filter that is 20% too small", () => {
    const small = (options) => standard({ ...options, capacity: 8000, whenFull: "degrade" });
    const options = { errorRate: 0.01, trials: 50_000 };
    expect(measureErrorRate(small, users(10_000), options).verdict).toBe("broken");
  });

  test("counts false negatives", () => {
    const forgetful = () => ({ byteLength: 1, add() {}, has: (key) => key === "a" });
    const result = measureErrorRate(forgetful, ["a", "b", "c"], { errorRate: 0.1, trials: 5 });
    expect(result).toMatchObject({ seeds: 5, falseNegatives: 10 });
  });

  test("builds no more filters than asked, from the given seed on", () => {
    const seeds = [];
    const create = (options) => seeds.push(options.seed) && standard(options);
    measureErrorRate(create, ["a"], { errorRate: 0.1, seed: 2 ** 32 - 1, seeds: 3 });
    expect(seeds).toEqual([2 ** 32 - 1, 0, 1]);
  });

  test("says when the rate is too low to measure", () => {
    const result = measureErrorRate(standard, users(100), { errorRate: 1e-9, trials: 100_000 });
    expect(result).toMatchObject({ verdict: "too-low-to-measure", rate: 0, low: 0 });
    // No event in n trials bounds the rate by -ln(0.0005) / n.
    expect(result.high).toBeGreaterThan(7.6e-5);
    expect(result.high).toBeLessThan(8e-5);
  });

  test("widens the interval when seeds differ", () => {
    const lucky = ({ seed }) => ({
      byteLength: 1,
      add() {},
      has: (id) => id % 10 < 2 * (seed % 2),
    });
    const { rate, low, high } = measureErrorRate(lucky, [], { errorRate: 0.1, trials: 200_000 });
    // Seeds are 0.1 either side of the mean, so 3.29 standard errors of 200 make 0.023.
    expect(rate).toBe(0.1);
    expect(low).toBeCloseTo(0.078, 2);
    expect(high).toBeCloseTo(0.125, 2);
  });
});

test("measureLoad follows a fixed filter as it clogs and a scalable one as it grows", () => {
  const options = { errorRate: 0.01, capacity: 10_000, trials: 50_000, steps: 8 };
  const degrading = (options) => standard({ ...options, whenFull: "degrade" });
  const fixed = measureLoad(degrading, users(500), options);
  expect(fixed.map(({ load }) => load)).toEqual([0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4]);
  expect(fixed.map(({ measured }) => measured.verdict).lastIndexOf("kept")).toBe(1);
  for (const { measured, estimatedErrorRate } of fixed) {
    expect(estimatedErrorRate).toBeGreaterThan(measured.low);
    expect(estimatedErrorRate).toBeLessThan(measured.high);
  }
  const growing = measureLoad((options) => new ScalableBloomFilter(options), [], options);
  expect(growing.every(({ measured }) => measured.verdict === "kept")).toBe(true);
  expect(growing[7].byteLength).toBeGreaterThan(4 * growing[0].byteLength);
});

describe("measureSet", () => {
  test("marks an estimate, which includes the keys", () => {
    const keys = users(1000).map((key) => key.repeat(100));
    const row = measureSet(keys);
    expect(row).toMatchObject({ byteLengthIsEstimate: true, falseNegatives: 0, errorRate: 0 });
    expect(row.measured).toMatchObject({ rate: 0, verdict: "kept" });
    expect(row.byteLength).toBeGreaterThan(keys.join("").length);
    expect(estimateSetBytes(keys, 4000) / row.byteLength).toBeCloseTo(4, 1);
  });

  test("weighs with a heap probe what the estimate says, within 15%", () => {
    const program = `
      import { estimateSetBytes, measureSet } from "@maybeset/measure";
      const heapUsed = () => (gc(), process.memoryUsage().heapUsed);
      const shapes = [(i) => "https://example.com/item/" + i, (i) => "小狗" + i, (i) => i];
      const ratios = shapes.flatMap((shape) => [50, 30000].map((length) => {
        const keys = Array.from({ length }, (_, i) => shape(i));
        const row = measureSet(keys, { heapUsed });
        return row.byteLengthIsEstimate ? 0 : row.byteLength / estimateSetBytes(keys);
      }));
      console.log(JSON.stringify(ratios));`;
    const flags = ["--expose-gc", "--input-type=module", "-e", program];
    const output = execFileSync(process.execPath, flags, { cwd: import.meta.dirname });
    for (const ratio of JSON.parse(output)) expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
  });
});
