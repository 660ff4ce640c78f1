import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createGuard, GuardWriteError, singleProcessFilter } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import { connect, startRedis, until } from "@maybeset/servers";
import { createCache } from "cache-manager";
import Keyv from "keyv";
import { LRUCache } from "lru-cache";
import { describe, expect, test, vi } from "vitest";
import { closeLater, guardOf, latch, own, PATIENT, tableOf } from "./fixtures.js";

const server = await own(startRedis());
const connection = await connect("ioredis", server);
closeLater(connection.close);

let names = 0;
const FILTERS = {
  memory: () => singleProcessFilter({ errorRate: 0.01 }),
  Redis: () =>
    new RedisBloomFilter(connection.client, `table-${names++}`, {
      capacity: 1000,
      errorRate: 0.01,
      timeoutMs: 30_000,
      leaseMs: 30_000,
    }),
};
const missing = (count) => Array.from({ length: count }, (_, i) => `missing:${i}`);

async function started(filter, count, options) {
  const table = tableOf(count);
  const guard = guardOf(filter, table, options);
  await guard.ready();
  return { table, guard };
}

describe.concurrent.each(Object.entries(FILTERS))("with a filter in %s", (_, makeFilter) => {
  test("get is right before the filter is ready, and blocks missing ids after", async () => {
    const table = tableOf(5000);
    const guard = guardOf(makeFilter(), table, PATIENT);
    expect(await guard.getMany([7, "nope", "4999"])).toEqual([{ id: 7 }, undefined, { id: 4999 }]);
    await guard.ready();
    table.loads = 0;
    expect(new Set(await guard.getMany(missing(10_000)))).toEqual(new Set([undefined]));
    // Five times the capacity asked for, so the rate holds only if the filter grew.
    expect(table.loads).toBeLessThan(100);
    expect(guard.stats()).toMatchObject({ blocked: 10_000 - table.loads, available: true });
    expect(await guard.getMany([...table.rows.keys()])).toEqual([...table.rows.values()]);
  });

  test("it grows when writes outgrow it", async () => {
    const { table, guard } = await started(makeFilter(), 0, PATIENT);
    const ids = Array.from({ length: 5000 }, (_, id) => id);
    expect(await guard.write(ids, () => ids.map((id) => table.save(id)).length)).toBe(5000);
    await guard.ready();
    await guard.getMany(missing(10_000));
    expect(table.loads).toBeLessThan(100);
    expect(await guard.getMany(ids)).not.toContain(undefined);
  });

  test("an outgrown filter is rebuilt with room for twice the rows that are left", async () => {
    const { guard } = await started(makeFilter(), 900);
    // These ids fill the old filter. The new one lacks them, because their write has not ended.
    const { open, opened } = latch();
    const writing = guard.write(missing(1500), () => opened);
    await until("a rebuild", () => guard.stats().rebuilds >= 2);
    await guard.ready();
    const { fill } = guard.stats();
    open();
    await writing;
    expect(fill).toBeLessThan(0.6);
  });

  test("an audit whose load fails is reported, and fails the read only in observe mode", async () => {
    const load = () => Promise.reject(new Error("no database"));
    const { guard } = await started(makeFilter(), 0, { load, auditRate: 1, ...PATIENT });
    expect(await guard.get("none")).toBeUndefined();
    expect(guard.events).toContainEqual({ type: "audit-failed", error: new Error("no database") });
    const observing = await started(makeFilter(), 0, { load, mode: "observe", ...PATIENT });
    await expect(observing.guard.get("none")).rejects.toThrow("no database");
  });

  test("an import that may still commit rejects at once, and its rows are found", async () => {
    const options = { commitWithinMs: 3_600_000, ...PATIENT };
    const { table, guard } = await started(makeFilter(), 0, options);
    const timingOut = () => Promise.reject(new Error("no reply"));
    await expect(guard.bypass(timingOut)).rejects.toThrow("no reply");
    table.save("late");
    expect(await guard.get("late")).toEqual({ id: "late" });
  });

  test("a get after rebuild() does not join a load from before the import", async () => {
    const { table, guard } = await started(makeFilter(), 1, PATIENT);
    table.rows.clear();
    const { open, opened } = latch();
    table.hold = opened;
    const early = guard.get(0);
    await until("the load", () => table.loads === 1);
    table.save(0);
    await guard.rebuild();
    const late = guard.get(0);
    await guard.get("a round trip later");
    open();
    expect([await early, await late]).toEqual([undefined, { id: 0 }]);
  });

  test("after commitWithinMs, a written id is treated as any other", async () => {
    const options = { commitWithinMs: 100, missingTtlMs: 3_600_000, ...PATIENT };
    const { table, guard } = await started(makeFilter(), 1, options);
    table.rows.clear();
    expect(await guard.get(0)).toBeUndefined();
    await guard.write([0, "deleted"], () => table.save(0));
    await until("no row to be remembered", async () => {
      await guard.get("deleted");
      return guard.stats().remembered > 0;
    });
    expect(await guard.get(0)).toEqual({ id: 0 });
  });

  test("a row that an audit finds during an insert is not blocked while that lasts", async () => {
    const { table, guard } = await started(makeFilter(), 0, { auditRate: 0.1, ...PATIENT });
    const { open, opened } = latch();
    const inserting = guard.insert(
      () => table.save("slow") ?? opened,
      () => "slow",
    );
    await until("an audit", () => guard.get("slow"));
    expect(await guard.get("slow")).toEqual({ id: "slow" });
    open();
    await inserting;
  });

  test("gets for one key, however spelt and whenever they join, make one load", async () => {
    const { table, guard } = await started(makeFilter(), 50, PATIENT);
    table.rows.delete("9");
    const { open, opened } = latch();
    table.hold = opened;
    const gets = [42, "42", 42n, Buffer.from("42"), 9].map((id) => guard.get(id));
    await until("the loads", () => table.loads === 2);
    gets.push(guard.get(9), guard.get(42));
    await guard.get("a round trip later");
    open();
    expect((await Promise.all(gets)).map((row) => row?.id)).toEqual([
      42,
      42,
      42,
      42,
      undefined,
      undefined,
      42,
    ]);
    expect(table.loads).toBe(2);
  });

  test("a false positive is remembered until its time is up or it is written", async () => {
    const { table, guard } = await started(makeFilter(), 2, { missingTtlMs: 60_000, ...PATIENT });
    table.rows.clear();
    expect([await guard.get(0), await guard.get(0), table.loads]).toEqual([
      undefined,
      undefined,
      1,
    ]);
    await guard.write(0, () => table.save(0));
    expect(await guard.get(0)).toEqual({ id: 0 });

    const brief = await started(makeFilter(), 1, { missingTtlMs: 20 });
    brief.table.rows.clear();
    await until("a second load", () => brief.guard.get(0).then(() => brief.table.loads > 1));
  });

  test("a failing load reaches every caller, and is never cached", async () => {
    const table = tableOf(1);
    let broken = true;
    const load = (id) => (broken ? Promise.reject(new Error("no database")) : table.load(id));
    const guard = guardOf(makeFilter(), table, { load });
    await guard.ready();
    const results = await Promise.allSettled([guard.get(0), guard.get(0)]);
    expect(results.map(({ reason }) => reason?.message)).toEqual(["no database", "no database"]);
    broken = false;
    expect(await guard.get(0)).toEqual({ id: 0 });
  });

  test("a write held open across a whole rebuild is not lost", async () => {
    const { table, guard } = await started(makeFilter(), 0);
    const { open, opened } = latch();
    const writes = [
      guard.write("held", () => opened.then(() => table.save("held"))),
      guard.insert(
        () => opened.then(() => table.save("made")),
        () => "made",
      ),
    ];
    await guard.write(missing(2000), () => {});
    await until("a rebuild", () => guard.stats().rebuilds >= 2);
    open();
    await Promise.all(writes);
    expect(await guard.getMany(["held", "made"])).toEqual([{ id: "held" }, { id: "made" }]);
  });

  test("a write that throws after its commit still clears the way", async () => {
    const caches = [{ cache: new LRUCache({ max: 10 }), ttlMs: 60_000 }];
    const { table, guard } = await started(makeFilter(), 1, { caches });
    await guard.get(0);
    const commit = () => {
      table.save(0, "changed");
      throw new Error("the reply was lost");
    };
    await expect(guard.write(0, commit)).rejects.toThrow("the reply was lost");
    expect(await guard.get(0)).toBe("changed");
  });

  test("an insert whose id cannot be told says that it was committed, and forces a rebuild", async () => {
    const { table, guard } = await started(makeFilter(), 0, { commitWithinMs: 100 });
    const commit = () => table.save("made") ?? { rowId: "made" };
    const error = await guard.insert(commit, (row) => row.id).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(GuardWriteError);
    expect(error).toMatchObject({ committed: true, result: { rowId: "made" } });
    await until("a rebuild", () => guard.stats().rebuilds === 2);
    expect(await guard.get("made")).toEqual({ id: "made" });
  });

  test("a row is found as soon as it is committed, though its write has yet to end", async () => {
    const { table, guard } = await started(makeFilter(), 0);
    const row = await guard.write("new", () => table.save("new") ?? guard.get("new"));
    expect(row).toEqual({ id: "new" });
  });

  test("a commit that lands after its write and after a rebuild is found", async () => {
    const { table, guard } = await started(makeFilter(), 0);
    await guard.write("late", () => {});
    await guard.rebuild();
    expect(await guard.get("late")).toBeUndefined();
    table.save("late");
    expect(await guard.get("late")).toEqual({ id: "late" });
  });

  test("a write during a scan that cannot see it is found", async () => {
    const table = tableOf(0);
    let duringScan = () => {};
    const keys = async () => {
      await duringScan();
      return [];
    };
    const guard = guardOf(makeFilter(), table, { keys });
    await guard.ready();
    duringScan = () => guard.write("new", () => table.save("new"));
    await guard.rebuild();
    expect(await guard.get("new")).toEqual({ id: "new" });
  });

  test("an insert that may have committed is found, and stops the blocking until a rebuild", async () => {
    const { table, guard } = await started(makeFilter(), 0);
    const commit = () => table.save("made") ?? Promise.reject(new Error("no reply"));
    await expect(guard.insert(commit, () => "made")).rejects.toThrow("no reply");
    expect(await guard.get("made")).toEqual({ id: "made" });
    await until("the state", () => guard.events.some(({ reason }) => reason === "incomplete"));
    // The commit may be later still, so neither an earlier rebuild is started, nor does one help.
    await guard.rebuild();
    table.save("later");
    expect(await guard.get("later")).toEqual({ id: "later" });
    expect(guard.stats()).toMatchObject({ doubtfulInserts: 1, rebuilds: 2 });
  });

  test("close waits for a write that is under way", async () => {
    const { table, guard } = await started(makeFilter(), 0);
    const writing = guard.write(1, () => sleep(50).then(() => table.save(1)));
    await guard.close();
    expect(table.rows.size).toBe(1);
    await writing;
  });

  test("an audit returns, reports and adds rows written around the guard", async () => {
    const { table, guard } = await started(makeFilter(), 10, { auditRate: 0.1, ...PATIENT });
    table.save("imported");
    table.save("imported too");
    expect(await until("an audit", () => guard.get("imported"))).toEqual({ id: "imported" });
    expect(await guard.get("imported")).toEqual({ id: "imported" });
    expect(guard.events).toContainEqual({ type: "missed-row", key: "imported" });
    await until("a rebuild", () => guard.stats().rebuilds === 2);
    expect(await guard.get("imported too")).toEqual({ id: "imported too" });

    // Whoever can cause one such find can cause many, so the next rebuild has to wait.
    table.save("again");
    await until("an audit", () => guard.get("again"));
    await guard.ready();
    await guard.ready();
    expect([guard.stats().missedRows, table.scans]).toEqual([2, 2]);
  });

  test("observe mode blocks nothing, and does not blame an insert under way", async () => {
    const { table, guard } = await started(makeFilter(), 10, { mode: "observe", ...PATIENT });
    await guard.getMany(missing(100));
    expect([table.loads, guard.stats().blocked]).toEqual([100, 0]);
    const { open, opened } = latch();
    const inserting = guard.insert(
      () => table.save("racing") ?? opened,
      () => "racing",
    );
    await until("the commit", () => guard.get("racing"));
    open();
    await inserting;
    table.save("imported");
    expect(await guard.get("imported")).toEqual({ id: "imported" });
    await until("a rebuild", () => guard.stats().rebuilds === 2);
    const reported = guard.events.filter(({ type }) => type === "missed-row");
    expect(reported).toEqual([{ type: "missed-row", key: "imported" }]);
  });

  test("while keys() fails, ready says so and reads go on, and then it recovers", async () => {
    const table = tableOf(1);
    let broken = true;
    const keys = () => (broken ? Promise.reject(new Error("no scan")) : table.keys());
    const guard = guardOf(makeFilter(), table, { keys });
    await expect(guard.ready()).rejects.toThrow("no scan");
    expect(await guard.get(0)).toEqual({ id: 0 });
    broken = false;
    await until("recovery", () => guard.stats().available);
  });

  test("without the filter, loads go through a bounded queue, and close ends a hung scan", async () => {
    const table = tableOf(100);
    const hung = latch();
    const keys = () => hung.open() ?? new Promise(() => {});
    const guard = guardOf(makeFilter(), table, { keys, maxConcurrentLoads: 3, maxQueuedLoads: 5 });
    await hung.opened;
    const { open, opened } = latch();
    table.hold = opened;
    const gets = Array.from({ length: 10 }, (_, id) => guard.get(id).catch(({ code }) => code));
    expect(await gets[9]).toBe("MAYBESET_OVERLOADED");
    await until("the loads", () => table.loads === 3);
    open();
    expect((await Promise.all(gets)).filter((row) => row.id >= 0)).toHaveLength(8);
    expect(await guard.getMany([...table.rows.keys()])).toHaveLength(100);
    await guard.close();
    await expect(guard.get(0)).rejects.toMatchObject({ code: "MAYBESET_CLOSED" });
    await expect(guard.write(0, () => {})).rejects.toMatchObject({ code: "MAYBESET_CLOSED" });
  });
});

