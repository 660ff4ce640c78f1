// Filters past the reach of 32-bit arithmetic. Memory that is never touched costs nothing.

import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { BloomFilter } from "@maybeset/standard";
import { expect, test } from "vitest";
import { run } from "./programs/run.js";

const ids = (count, from = 0) => new Float64Array(count).map((_, i) => from + i);
const sum = (answers) => answers.reduce((total, answer) => total + answer, 0);

test.each([2 ** 32, 2 ** 32 + 2 ** 20, 2 ** 35])(
  "with %d bits, only added keys are present",
  (bits) => {
    for (const shared of [false, true]) {
      const filter = new BloomFilter({ bits, hashes: 7, shared });
      expect(filter.bits).toBeGreaterThanOrEqual(bits);
      filter.add(0);
      expect(filter.has(0)).toBe(true);
      expect(sum(filter.hasBatch(ids(2000)))).toBe(1);
      expect(sum(filter.addBatch(ids(2000)))).toBe(1999);
      expect([...ids(4000)].map((id) => filter.has(id))).toEqual(
        [...ids(4000)].map((id) => id < 2000),
      );
    }
  },
);

test("a filter too large for one array or string points to toChunks", () => {
  expect(() => new BloomFilter({ bits: 2 ** 35, hashes: 1 }).toBytes()).toThrow(/toChunks/);
  expect(() => JSON.stringify(new BloomFilter({ bits: 2 ** 32, hashes: 1 }))).toThrow(/toChunks/);
});

test("a short file whose header claims 4 GiB is refused before any large allocation", async () => {
  const { reasons, mostAllocated } = await run("short-file.js");
  expect(reasons).toEqual(["cut-short", "cut-short", "too-large"]);
  expect(mostAllocated).toBeLessThan(2 ** 24);
});

test("a shared filter of 2^35 bits reaches another thread whole", () => {
  const filter = new BloomFilter({ bits: 2 ** 35, hashes: 3, shared: true });
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(filter.share());
  BloomFilter.attach(receiveMessageOnPort(port2).message).addAll(ids(1000));
  expect(sum(filter.hasBatch(ids(2000)))).toBe(1000);
});

test("a filter is saved and loaded through a stream with no second copy", async () => {
  const { byteLength, equal, present, peakBytes } = await run("streamed.js", 2 ** 31);
  expect({ equal, present }).toEqual({ equal: true, present: 5000 });
  expect(peakBytes).toBeGreaterThan(0.9 * byteLength);
  expect(peakBytes).toBeLessThan(1.5 * byteLength);
});

test("3 * 2^29 bits are used evenly", () => {
  const filter = new BloomFilter({ bits: 3 * 2 ** 29, hashes: 1 });
  filter.addAll(ids(8e6));
  // About 40,000 are due, give or take 200. Taking a 32-bit hash modulo the size would add 1,200.
  const due = -8e6 * Math.expm1(-8e6 / filter.bits);
  expect(sum(filter.hasBatch(ids(8e6, 8e6)))).toBeLessThan(due + 4 * Math.sqrt(due));
});
