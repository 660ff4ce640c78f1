// What still keeps the database safe, and reads quick, when outsiders or Redis work against the guard.

import { createGuard, singleProcessFilter } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import { connect, startRedis, startRelay, until } from "@maybeset/servers";
import { describe, expect, test } from "vitest";
import { closeLater, guardOf, latch, own, tableOf } from "./fixtures.js";

const redis = await own(startRedis());
let names = 0;

async function filterOn(target, options) {
  const { client, close } = await connect("redis", target);
  closeLater(close);
  const usual = { capacity: 5000, errorRate: 0.01, timeoutMs: 30_000 };
  return new RedisBloomFilter(client, `shield-${names++}`, { ...usual, ...options });
}

const idsOf = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);

const warnings = [];
process.on("warning", ({ message }) => warnings.push(message));

describe.concurrent.each([
  ["memory", () => singleProcessFilter({ errorRate: 0.01 })],
  ["Redis", () => filterOn(redis, { seed: 7 })],
])("with a filter in %s", (_, makeFilter) => {
  test("the false positives of one build are no use against the next", async () => {
    const passed = [];
    const table = { ...tableOf(5000), load: (id) => void passed.push(id) };
    const guard = guardOf(await makeFilter(), table);
    await guard.ready();
    await guard.getMany(idsOf("no", 100_000));
    const known = passed.splice(0);
    await guard.rebuild();
    await guard.getMany(known);
    expect(passed.length).toBeLessThan(known.length / 2);
  });
});

test.concurrent("ids that are looked up in two spellings pass no more often than errorRate", async () => {
  const table = tableOf(5000);
  const guard = guardOf(await filterOn(redis), table);
  await guard.ready();
  await guard.getMany(idsOf("Mixed", 30_000));
  // 300 are expected at most, with a deviation of 20. Twice the rate would be 600.
  expect(table.loads).toBeLessThan(420);
});

test.concurrent("without Redis, real rows go ahead of a flood, and push it out of the queue", async () => {
  const relay = await own(startRelay(redis.port));
  const table = tableOf(50);
  const guard = guardOf(await filterOn(relay, { errorRate: 1e-9 }), table, {
    maxConcurrentLoads: 2,
    maxQueuedLoads: 60,
  });
  await guard.ready();
  await guard.write("own", () => table.save("own"));
  table.save("unknown to the copy");
  relay.mode = "lose-replies";
  const { open, opened } = latch();
  table.hold = opened;
  const real = [...table.rows.keys()].slice(0, -1);
  const gets = ["a", "b", "unknown to the copy", ...idsOf("no", 500), ...real].map((id) =>
    guard.get(id).catch(({ code }) => code),
  );
  await new Promise(setImmediate);
  relay.mode = "refuse";
  relay.cut();
  await until("the queue to fill", () => guard.stats().overloaded === gets.length - 62);
  open();
  const rows = await Promise.all(gets);
  expect(rows.slice(-real.length)).toEqual(real.map((id) => table.rows.get(id)));
  expect(rows[2]).toEqual({ id: "unknown to the copy" });
  relay.mode = "pass";
});

test.concurrent("reads do not wait for a slow filter, and it is used again once it is quick", async () => {
  const relay = await own(startRelay(redis.port));
  const guard = guardOf(await filterOn(relay), tableOf(3), { maxFilterWaitMs: undefined });
  await guard.ready();
  relay.latencyMs = 900;
  expect(await guard.get(1)).toEqual({ id: 1 });
  expect(guard.stats().unfiltered).toBe(1);
  // No reply can arrive within one turn of the event loop.
  const nextTurn = new Promise((resolve) => setImmediate(resolve, "waited"));
  expect(await Promise.race([guard.get(2), nextTurn])).toEqual({ id: 2 });
  await until("an event", () => guard.events.some(({ reason }) => reason === "slow"));
  relay.latencyMs = 0;
  await until("blocking", () => guard.get(`no${names++}`).then(() => guard.stats().blocked));
});

test.concurrent("a server that cannot run the scripts is named at once, and reads go on", async () => {
  const lacking = await own(startRedis("--rename-command", "INFO", ""));
  const { keys, load } = tableOf(1);
  const guard = createGuard({ filter: await filterOn(lacking), keys, load });
  closeLater(() => guard.close());
  await expect(guard.ready()).rejects.toMatchObject({ reason: "unsupported", cause: {} });
  expect(await guard.get(0)).toEqual({ id: 0 });
  await expect(guard.write(1, () => {})).rejects.toThrow(/Redis 7 or later/);
  await until("a warning", () => warnings.some((text) => /unfiltered.*unsupported/.test(text)));
});
