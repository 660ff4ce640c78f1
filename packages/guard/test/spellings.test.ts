// The filter holds one form of each id, so it lets through every spelling of a row that exists.

import { singleProcessFilter } from "@maybeset/guard";
import { startRedis, until } from "@maybeset/servers";
import Keyv from "keyv";
import { describe, expect, test } from "vitest";
import { filterOn, guardOf, idsOf, latch, own, PATIENT, tableOf } from "./fixtures.js";

const redis = await own(startRedis());
const padded = (id, count) => Array.from({ length: count }, (_, i) => "0".repeat(i + 1) + id);

describe.concurrent.each([
  ["memory", () => singleProcessFilter({ errorRate: 1e-6 })],
  ["Redis", () => filterOn(redis)],
])("with a filter in %s", (_, makeFilter) => {
  /** A table that matches only the exact text, and whose loads hang if they find no row. */
  async function floodable(options) {
    const table = tableOf(100);
    for (const id of ["Ann@x", "Ганна"]) table.save(id);
    const { open, opened } = latch();
    const missed = [];
    const load = (id) => table.rows.get(`${id}`) ?? (missed.push(id) && opened);
    const guard = guardOf(await makeFilter(), table, { load, ...PATIENT, ...options });
    await guard.ready();
    return { guard, missed, open };
  }

  test.each([
    ["spellings of one row", padded(1, 500), 5],
    ["ids that cannot be folded with certainty", idsOf("нет", 500), 4],
  ])("a flood of %s runs few loads at once, and real reads pass it", async (_, ids, most) => {
    const { guard, missed, open } = await floodable({ maxQueuedLoads: 100 });
    const flood = ids.map((id) => guard.get(id).catch(({ code }) => code));
    await until("the queue to fill", () => guard.stats().overloaded >= 500 - 117);
    const real = [1, "Ann@x", "Ганна"];
    expect(await guard.getMany(real)).toEqual(real.map((id) => ({ id })));
    expect(missed).toHaveLength(most);
    open();
    expect(new Set(await Promise.all(flood))).toEqual(new Set([undefined, "MAYBESET_OVERLOADED"]));
  });

  test("a flood of spellings of many rows keeps to maxConcurrentLoads", async () => {
    const { guard, missed, open } = await floodable();
    const flood = guard.getMany(idsOf("", 100).flatMap((id) => padded(id, 3)));
    await until("the loads", () => missed.length >= 16);
    expect(await guard.get(7)).toEqual({ id: 7 });
    expect(missed).toHaveLength(16);
    open();
    expect(new Set(await flood)).toEqual(new Set([undefined]));
  });

  test("real ids with capitals are never turned away", async () => {
    const table = tableOf(0);
    const ids = idsOf("User", 100);
    for (const id of ids) table.save(id);
    const guard = guardOf(await makeFilter(), table, { maxQueuedLoads: 0, ...PATIENT });
    await guard.ready();
    expect(await Promise.all(ids.map((id) => guard.get(id)))).not.toContain(undefined);
  });

  test.each([
    ["ann@x", "ANN@x"],
    ["Ann@x", "ann@x"],
    ["42", "042"],
    ["さくら", "サクラ"],
    // These have different forms, and are equal in MySQL's utf8mb4_general_ci.
    ["strase", "straße"],
  ])("a write of %s clears what was cached for %s", async (stored, spelling) => {
    let row = "the row";
    const caches = [new Map(), new Keyv()].map((cache) => ({ cache, ttlMs: 60_000 }));
    const table = { keys: () => [stored], load: () => row };
    const guard = guardOf(await makeFilter(), table, { caches, ...PATIENT });
    await guard.ready();
    expect([await guard.get(stored), await guard.get(spelling)]).toEqual([row, row]);
    await guard.write(stored, () => (row = undefined));
    expect([await guard.get(spelling), await guard.get(stored)]).toEqual([undefined, undefined]);
  });

  test("an id with capitals is cached, and so is its lack of a row", async () => {
    const table = tableOf(0);
    table.save("Ann@x");
    const options = { caches: [{ cache: new Keyv(), ttlMs: 60_000 }], missingTtlMs: 60_000 };
    const guard = guardOf(await makeFilter(), table, { ...options, ...PATIENT });
    await guard.ready();
    const rows = [];
    for (const id of ["ANN@x", "ANN@x", "Ann@x", "Ann@x"]) rows.push(await guard.get(id));
    expect(rows).toEqual([undefined, undefined, { id: "Ann@x" }, { id: "Ann@x" }]);
    expect(table.loads).toBe(2);
  });

  test("with a normalizeKey, other spellings and other scripts are blocked", async () => {
    const { guard } = await floodable({ normalizeKey: (id) => id });
    await guard.getMany(["01", "ann@x", "нет"]);
    expect(guard.stats().blocked).toBe(3);
  });
});

test("the filter's own normalize applies on top of normalizeKey", async () => {
  const filter = await filterOn(redis, "steps", { normalize: ["lowercase"] });
  const table = { keys: () => ["Ann"], load: () => "the row" };
  const guard = guardOf(filter, table, { normalizeKey: (id) => id });
  await guard.ready();
  expect(await guard.get("ANN")).toBe("the row");
});
