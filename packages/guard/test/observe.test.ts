// Observe mode is for a safe trial: it fails nothing, and what it cannot record is not hidden later.

import { startRedis, startRelay, until } from "@maybeset/servers";
import { expect, test } from "vitest";
import { filterOn, freshName, guardOf, own, PATIENT, tableOf } from "./fixtures.js";

const redis = await own(startRedis());
const OBSERVE = { mode: "observe", commitWithinMs: 100 };
/** More rows than a guard checks when it starts. */
const MANY = 9000;

async function expectEveryCallToWork(guard, table) {
  expect(await guard.get(0)).toEqual({ id: 0 });
  expect(await guard.write(0, () => table.save(0, "changed") ?? "done")).toBe("done");
  expect(
    await guard.insert(
      () => table.save("made") ?? "made",
      (id) => id,
    ),
  ).toBe("made");
  expect(await guard.getMany([0, "made", "none"])).toEqual(["changed", { id: "made" }, undefined]);
}

async function behindRelay(name, table) {
  const relay = await own(startRelay(redis.port));
  const filter = await filterOn(relay, name, { capacity: 20_000, timeoutMs: 1000 });
  const guard = guardOf(filter, table, OBSERVE);
  await guard.ready();
  const cut = () => {
    relay.mode = "refuse";
    relay.cut();
  };
  return { guard, relay, cut };
}

test.concurrent("with a Redis that forbids INFO, every call works and the error names it", async () => {
  const strict = await own(startRedis());
  const filter = await filterOn(strict);
  await strict.call("ACL", "SETUSER", "default", "-info");
  const table = tableOf(1);
  const guard = guardOf(filter, table, {
    ...OBSERVE,
    caches: [{ cache: new Map(), ttlMs: 60_000 }],
  });
  await expectEveryCallToWork(guard, table);
  expect(await guard.bypass(() => "imported")).toBe("imported");
  await expect(guard.ready()).rejects.toThrow(/\+info/);
});

test.concurrent.each(["before", "during"])(
  "a row written with Redis lost %s the write is found by others once it is back",
  async (when) => {
    const [name, table] = [freshName(), tableOf(MANY)];
    const { guard, relay, cut } = await behindRelay(name, table);
    const enforcer = guardOf(await filterOn(redis, name), table, { auditRate: 0, ...PATIENT });
    await enforcer.ready();
    if (when === "before") cut();
    await guard.insert(
      () => cut() ?? table.save("unrecorded"),
      () => "unrecorded",
    );
    expect(guard.stats().failedWrites).toBe(0);
    relay.mode = "pass";
    await until("the row", () => enforcer.get("unrecorded"));
    await enforcer.ready();
    expect(await enforcer.get("unrecorded")).toEqual({ id: "unrecorded" });
  },
);

test.concurrent("writes do not wait for a Redis that is down, and are found though the observer has gone", async () => {
  const [name, table] = [freshName(), tableOf(MANY)];
  const { guard, cut } = await behindRelay(name, table);
  cut();
  await expectEveryCallToWork(guard, table);
  await until("a failed check", () =>
    guard.events.some(({ type, error }) => type === "unavailable" && error),
  );
  const nextTurn = new Promise((resolve) => setImmediate(resolve, "waited"));
  expect(await Promise.race([guard.write(1, () => "done"), nextTurn])).toBe("done");
  await guard.close();

  const enforcer = guardOf(await filterOn(redis, name), table, PATIENT);
  await enforcer.ready();
  expect(await enforcer.get("made")).toEqual({ id: "made" });
});

test.concurrent("without the filter, no read is queued or turned away", async () => {
  const limits = { maxConcurrentLoads: 1, maxQueuedLoads: 0 };
  const keys = () => new Promise(() => {});
  const guard = guardOf(await filterOn(redis), tableOf(3), { ...OBSERVE, ...limits, keys });
  expect(await Promise.all([0, 1, 2].map((id) => guard.get(id)))).not.toContain(undefined);
});

test.concurrent("close tells Redis of a write that it has not heard of", async () => {
  const strict = await own(startRedis());
  const guard = guardOf(await filterOn(strict, "told"), tableOf(1), OBSERVE);
  await guard.ready();
  await strict.call("ACL", "SETUSER", "default", "-info");
  await guard.write(1, () => {});
  await strict.call("ACL", "SETUSER", "default", "+info");
  await guard.close();
  expect(`${await strict.call("HKEYS", "maybeset:{told}")}`).toContain("doubt:");
});
