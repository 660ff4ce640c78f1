import { CuckooFilter } from "@maybeset/cuckoo";
import { ReplicatedFilter } from "@maybeset/redis";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { startReplica, until } from "@maybeset/servers";
import { expect } from "vitest";
import { reasonOf } from "../fixtures.js";
import { cuckoo, ids, keysOfFilter, sum, test } from "./fleet.js";

const { pointer, log, snapshot } = keysOfFilter();
const scalable = () => new ScalableBloomFilter({ errorRate: 1e-9 });

const firstPart = async (server) => `${await server.call("HGET", snapshot, "maker")}:0`;

const LOSSES = {
  "a flush": (server) => server.call("FLUSHALL"),
  "an old snapshot": (server) => server.restart("snapshot"),
  "an empty restart": (server) => server.restart("empty"),
  "an evicted pointer": (server) => server.call("DEL", pointer),
  "an evicted log": (server) => server.call("DEL", log),
  "an evicted snapshot": (server) => server.call("DEL", snapshot),
  "a lost part of the snapshot": async (server) =>
    server.call("HDEL", snapshot, await firstPart(server)),
  "a log trimmed by hand": (server) => server.call("XTRIM", log, "MAXLEN", 1),
};

/** Waits until Redis alone can give a new process all of these keys. */
const untilStored = (fleet, keys) =>
  until("the keys to be back", async () => {
    const fresh = await fleet.open({ create: undefined });
    const found = sum(await fresh.hasBatch(keys));
    await fresh.close();
    return found === keys.length;
  });

test.for(Object.keys(LOSSES))("idle copies put back %s", async (loss, { fleet }) => {
  const [a, b] = await fleet.openMany(2);
  await a.addBatch(ids(0, 1000));
  await fleet.server.call("SAVE");
  await a.addBatch(ids(1000, 1000));
  await b.addBatch(ids(2000, 1000));
  await b.delete(0);
  await LOSSES[loss](fleet.server);
  await untilStored(fleet, ids(1, 2999));
  // Nothing came back that was deleted, and nothing counts twice.
  expect(sum(await a.deleteBatch(ids(0, 3000)))).toBe(2999);
  expect(sum(await b.hasBatch(ids(0, 3000)))).toBe(0);
});

test("a copy that lacks a lost key waits for one that has it", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2);
  await a.add("key");
  await fleet.server.call("FLUSHALL");
  expect(await Promise.all([b.add("key"), fleet.open().then((c) => c.has("key"))])).toEqual([
    false,
    true,
  ]);
});

test("what is left in Redis is kept, though no running copy had read it", async ({ fleet }) => {
  const far = await fleet.openFar();
  far.cut();
  const writer = await fleet.open();
  await writer.addBatch(ids(0, 100_000));
  await writer.add("last");
  await writer.close();
  await fleet.server.call("DEL", pointer);
  far.join();
  expect(sum(await far.filter.hasBatch([...ids(0, 100_000), "last"]))).toBe(100_001);
});

test("a failover that loses the last adds loses no key", async ({ fleet, onTestFinished }) => {
  const [a, b] = [await fleet.openFar(), await fleet.openFar()];
  const replica = await startReplica(fleet.server);
  onTestFinished(() => replica.stop());
  await a.filter.add("early");
  await until("the replica", async () => (await replica.call("XLEN", log)) === 2);
  b.cut();
  await replica.call("REPLICAOF", "NO", "ONE");
  await a.filter.add("lost");
  a.cut();
  for (const { relay } of [a, b]) relay.target = replica.port;
  b.join();
  await b.filter.add("late");
  a.join();
  for (const { filter } of [a, b])
    expect(sum(await filter.hasBatch(["early", "lost", "late"]))).toBe(3);
});

/** One copy is cut off with `own` keys while Redis is flushed, and a new filter takes `others`. */
async function fork(fleet, create, own, others, createNext = create) {
  const far = await fleet.openFar({ create });
  await far.filter.addBatch(ids(0, own));
  far.cut();
  await fleet.server.call("FLUSHALL");
  const next = await fleet.open({ create: createNext });
  await next.addBatch(ids(own, others));
  await next.close();
  far.join();
  return far.filter;
}

test.for([
  ["much", "little", 700_000, 100, scalable],
  ["little", "much", 100, 700_000, scalable],
  ["much", "much", 700_000, 700_000, () => new CuckooFilter({ errorRate: 1e-9 })],
])(
  "a copy with %s merges with a new filter with %s",
  async ([, , own, others, create], { fleet }) => {
    const filter = await fork(fleet, create, own, others);
    const keys = ids(0, own + others);
    expect(sum(await filter.hasBatch(keys))).toBe(keys.length);
    await untilStored(fleet, keys);
  },
);

test("a copy that cannot be merged rejects, and never says absent", async ({ fleet }) => {
  const filter = await fork(fleet, scalable, 700_000, 700_000);
  expect(await reasonOf(filter.has(0))).toBe("diverged");
  expect(await (await fleet.open()).has(700_000)).toBe(true);
});

