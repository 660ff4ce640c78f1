// What still keeps the database safe, and reads quick, when outsiders or Redis work against the guard.

import { setTimeout as sleep } from "node:timers/promises";
import { createGuard, singleProcessFilter } from "@maybeset/guard";
import { startRedis, startRelay, until } from "@maybeset/servers";
import { describe, expect, test, vi } from "vitest";
import {
  closeLater,
  filterOn,
  freshName,
  guardOf,
  idsOf,
  latch,
  own,
  PATIENT,
  tableOf,
  untilBlocking,
} from "./fixtures.js";

const redis = await own(startRedis());
const filterAt = (target, options) =>
  filterOn(target, freshName(), { client: "redis", capacity: 5000, errorRate: 0.01, ...options });

const warnings = [];
process.on("warning", ({ message }) => warnings.push(message));

describe.concurrent.each([
  ["memory", () => singleProcessFilter({ errorRate: 0.01 })],
  ["Redis", () => filterAt(redis, { seed: 7 })],
])("with a filter in %s", (_, makeFilter) => {
  test("the false positives of one build are no use against the next", async () => {
    const passed = [];
    const table = { ...tableOf(5000), load: (id) => void passed.push(id) };
    const guard = guardOf(await makeFilter(), table, { auditRate: 0, ...PATIENT });
    await guard.ready();
    await guard.getMany(idsOf("no", 100_000));
    const known = passed.splice(0);
    await guard.rebuild();
    await guard.getMany(known);
    expect(passed.length).toBeLessThan(known.length / 2);
  });
});

test.concurrent("missing ids pass no more often than errorRate", async () => {
  const table = tableOf(5000);
  const guard = guardOf(await filterAt(redis), table, PATIENT);
  await guard.ready();
  await guard.getMany(idsOf("Mixed", 30_000));
  // 300 are expected at most, with a deviation of 20. Twice the rate would be 600.
  expect(guard.stats().falsePositives).toBeLessThan(420);
  expect(guard.stats().blocked).toBeGreaterThan(29_000);
});

/** Asks for these ids while Redis is away and the database is stuck. Resolves to the rows and errors. */
async function duringOutage(ids, options) {
  const relay = await own(startRelay(redis.port));
  const table = tableOf(50);
  const limits = { maxConcurrentLoads: 2, maxQueuedLoads: 60 };
  const guard = guardOf(await filterAt(relay, { errorRate: 1e-9 }), table, {
    ...limits,
    ...options,
  });
  await guard.ready();
  await guard.write("own", () => table.save("own"));
  table.save("unknown to the copy");
  relay.mode = "lose-replies";
  const { open, opened } = latch();
  table.hold = opened;
  const gets = ids.map((id) => guard.get(id).catch(({ code }) => code));
  await until("the queue to fill", () => guard.stats().overloaded === gets.length - 62);
  open();
  relay.mode = "pass";
  relay.cut();
  return Promise.all(gets);
}

test.concurrent("without Redis, real rows go ahead of a flood, and push it out of the queue", async () => {
  const real = [...Array(50).keys(), "own"];
  const padded = Array.from({ length: 100 }, (_, i) => `${"0".repeat(i + 1)}1`);
  const rows = await duringOutage([
    "a",
    "b",
    "unknown to the copy",
    ...idsOf("no", 500),
    ...padded,
    ...real,
  ]);
  expect(rows.slice(-real.length)).toEqual(real.map((id) => ({ id })));
  expect(rows[2]).toEqual({ id: "unknown to the copy" });
});

test.concurrent("a filter past maxCopyBytes is not copied, so the queue is first come, first served", async () => {
  const rows = await duringOutage([...idsOf("no", 62), 1], { maxCopyBytes: 1000 });
  expect(rows.at(-1)).toBe("MAYBESET_OVERLOADED");
});

test.concurrent("the copy of the filter gains the rows that other servers write", async () => {
  const [name, table] = [freshName(), tableOf(3)];
  const filter = await filterOn(redis, name);
  const guardPort = vi.spyOn(filter, "guardPort");
  await guardOf(filter, table).ready();
  const port = guardPort.mock.results[0].value;
  expect(port.seemsAbsent("new")).toBe(true);
  await guardOf(await filterOn(redis, name), table).write("new", () => table.save("new"));
  await until("a new copy", () => !port.seemsAbsent("new"));
});

test.concurrent("while keys() fails, it is called at ever longer intervals", async () => {
  const calls = [];
  const keys = () => calls.push(performance.now()) && Promise.reject(new Error("no scan"));
  const guard = guardOf(singleProcessFilter({ errorRate: 0.01 }), tableOf(0), { keys });
  for (let i = 0; i < 4; i++) await expect(guard.rebuild()).rejects.toThrow("no scan");
  expect(calls[3] - calls[2]).toBeGreaterThanOrEqual(800);
});

test.concurrent("a filter that keeps needing rebuilds gets ever longer rests between them", async () => {
  const scans = [];
  const keys = async () => {
    const start = performance.now();
    await sleep(150);
    scans.push({ start, end: performance.now() });
    return [];
  };
  const guard = guardOf(singleProcessFilter({ errorRate: 0.01 }), tableOf(0), { keys });
  await guard.ready();
  for (let i = 0; i < 4; i++) await guard.bypass(() => {});
  expect(scans[4].start - scans[3].end).toBeGreaterThanOrEqual(3 * (scans[3].end - scans[3].start));
});

test.concurrent("reads do not wait for a slow filter, and it is used again once it is quick", async () => {
  const relay = await own(startRelay(redis.port));
  const guard = guardOf(await filterAt(relay), tableOf(3));
  await untilBlocking([guard]);
  const before = guard.stats().unfiltered;
  relay.latencyMs = 900;
  expect(await guard.get(1)).toEqual({ id: 1 });
  expect(guard.stats().unfiltered).toBe(before + 1);
  // No reply can arrive within one turn of the event loop.
  const nextTurn = new Promise((resolve) => setImmediate(resolve, "waited"));
  expect(await Promise.race([guard.get(2), nextTurn])).toEqual({ id: 2 });
  await until("an event", () => guard.events.some(({ reason }) => reason === "slow"));
  relay.latencyMs = 0;
  await untilBlocking([guard]);
});

test.concurrent("a server that cannot run the scripts is named at once, and reads go on", async () => {
  const lacking = await own(startRedis("--rename-command", "INFO", ""));
  const { keys, load } = tableOf(1);
  const guard = createGuard({ filter: await filterAt(lacking), keys, load });
  closeLater(() => guard.close());
  await expect(guard.ready()).rejects.toMatchObject({ reason: "unsupported", cause: {} });
  expect(await guard.get(0)).toEqual({ id: 0 });
  await expect(guard.write(1, () => {})).rejects.toThrow(/Redis 7 or later/);
  await until("a warning", () => warnings.some((text) => /unfiltered.*unsupported/.test(text)));
});
