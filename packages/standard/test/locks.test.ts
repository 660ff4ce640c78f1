import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { positionsOf } from "@maybeset/core";
import { hashKey, tableOf } from "@maybeset/core/internal";
import { BloomFilter } from "@maybeset/standard";
import { expect, onTestFinished, test, vi } from "vitest";
import { insertSharedRound } from "../dist/shared-adds.js";

const entry = new URL("../dist/index.js", import.meta.url).href;
const ADD_FOR_EVER = `
  const { parentPort, workerData } = require("node:worker_threads");
  import(workerData.entry).then(({ BloomFilter }) => {
    const filter = BloomFilter.attach(workerData.handle);
    const ids = new Uint32Array(5000).map((_, i) => i);
    filter.addBatch(ids);
    parentPort.postMessage("adding");
    for (;;) filter.addBatch(ids);
  });`;

test.each([
  ["add", (filter) => filter.add("key")],
  ["addBatch", (filter) => filter.addBatch(["key"])],
])("%s waits for another thread's lock, and writes only under its own", (_, add) => {
  const filter = new BloomFilter({ capacity: 100_000, errorRate: 1e-6, shared: true });
  const { locks } = tableOf(filter, "standard", "test").extra;
  const steps = [];
  const note = (step) => steps.push([step, filter.has("key")]);
  onTestFinished(() => vi.restoreAllMocks());

  // Another thread holds every lock, until this one has gone to sleep on one.
  locks.fill(1);
  vi.spyOn(Atomics, "wait").mockImplementation(() => {
    note("waits");
    locks.fill(2);
  });
  const { compareExchange } = Atomics;
  vi.spyOn(Atomics, "compareExchange").mockImplementation((array, at, expected, next) => {
    if (array === locks) note(next % 2 === 1 ? "takes" : "releases");
    return compareExchange(array, at, expected, next);
  });
  add(filter);
  expect(steps).toEqual([
    ["waits", false],
    ["takes", false],
    ["releases", true],
  ]);
});

test("adds go on after a worker is terminated while it holds a lock", async () => {
  const filter = new BloomFilter({ capacity: 100_000, errorRate: 1e-12, shared: true });
  const { locks } = tableOf(filter, "standard", "test").extra;
  const isHeld = () => locks.some((lock) => lock % 2 !== 0);
  // At this rate most of an add is spent under the lock, so it takes only a few tries.
  for (let tries = 0; tries < 100 && !isHeld(); tries++) {
    const workerData = { entry, handle: filter.share() };
    const worker = new Worker(ADD_FOR_EVER, { eval: true, workerData });
    await once(worker, "message");
    await worker.terminate();
  }
  expect(isHeld()).toBe(true);

  expect(filter.add("after")).toBe(true);
  expect(isHeld()).toBe(false);
  const keys = [...Array(5000).keys(), "after"];
  expect(filter.equals(BloomFilter.from(keys, { capacity: 100_000, errorRate: 1e-12 }))).toBe(true);
});

test("a thread that lost its lock restores any bit that it may have overwritten", () => {
  const filter = new BloomFilter({ bits: 512, hashes: 1, shared: true });
  const table = tableOf(filter, "standard", "test");
  const { locks } = table.extra;
  const [slow] = positionsOf("slow", filter.layout);
  const neighbour = [...Array(1000).keys()].find((key) => {
    const [position] = positionsOf(key, filter.layout);
    return position !== slow && position >> 5 === slow >> 5;
  });

  // The answer is written under the lock. By then, another thread has taken the lock over, added
  // the neighbour and let go, and this thread's late write has undone that add.
  const answers = {
    set 0(_) {
      locks[0] += 3;
    },
  };
  hashKey("slow", table.hasher, 0);
  insertSharedRound(table, table.extra, 1, answers, 0);

  expect([filter.has("slow"), filter.has(neighbour)]).toEqual([true, true]);
  expect(table.words.filter((word) => word !== 0)).toHaveLength(1);
  expect(locks[0] % 2).toBe(0);
});