describe.concurrent("caches", () => {
  test.each([
    ["lru-cache", () => new LRUCache({ max: 10 })],
    ["keyv", () => new Keyv()],
    ["cache-manager", () => createCache()],
    ["a Map", () => new Map()],
  ])("%s keeps a row until a write or its ttlMs", async (_, makeCache) => {
    const withTtl = (ttlMs) =>
      started(FILTERS.memory(), 1, { caches: [{ cache: makeCache(), ttlMs }] });
    const { table, guard } = await withTtl(60_000);
    table.save(0, 0);
    expect([await guard.get(0), await guard.get("0"), table.loads]).toEqual([0, 0, 1]);
    await guard.write(0, () => table.save(0, "changed"));
    expect(await guard.get(0)).toBe("changed");
    await guard.write(0, () => table.rows.clear());
    expect(await guard.get(0)).toBeUndefined();

    const brief = await withTtl(20);
    await until("the row to expire", () => brief.guard.get(0).then(() => brief.table.loads > 1));
  });

  test("a far cache fills the near one, and two tables can share both", async () => {
    const near = new LRUCache({ max: 10 });
    const caches = [near, new Keyv()].map((cache) => ({ cache, ttlMs: 60_000 }));
    const users = await started(FILTERS.memory(), 1, { caches });
    const posts = await started(FILTERS.memory(), 1, { caches });
    posts.table.save(0, "a post");
    await users.guard.get(0);
    near.clear();
    expect([await users.guard.get(0), users.table.loads, near.size]).toEqual([{ id: 0 }, 1, 1]);
    expect(await posts.guard.get(0)).toBe("a post");
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", () => Promise.reject(new Error("down"))],
    ["hangs", () => new Promise(() => {})],
  ])("a cache that %s is a miss", async (_, fail) => {
    const caches = [{ cache: { get: fail, set: fail, delete: fail }, ttlMs: 1000 }];
    const { table, guard } = await started(FILTERS.memory(), 2, { caches });
    const [row] = await Promise.all([guard.get(0), guard.write(1, () => table.save(1))]);
    expect([row, guard.stats().cacheErrors]).toEqual([{ id: 0 }, 3]);
  });

  /** A store for keyv whose calls of one method wait, or fail. */
  function storeWith(method, before) {
    const map = new Map();
    const store = {};
    for (const name of ["get", "set", "delete", "clear"]) {
      store[name] = async (...args) => {
        if (name === method) await before();
        return map[name](...args);
      };
    }
    return store;
  }

  test("a set that lands after a write's delete, however late, is undone", async () => {
    const { open, opened } = latch();
    const cache = storeWith("set", () => opened);
    const caches = [{ cache, ttlMs: 60_000 }];
    const { table, guard } = await started(FILTERS.memory(), 1, { caches });
    await guard.get(0);
    await guard.write(0, () => table.save(0, "changed"));
    open();
    await new Promise(setImmediate);
    expect(await guard.get(0)).toBe("changed");
  });

  test("so is a copy from the far cache that a write invalidates", async () => {
    const [begun, landed] = [latch(), latch()];
    const near = storeWith("set", () => begun.open() ?? landed.opened);
    const filter = FILTERS.memory();
    const far = { cache: new Keyv(), ttlMs: 60_000 };
    const { table, guard: filler } = await started(filter, 1, { caches: [far] });
    await filler.get(0);
    const guard = guardOf(filter, table, { caches: [{ cache: near, ttlMs: 60_000 }, far] });
    const slow = guard.get(0);
    await begun.opened;
    await guard.write(0, () => table.save(0, "changed"));
    landed.open();
    expect([await slow, await guard.get(0)]).toEqual([{ id: 0 }, "changed"]);
  });

  test("a read during a write's deletes does not refill the near cache with the old row", async () => {
    const [begun, landed] = [latch(), latch()];
    const far = storeWith("delete", () => begun.open() ?? landed.opened);
    const caches = [new Map(), far].map((cache) => ({ cache, ttlMs: 60_000 }));
    const { table, guard } = await started(FILTERS.memory(), 1, { caches });
    await guard.get(0);
    const writing = guard.write(0, () => table.save(0, "changed"));
    await begun.opened;
    await guard.get(0);
    landed.open();
    await writing;
    expect(await guard.get(0)).toBe("changed");
  });

  test("nor does a read that got the old row from the far cache before them", async () => {
    const [asked, replied] = [latch(), latch()];
    const rows = [{ id: 0 }];
    const far = {
      ...storeWith(),
      get: () => asked.open() ?? replied.opened.then(() => rows.pop()),
    };
    const near = storeWith();
    const caches = [near, far].map((cache) => ({ cache, ttlMs: 60_000 }));
    const { table, guard } = await started(FILTERS.memory(), 1, { caches });
    const slow = guard.get(0);
    await asked.opened;
    // The read finishes after the near cache has deleted the row, but before it has said so.
    const remove = near.delete;
    near.delete = (key) => remove(key).then(() => replied.open() ?? slow);
    await guard.write(0, () => table.save(0, "changed"));
    expect([await slow, await guard.get(0)]).toEqual([{ id: 0 }, "changed"]);
  });

  test("a copy from the farthest cache lasts a second in all but the nearest", async () => {
    const ttls = [];
    const empty = { ...storeWith(), set: (_key, _row, ttl) => ttls.push(ttl) };
    const far = { ...storeWith(), get: () => "the row" };
    const caches = [empty, empty, far].map((cache) => ({ cache, ttlMs: 60_000 }));
    const { guard } = await started(FILTERS.memory(), 1, { caches });
    expect([await guard.get(0), ttls]).toEqual(["the row", [60_000, 1000]]);
  });

  test("an error that a cache both emits and throws is counted once", async () => {
    const error = new Error("down");
    const cache = Object.assign(new EventEmitter(), storeWith(), {
      delete: () => cache.emit("error", error) && Promise.reject(error),
    });
    const { guard } = await started(FILTERS.memory(), 1, { caches: [{ cache, ttlMs: 1000 }] });
    await guard.write(0, () => {});
    expect(guard.stats().cacheErrors).toBe(1);
  });

  test.each([
    ["keyv", (keyv) => keyv],
    ["cache-manager", (keyv) => createCache({ stores: [keyv] })],
    // Version 6 emits the error too, but has no `opts`.
    ["keyv 6", (keyv) => new Proxy(keyv, { has: (_, name) => name !== "opts" && name in keyv })],
  ])("a delete that fails quietly within %s is counted", async (_, around) => {
    const store = storeWith("delete", () => Promise.reject(new Error("down")));
    const caches = [{ cache: around(new Keyv({ store })), ttlMs: 60_000 }];
    const { guard } = await started(FILTERS.memory(), 1, { caches });
    await guard.write(0, () => {});
    expect(guard.stats().cacheErrors).toBe(1);
    expect(guard.events).toContainEqual({ type: "cache-failed", error: new Error("down") });
  });

  test("a write waits for the delete of a cache-manager that does not", async () => {
    const store = storeWith("delete", () => new Promise((resolve) => setTimeout(resolve, 20)));
    const cache = createCache({ stores: [new Keyv({ store })], nonBlocking: true });
    const { table, guard } = await started(FILTERS.memory(), 1, {
      caches: [{ cache, ttlMs: 60_000 }],
    });
    await guard.get(0);
    await guard.write(0, () => table.save(0, "changed"));
    expect(await guard.get(0)).toBe("changed");
  });

  test("an lru-cache's own options do not keep a row past ttlMs", async () => {
    const cache = new LRUCache({
      max: 10,
      updateAgeOnGet: true,
      allowStale: true,
      noDeleteOnStaleGet: true,
    });
    const { table, guard } = await started(FILTERS.memory(), 1, {
      caches: [{ cache, ttlMs: 200 }],
    });
    await until("the row to expire", () => guard.get(0).then(() => table.loads > 1));
  });

  test("a Map is kept to 10,000 rows, and emptied as they expire", async () => {
    const cache = new Map();
    const { table, guard } = await started(FILTERS.memory(), 11_000, {
      caches: [{ cache, ttlMs: 1000 }],
    });
    await guard.getMany([...table.rows.keys()]);
    expect(cache.size).toBeLessThanOrEqual(10_000);
    await until("the rows to go", () => cache.size === 0);
  });

  test("a load that a write invalidates does not put the old row back", async () => {
    const caches = [{ cache: new LRUCache({ max: 10 }), ttlMs: 60_000 }];
    const { table, guard } = await started(FILTERS.memory(), 1, { caches });
    const { open, opened } = latch();
    table.hold = opened;
    const slow = guard.get(0);
    await until("the load", () => table.loads === 1);
    table.hold = undefined;
    await guard.write(0, () => table.save(0, "changed"));
    expect(await guard.get(0)).toBe("changed");
    const set = vi.spyOn(caches[0].cache, "set");
    open();
    expect(await slow).toEqual({ id: 0 });
    expect(set).not.toHaveBeenCalled();
    expect(await guard.get(0)).toBe("changed");
  });
});

