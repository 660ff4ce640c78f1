import { CountingBloomFilter } from "@maybeset/counting";
import { ReplicatedFilter } from "@maybeset/redis";
import { until } from "@maybeset/servers";
import { loadKinds } from "@maybeset/variants";
import { WindowedFilter } from "@maybeset/windowed";
import { expect } from "vitest";
import { keysOf, reasonOf } from "../fixtures.js";
import { cuckoo, ids, keysOfFilter, sum, test } from "./fleet.js";

const kinds = await loadKinds();
const OPTIONS = { errorRate: 1e-9, capacity: 50_000, windowMs: 3_600_000 };

test.for(kinds.filter(({ can }) => can.add))(
  "$name answers as a local one",
  async (kind, { fleet }) => {
    const create = () => kind.create({ ...OPTIONS, seed: 7, normalize: ["trim", "lowercase"] });
    const [a, b] = await fleet.openMany(2, { create });
    const local = await a.download();
    const calls = [
      ["add", " Ada "],
      ["add", "ADA"],
      ["has", "ada"],
      ["has", "grace"],
      ["addIfAbsent", 7],
      ["addIfAbsent", "7"],
      ["addBatch", ["x", "y", "X", Uint8Array.of(255)]],
      ["addBatch", []],
      ["addIfAbsentBatch", ids(0, 20_000)],
      ["addAll", new Set(["y", "z"])],
      ["hasBatch", ids(15_000, 10_000)],
      ...(kind.can.delete
        ? [
            ["delete", "ada"],
            ["has", "ada"],
            ["deleteBatch", ["ada", "ada"]],
          ]
        : []),
      ["estimatedKeyCount"],
      ["estimatedErrorRate"],
      ["clear"],
      ["addBatch", ["x", "ada"]],
    ];
    for (const [i, [call, keys]] of calls.entries()) {
      expect(await [a, b][i % 2][call](keys), call).toEqual(local[call](keys));
    }
    expect([b.variant, b.seed, b.normalize]).toEqual([kind.name, 7, ["trim", "lowercase"]]);
    expect((await b.download()).hasBatch([" X", "y"])).toEqual(Uint8Array.of(1, 0));
    if (!kind.can.expire) expect(await a.toBytes()).toEqual(local.toBytes());
    if (!kind.can.delete) await expect(a.delete("x")).rejects.toThrow(/cannot delete/);
  },
);

test("of many callers that add one key, one is told that it is new", async ({ fleet }) => {
  const copies = await fleet.openMany(4);
  const keys = keysOf("key", 300);
  const told = await Promise.all(
    copies.map(async (copy) => {
      const answers = [];
      for (const key of keys) answers.push(sum(await Promise.all([copy.add(key), copy.add(key)])));
      return answers;
    }),
  );
  expect(keys.map((_, i) => sum(told.map((answers) => answers[i])))).toEqual(keys.map(() => 1));
});

test("a large lookup, which is sent before its keys are hashed, misses no add", async ({
  fleet,
}) => {
  const [a, b] = await fleet.openMany(2);
  for (let from = 0; from < 20_000; from += 1000) {
    const keys = ids(from, 1000);
    for (const _ of [1, 2]) expect(sum(await b.hasBatch(keys))).toBe(0);
    await a.addBatch(keys);
    expect(sum(await b.hasBatch(keys))).toBe(1000);
  }
  await expect(b.hasBatch([...ids(0, 1000), null])).rejects.toThrow(/index 1000/);
  expect(await b.has(0)).toBe(true);
});

test("calls made together share an entry, and keep their order", async ({ fleet }) => {
  const filter = await fleet.open();
  const key = Buffer.from("a");
  const calls = [
    filter.has("a"),
    filter.add(key),
    filter.has("a"),
    filter.delete("a"),
    filter.has("a"),
  ];
  key.fill(0);
  calls.push(...keysOf("key", 1000).map((each) => filter.add(each)));
  expect((await Promise.all(calls)).slice(0, 6)).toEqual([false, true, true, true, false, true]);
  expect(await fleet.server.call("XLEN", keysOfFilter().log)).toBe(2);
});