test("so does a copy whose keys do not fit beside those of a new filter", async ({ fleet }) => {
  const small = () => new CuckooFilter({ capacity: 1000, errorRate: 1e-9 });
  const filter = await fork(fleet, small, 900, 900);
  expect(await reasonOf(filter.has(0))).toBe("diverged");
  expect(sum(await (await fleet.open()).hasBatch(ids(900, 900)))).toBe(900);
});

test("so does a copy whose name was taken by a filter that hashes otherwise", async ({ fleet }) => {
  const reseeded = () => new ScalableBloomFilter({ errorRate: 1e-9, seed: 1 });
  expect(await reasonOf((await fork(fleet, scalable, 1, 1, reseeded)).has(0))).toBe("replaced");
});

test.for([
  ["evicted", "DEL", pointer],
  ["evicted", "DEL", log],
  ["evicted", "DEL", snapshot],
  ["evicted", "XTRIM", log, "MAXLEN", 1],
  ["damaged", "HSET", snapshot, firstPart, "overwritten"],
])("with no copy running, it is %s after %s %s", async ([reason, ...command], { fleet }) => {
  const filter = await fleet.open();
  await filter.add("key");
  await filter.close();
  const part = await firstPart(fleet.server);
  await fleet.server.call(...command.map((word) => (word === firstPart ? part : word)));
  expect(await reasonOf(fleet.open())).toBe(reason);
  await ReplicatedFilter.drop(await fleet.clientOf(), "seen");
  expect(await (await fleet.open()).add("key")).toBe(true);
});

test("no copy undoes a drop, even after the name is used again", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2);
  const far = await fleet.openFar();
  await far.filter.add("key");
  far.cut();
  await a.drop();
  expect([await reasonOf(a.has("key")), await reasonOf(b.add("key"))]).toEqual([
    "dropped",
    "dropped",
  ]);
  expect(await fleet.server.call("KEYS", "*")).toEqual([pointer]);
  const next = await fleet.open();
  far.join();
  expect(await reasonOf(far.filter.has("key"))).toBe("dropped");
  await b.drop();
  expect(await next.has("key")).toBe(false);
});

/** Redis goes back to before a drop, while a copy of the name's next filter is cut off. */
async function undoDrop(fleet, create) {
  const dropped = await fleet.open();
  await dropped.add("old");
  await fleet.server.call("SAVE");
  await dropped.drop();
  const far = await fleet.openFar({ create });
  await far.filter.add("new");
  far.cut();
  await fleet.server.restart("snapshot");
  return far;
}

test.for([
  ["the same", cuckoo],
  ["another", scalable],
])("an old snapshot undoes no drop for a filter of %s variant", async ([, create], { fleet }) => {
  const far = await undoDrop(fleet, create);
  far.join();
  expect(await far.filter.hasBatch(["old", "new"])).toEqual(Uint8Array.of(0, 1));
  expect(await (await fleet.open()).hasBatch(["old", "new"])).toEqual(Uint8Array.of(0, 1));
});

test("a dropped filter that came back is kept once it has taken a key", async ({ fleet }) => {
  const far = await undoDrop(fleet, cuckoo);
  const passer = await fleet.open();
  await passer.add("since");
  await passer.close();
  far.join();
  expect(sum(await far.filter.hasBatch(["new", "since"]))).toBe(2);
});

test("calls reject while Redis is away, and work again when it is back", async ({ fleet }) => {
  const far = await fleet.openFar({ timeoutMs: 1000 });
  await far.filter.add("before");
  far.cut();
  const reasons = await Promise.all(
    [far.filter.add("during"), far.filter.has("before")].map(reasonOf),
  );
  for (const reason of reasons) expect(["timeout", "unreachable"]).toContain(reason);
  far.join();
  await until("an answer", () => far.filter.has("before"));
  await far.filter.add("after");
  expect(await (await fleet.open()).has("after")).toBe(true);
});

test("a replica gives no answer, since it may be stale", async ({ fleet }) => {
  const filter = await fleet.open({ timeoutMs: 1000 });
  await filter.add("key");
  const primary = await startReplica(fleet.server);
  await primary.call("REPLICAOF", "NO", "ONE");
  await fleet.server.call("REPLICAOF", "127.0.0.1", primary.port);
  expect(await reasonOf(filter.has("key"))).toBe("replica");
  await primary.stop();
});

test("a Redis that is out of memory refuses adds, and still answers lookups", async ({ fleet }) => {
  const filter = await fleet.open({ timeoutMs: 1000 });
  await filter.add("a");
  await fleet.server.call("CONFIG", "SET", "maxmemory", 1);
  expect(await reasonOf(filter.add("b"))).toBe("refused");
  expect(await filter.hasBatch(["a", "b"])).toEqual(Uint8Array.of(1, 0));
  await fleet.server.call("CONFIG", "SET", "maxmemory", 0);
  expect(await filter.add("b")).toBe(true);
});