test("a row that is cached in this process is returned without asking the filter", async () => {
  const { guard } = await started(FILTERS.Redis(), 1, {
    caches: [{ cache: new Map(), ttlMs: 60_000 }],
    ...PATIENT,
  });
  await guard.get(0);
  // No reply can arrive within one turn of the event loop.
  const nextTurn = new Promise((resolve) => setImmediate(resolve, "waited"));
  expect(await Promise.race([guard.get(0), nextTurn])).toEqual({ id: 0 });
});

test("normalizeKey applies to the scan, to reads and to writes", async () => {
  const rows = new Map([["ann", "Ann"]]);
  const table = { keys: () => [...rows.values()], load: (id) => rows.get(id) };
  const guard = guardOf(FILTERS.memory(), table, { normalizeKey: (id) => id.toLowerCase() });
  await guard.ready();
  await guard.write("BOB", () => rows.set("bob", "Bob"));
  expect(await guard.getMany(["ANN", "boB", "cy"])).toEqual(["Ann", "Bob", undefined]);
});

test("a row that is removed from the array of keys during a scan hides no other", async () => {
  const ids = Array.from({ length: 20_000 }, (_, id) => id);
  // The guard normalizes one page of keys before it reads the next.
  const normalizeKey = (id) => {
    if (id === 0) ids.shift();
    return id;
  };
  const table = { keys: () => ids, load: (id) => id };
  const guard = guardOf(singleProcessFilter({ errorRate: 1e-9 }), table, { normalizeKey });
  await guard.ready();
  expect(await guard.getMany(ids)).not.toContain(undefined);
});

