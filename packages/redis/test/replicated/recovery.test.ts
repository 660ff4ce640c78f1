import { ReplicatedFilter } from "@maybeset/redis";
import { startReplica, until } from "@maybeset/servers";
import { expect } from "vitest";
import { reasonOf } from "../fixtures.js";
import { ids, keysOfFilter, sum, test, untilStored } from "./fleet.js";

const { pointer, log, snapshot } = keysOfFilter();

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
