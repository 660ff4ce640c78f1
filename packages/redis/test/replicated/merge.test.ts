// Redis loses data while a copy is cut off, and goes on without it.

import { CuckooFilter } from "@maybeset/cuckoo";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { until } from "@maybeset/servers";
import { WindowedFilter } from "@maybeset/windowed";
import { expect, vi } from "vitest";
import { Connection } from "../../dist/client/connection.js";
import { driverOf } from "../../dist/client/driver.js";
import {
  NO_KEYS,
  processId,
  RENEW,
  writeEntry,
  writerId,
} from "../../dist/replicated/copy/entry.js";
import { StoredFilter } from "../../dist/replicated/stored/stored-filter.js";
import { reasonOf } from "../fixtures.js";
import { cuckoo, ids, never, scalable, startWork, sum, test, untilStored } from "./fleet.js";

const windowed = (windowMs = 3_600_000) => new WindowedFilter({ errorRate: 1e-9, windowMs });
/** More keys than a copy keeps the entries of. */
const MANY = 600_000;
/** Enough keys for a new snapshot, so that a copy which opens later never sees their entries. */
const SOME = 60_000;
const MORE = 70_000;

async function fill(fleet, create, count) {
  const filter = await fleet.open({ create });
  await filter.addBatch(ids(0, count));
  await filter.close();
}

/**
 * The old copy is cut off with `oldCount` keys while Redis is flushed, and a new filter takes
 * `newCount`. `told` lists the calls of `onDataLoss` in both.
 */
async function fork(fleet, create, oldCount, newCount, createNext = create) {
  const told = [];
  const tell = (side) => (error) => told.push(`${side} ${error.code}`);
  await fill(fleet, create, oldCount);
  const old = await fleet.openFar({ create, onDataLoss: tell("old") });
  old.cut();
  await fleet.server.call("FLUSHALL");
  const next = await fleet.open({ create: createNext, onDataLoss: tell("new") });
  await next.addBatch(ids(oldCount, newCount));
  return { old: old.filter, next, rejoin: old.join, told };
}

test.for([
  ["scalable", SOME, 100, scalable],
  ["scalable", 100, SOME, scalable],
  ["cuckoo", MORE, SOME, cuckoo],
  ["windowed", MANY, SOME, windowed],
])(
  "a %s copy with %i keys merges with a new filter with %i",
  async ([, oldCount, newCount, create], { fleet }) => {
    const { old, next, rejoin, told } = await fork(fleet, create, oldCount, newCount);
    await next.close();
    rejoin();
    const keys = ids(0, oldCount + newCount);
    expect(sum(await old.hasBatch(keys))).toBe(keys.length);
    await untilStored(fleet, keys);
    expect(told).toEqual([]);
  },
);

const small = () => new CuckooFilter({ capacity: 1000, errorRate: 1e-9 });
const reseeded = () => new ScalableBloomFilter({ errorRate: 1e-9, seed: 1 });

test.for([
  ["they do not fit together", "diverged", small, small, 900, 600],
  ["they hash differently", "replaced", scalable, reseeded, 900, 600],
])("the filter with more keys wins if %s", async ([, reason, a, b, more, fewer], { fleet }) => {
  const first = await fork(fleet, a, more, fewer, b);
  first.rejoin();
  expect(sum(await first.old.hasBatch(ids(0, more)))).toBe(more);
  expect(await reasonOf(first.next.has(more))).toBe(reason);
  await until("the warning", () => first.told.includes("old MAYBESET_DATA_LOSS"));
  await untilStored(fleet, ids(0, more));
  await first.old.drop();

  const second = await fork(fleet, a, fewer, more, b);
  second.rejoin();
  expect(await reasonOf(second.old.has(0))).toBe(reason);
  expect(sum(await second.next.hasBatch(ids(fewer, more)))).toBe(more);
  await until("the warning", () => second.told.includes("new MAYBESET_DATA_LOSS"));
});

test("with no union the larger side wins, and a running copy adds the rest", async ({ fleet }) => {
  const { old, next, rejoin, told } = await fork(fleet, scalable, MORE, SOME);
  rejoin();
  expect(sum(await old.hasBatch(ids(0, MORE)))).toBe(MORE);
  expect(sum(await next.hasBatch(ids(0, MORE + SOME)))).toBe(MORE + SOME);
  await until("both warnings", () => told.length === 2);
});