test("keys that are not text never share a row", async () => {
  const keys = [Uint8Array.of(0xff), Uint8Array.of(0xfe), "\0ff", "\ufffd", "\ufeffa", "a"];
  const load = (key) => Buffer.from(key).toString("hex");
  const guard = guardOf(FILTERS.memory(), { keys: () => keys, load });
  expect(await guard.getMany(keys)).toEqual(keys.map(load));
});

test("audits are a small sample by default, and never exceed their rate", async () => {
  const usual = await started(FILTERS.memory(), 0);
  await usual.guard.getMany(missing(2000));
  expect(usual.table.loads).toBeGreaterThanOrEqual(2);
  expect(usual.table.loads).toBeLessThanOrEqual(8);

  expect(usual.guard.stats().audits).toBe(usual.table.loads);

  const eager = await started(FILTERS.memory(), 0, { auditRate: 1, maxAuditsPerSecond: 5 });
  const begun = performance.now();
  await eager.guard.getMany(missing(2000));
  expect(eager.table.loads).toBeGreaterThanOrEqual(5);
  expect(eager.table.loads).toBeLessThanOrEqual(5 * (1 + (performance.now() - begun) / 1000));
});

test("bad input is named, and no write starts", async () => {
  const good = { filter: FILTERS.memory(), keys: () => [], load: () => null };
  for (const [change, message] of [
    [{ filter: new Set() }, /filter must be/],
    [{ keys: [] }, /keys must be a function/],
    [{ load: undefined }, /load must be a function/],
    [{ mode: "watch" }, /mode must be/],
    [{ cache: [] }, /unknown option "cache"/],
    [{ caches: [{ cache: new Map() }] }, /caches\[0\].ttlMs must be/],
    [{ caches: [{ cache: {}, ttlMs: 1 }] }, /must have get, set/],
    [{ auditRate: 5 }, /auditRate must be/],
  ]) {
    expect(() => createGuard({ ...good, ...change })).toThrow(message);
  }
  expect(() => singleProcessFilter({})).toThrow(/errorRate must be/);
  const { table, guard } = await started(FILTERS.memory(), 0);
  await expect(guard.get(undefined)).rejects.toMatchObject({ code: "MAYBESET_INVALID_KEY" });
  await expect(guard.getMany("abc")).rejects.toThrow(/needs an array/);
  await expect(guard.write([1, null], () => table.save(1))).rejects.toThrow(/index 1/);
  await expect(guard.write(1, Promise.resolve())).rejects.toThrow(/must be a function/);
  await expect(guard.insert(() => table.save(1))).rejects.toThrow(/must be a function/);
  expect(table.rows.size).toBe(0);
});
