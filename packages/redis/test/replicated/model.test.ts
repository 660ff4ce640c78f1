// Random calls and faults, against exact counts. Each key has one worker, which goes from copy to
// copy, so the model is exact however the calls of different workers interleave.

import { setTimeout as sleep } from "node:timers/promises";
import { CountingBloomFilter } from "@maybeset/counting";
import { until } from "@maybeset/servers";
import { uniformIntDistribution, xoroshiro128plus } from "pure-rand";
import { expect } from "vitest";
import { cuckoo, ids, keysOfFilter, test } from "./fleet.js";

const SEEDS = (process.env.MAYBESET_SEEDS ?? "1,2").split(",").map(Number);
const FAULTS = 8;
const WORKERS = 4;
const KEYS = 3000;
/** Below the count at which a counter stops counting. */
const MOST = 3;

const CREATES = [
  cuckoo,
  () => new CountingBloomFilter({ capacity: WORKERS * KEYS, errorRate: 1e-9 }),
];

function randomOf(seed) {
  let generator = xoroshiro128plus(seed);
  return (below) => {
    const [value, next] = uniformIntDistribution(0, below - 1, generator);
    generator = next;
    return value;
  };
}

test.for(SEEDS)("seed %i: all copies end equal, and no key is lost", async (seed, { fleet }) => {
  const { server } = fleet;
  const create = CREATES[seed % 2];
  const copies = await Promise.all([0, 1, 2].map(() => fleet.openFar({ create })));
  /** How often each key is certainly in, and how often it may be: a rejected call may have gone in. */
  const least = new Int32Array(WORKERS * KEYS);
  const most = new Int32Array(WORKERS * KEYS);
  let answered = 0;
  let isRunning = true;

  async function work(worker) {
    const random = randomOf(100 * seed + worker);
    while (isRunning) {
      const { filter } = copies[random(copies.length)];
      const size = 1 + random([1, 20, 2000][random(3)]);
      const range = [...ids(worker * KEYS + random(KEYS - size), size)];
      const isAdd = random(2) === 0;
      const keys = range.filter((key) => (isAdd ? most[key] < MOST : least[key] > 0));
      for (const key of keys) isAdd ? most[key]++ : least[key]--;
      try {
        await (isAdd ? filter.addBatch(keys) : filter.deleteBatch(keys));
      } catch (error) {
        expect(error.reason).toBe("resent");
      }
      for (const key of keys) isAdd ? least[key]++ : most[key]--;
      // Whatever Redis has just lost, a process has every key that it has added.
      if (isAdd) expect((await filter.hasBatch(keys).catch(() => [])).includes(0)).toBe(false);
      answered++;
      await sleep(1);
    }
  }

  const random = randomOf(seed);
  const faults = [
    () => server.call("FLUSHALL"),
    () => server.restart("snapshot"),
    () => server.restart("empty"),
    () => server.call("DEL", Object.values(keysOfFilter())[random(4)]),
    () => server.call("SCRIPT", "FLUSH"),
    async () => {
      const { relay } = copies[random(copies.length)];
      relay.mode = "lose-replies";
      await sleep(30);
      relay.mode = "pass";
      relay.cut();
    },
  ];
  const working = Promise.all(Array.from({ length: WORKERS }, (_, worker) => work(worker)));
  const progress = (enough) => Promise.race([working, until("calls", () => answered >= enough)]);
  for (let i = 0; i < FAULTS; i++) {
    await server.call("SAVE");
    await progress(answered + 20 + random(200));
    await faults[random(faults.length)]();
    // Some faults come while the last is still being mended.
    if (random(3) === 0) await sleep(random(300)).then(faults[random(faults.length)]);
  }
  await progress(answered + 50);
  isRunning = false;
  await working;

  const filters = copies.map(({ filter }) => filter);
  for (const filter of filters) await filter.has(0);
  filters.push(await fleet.open({ create: undefined }));
  const [first, ...others] = await Promise.all(filters.map((filter) => filter.download()));
  for (const other of others) expect(other.equals(first)).toBe(true);
  const counts = new Int32Array(least.length);
  for (let key = 0; key < counts.length; key++) while (first.delete(key)) counts[key]++;
  expect(counts).toEqual(least);
  expect(least.some((count) => count === MOST)).toBe(true);
});