test("a process that is given no onDataLoss is told by a warning", async ({ fleet }) => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const { next, rejoin } = await fork(fleet, small, 600, 900);
  await fleet.open({ create: small });
  await next.close();
  rejoin();
  await until("the warning", () =>
    warn.mock.calls.some(([{ code }]) => code === "MAYBESET_DATA_LOSS"),
  );
  warn.mockRestore();
});

test("no process goes on with a shorter window than it opened", async ({ fleet }) => {
  const { old, next, rejoin } = await fork(fleet, windowed, 10, 10, () => windowed(86_400_000));
  rejoin();
  expect(sum(await old.hasBatch(ids(0, 20)))).toBe(20);
  expect(await reasonOf(next.has(0))).toBe("replaced");
});

test.for([
  ["the old copy takes the new entries", 100, 100],
  ["the new filter takes the old entries", 100, SOME],
  ["they are united", MORE, SOME],
])("claims on both sides survive when %s", async ([, oldCount, newCount], { fleet }) => {
  const options = { leaseMs: 600_000 };
  await fill(fleet, cuckoo, oldCount);
  const far = await fleet.openFar(options);
  const oldWork = await startWork(far.filter, "old job");
  far.cut();
  await fleet.server.call("FLUSHALL");
  const [b, c] = await fleet.openMany(2, options);
  const newWork = await startWork(b, "new job");
  await b.addBatch(ids(oldCount, newCount));
  far.join();
  await far.filter.has(0);
  for (const key of ["old job", "new job"]) {
    const waiting = new AbortController();
    const attempt = c.once(key, never, { signal: waiting.signal }).catch((error) => error.name);
    // A lookup is answered after the claim that was sent before it.
    await c.has(0);
    await c.has(0);
    waiting.abort();
    expect(await attempt).toBe("AbortError");
  }
  for (const { end } of [oldWork, newWork]) end();
  expect([await oldWork.result, await newWork.result]).toEqual([true, true]);
});

test("a claim that was released does not come back with an old snapshot", async ({ fleet }) => {
  const filter = await fleet.open({ leaseMs: 600_000 });
  const { result, end } = await startWork(filter, "job", () => expect.fail("the work failed"));
  await fleet.server.call("SAVE");
  end();
  await expect(result).rejects.toThrow("the work failed");
  await fleet.server.restart("snapshot");
  expect(await filter.once("job", () => {})).toBe(true);
});

/** Appends an entry as each of more writers than a copy remembers. */
async function passWriters(fleet) {
  const store = new StoredFilter(new Connection(driverOf(await fleet.clientOf()), "seen", 60_000));
  let position = (await store.describe()).head;
  for (let i = 0; i < 4100; i++) {
    const steps = [{ operation: RENEW, words: NO_KEYS }];
    const { entries } = await store.sync(
      position,
      "force",
      writeEntry(writerId(processId(), 0), 1, 5000, steps),
    );
    position = entries.at(-1).id;
  }
}

test.for([
  ["cuckoo", 1, cuckoo],
  ["cuckoo", MANY, cuckoo],
])(
  "a %s copy puts back %i lost keys after its writer would be forgotten",
  async ([, count, create], { fleet }) => {
    const far = await fleet.openFar({ create });
    await far.filter.add("saved");
    await fleet.server.call("SAVE");
    await far.filter.addBatch(ids(0, count));
    far.cut();
    await fleet.server.restart("snapshot");
    await passWriters(fleet);
    far.join();
    expect(sum(await far.filter.hasBatch(["saved", ...ids(0, count)]))).toBe(count + 1);
    await untilStored(fleet, ids(0, count));
  },
);

test("a forgotten copy that has lost nothing applies nothing twice", async ({ fleet }) => {
  const far = await fleet.openFar();
  await far.filter.addBatch(["once", "twice", "twice"]);
  await far.filter.delete("twice");
  far.cut();
  await passWriters(fleet);
  await (await fleet.open()).addBatch(ids(0, 2 * SOME));
  far.join();
  const answers = await far.filter.deleteBatch(["once", "once", "twice", "twice"]);
  expect(answers).toEqual(Uint8Array.of(1, 0, 1, 0));
});