test("an add or a delete whose reply is lost counts once", async ({ fleet }) => {
  const other = await fleet.open();
  for (const client of ["ioredis", "redis"]) {
    const { filter, relay } = await fleet.openFar({ client });
    const length = () => fleet.server.call("XLEN", keysOfFilter().log);
    const resent = async (call) => {
      const before = await length();
      relay.loseRepliesAfter = "append";
      const answer = filter[call](client);
      await until("the entry", async () => (await length()) > before);
      relay.loseRepliesAfter = undefined;
      relay.mode = "pass";
      relay.cut();
      return answer;
    };
    expect(await resent("add")).toBe(true);
    await other.add(client);
    expect(await resent("delete")).toBe(true);
    expect(await other.deleteBatch([client, client])).toEqual(Uint8Array.of(1, 0));
  }
});

test("a full filter refuses the same keys in every copy", async ({ fleet }) => {
  const create = () => new CountingBloomFilter({ capacity: 1000, errorRate: 1e-6 });
  const [a, b] = await fleet.openMany(2, { create });
  const local = await a.download();
  const expected = await (async () => local.addBatch(ids(0, 20_000)))().catch((error) => error);
  const refusal = await a.addBatch(ids(0, 20_000)).catch((error) => error);
  expect([refusal.code, refusal.answers]).toEqual(["MAYBESET_FULL", expected.answers]);
  const [refused, repeated] = await Promise.allSettled([b.add("new"), b.add(0)]);
  expect([refused.reason.code, repeated.value]).toEqual(["MAYBESET_FULL", false]);
  expect(await a.toBytes()).toEqual(await b.toBytes());
  expect(await b.isFull()).toBe(true);
});

test("a window runs on Redis's clock, and one caller is told at its edge", async ({ fleet }) => {
  const windowMs = 400;
  const skewed = (ms) => () =>
    new WindowedFilter({ errorRate: 1e-9, windowMs, now: () => Date.now() + ms });
  const copies = [
    await fleet.open({ create: skewed(1e10) }),
    await fleet.open({ create: skewed(-1e10) }),
  ];
  const start = Date.now();
  const told = [];
  await Promise.all(
    copies.map(async (copy) => {
      while (told.length < 4) if (await copy.addIfAbsent("key")) told.push(Date.now() - start);
    }),
  );
  for (const [i, ms] of told.entries()) expect(ms).toBeGreaterThanOrEqual(i * windowMs);
  // With no further entry in the log.
  await until("the key to expire", async () => !(await copies[0].has("key")));
  expect(await copies[1].estimatedKeyCount()).toBe(0);
});

test("bad input is refused, and harms no other call", async ({ fleet }) => {
  const filter = await fleet.open();
  const [bad, good] = await Promise.allSettled([filter.add({}), filter.add("a")]);
  expect([bad.reason.code, good.value]).toEqual(["MAYBESET_INVALID_KEY", true]);
  await expect(filter.addBatch(["b", null])).rejects.toThrow(/index 1/);
  await expect(filter.addBatch("b")).rejects.toThrow(/pass it to add\(\)/);
  await expect(filter.once("b")).rejects.toThrow(/work must be a function/);
  await expect(filter.onceBatch(keysOf("", 250_001), () => {})).rejects.toThrow(/up to 250000/);
  expect(await filter.has("b")).toBe(false);

  const fixed = kinds.find(({ can }) => !can.add);
  await expect(fleet.open({ create: () => fixed.from([1], OPTIONS) })).rejects.toThrow(
    /got a static filter/,
  );
  await expect(fleet.open({ create: cuckoo() })).rejects.toThrow(/create must be a function/);
  await expect(fleet.open({ errorRate: 0.01 })).rejects.toThrow(/errorRate/);
  await expect(ReplicatedFilter.open({}, "seen")).rejects.toThrow(/ioredis or redis/);
  expect(await reasonOf(fleet.open({ name: "typo", create: undefined }))).toBe("missing");
});

test("close answers the calls made before it, and refuses later ones", async ({ fleet }) => {
  const filter = await fleet.open();
  const added = filter.addBatch(ids(0, 50_000));
  await filter.close();
  expect(sum(await added)).toBe(50_000);
  expect(await reasonOf(filter.has(1))).toBe("closed");
});
