import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { BloomFilter } from "@maybeset/standard";
import { expect, onTestFinished, test } from "vitest";

const ids = (count, from = 0) => new Float64Array(count).map((_, i) => from + i);

/** Starts workers, and returns a function that has each add its list of keys at the same moment. */
function startWorkers(threads) {
  const workerData = { arrivals: new Int32Array(new SharedArrayBuffer(4)), threads };
  const script = new URL("programs/adder.js", import.meta.url);
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData }));
  onTestFinished(() => Promise.all(workers.map((worker) => worker.terminate())));
  return (filter, lists, batched = true) =>
    Promise.all(
      workers.map(async (worker, i) => {
        worker.postMessage({ handle: filter.share(), keys: lists[i], batched });
        return (await once(worker, "message"))[0];
      }),
    );
}

/** Few enough words that threads meet in them, and few enough keys that a lost bit stays lost. */
const CROWDED = { bits: 2 ** 17, hashes: 8 };

// Threads overlap only by chance, and on one core hardly ever. locks.test.ts forces the meeting.
test("concurrent adds lose no bit", async () => {
  const addTogether = startWorkers(2);
  for (let seed = 0; seed < 50; seed++) {
    const filter = new BloomFilter({ ...CROWDED, seed, shared: true });
    await addTogether(filter, [ids(5000), ids(5000, 5000)], seed % 2 === 0);
    expect(filter.equals(BloomFilter.from(ids(10_000), { ...CROWDED, seed }))).toBe(true);
  }
});

test("of the threads that add one new key, exactly one is told that it is new", async () => {
  const addTogether = startWorkers(3);
  for (let seed = 0; seed < 10; seed++) {
    const filter = new BloomFilter({ capacity: 20_000, errorRate: 1e-12, seed, shared: true });
    const answers = await addTogether(filter, [ids(20_000), ids(20_000), ids(20_000)], seed % 2);
    const claims = (id) => answers.filter((thread) => thread[id]).length;
    expect([...ids(20_000)].filter((id) => claims(id) !== 1)).toEqual([]);
    expect(filter.hasBatch(ids(20_000)).includes(0)).toBe(false);
    expect(filter.isFull()).toBe(false);
  }
});

test("threads fill a filter together, and stop where one alone would", async () => {
  const addTogether = startWorkers(2);
  const filter = new BloomFilter({ capacity: 100_000, errorRate: 0.01, shared: true });
  expect(await addTogether(filter, [ids(50_000), ids(50_000, 50_000)])).not.toContain("full");
  const lists = [ids(50_000, 100_000), ids(50_000, 150_000)];
  expect(await addTogether(filter, lists)).toEqual(["full", "full"]);
  expect(filter.isFull()).toBe(true);
  expect(filter.estimatedErrorRate()).toBeLessThan(0.021);
  filter.clear();
  expect(await addTogether(filter, lists)).not.toContain("full");
});

test("a loaded filter can be shared, and a clone is not", async () => {
  const saved = BloomFilter.from(["old"], {
    capacity: 100,
    errorRate: 1e-9,
    seed: 2 ** 31,
  }).toBytes();
  const filter = BloomFilter.fromBytes(saved, { shared: true });
  const clone = filter.clone();
  expect(await startWorkers(1)(filter, [["old", "new"]])).toEqual([Uint8Array.of(0, 1)]);
  expect([filter.has("new"), clone.has("new")]).toEqual([true, false]);
  expect(() => clone.share()).toThrow(/shared: true/);
});

test("attach refuses a handle that has lost its memory", () => {
  const filter = new BloomFilter({ bits: 512, hashes: 1, shared: true });
  const copied = JSON.stringify(filter.share(), (_, value) =>
    typeof value === "bigint" ? 0 : value,
  );
  for (const handle of [
    JSON.parse(copied),
    filter,
    undefined,
    { format: "maybeset-shared", parts: {} },
  ]) {
    expect(() => BloomFilter.attach(handle)).toThrow(/needs what share\(\) gave/);
  }
});

test("a filter that is attached afresh for each small task still becomes full", () => {
  const filter = new BloomFilter({ capacity: 1_000_000, errorRate: 0.01, shared: true });
  expect(() => {
    for (let task = 0; task < 20_000; task++) {
      BloomFilter.attach(filter.share()).addBatch(ids(100, 100 * task));
    }
  }).toThrow(/full/);
  expect(filter.estimatedErrorRate()).toBeLessThan(0.021);
});
