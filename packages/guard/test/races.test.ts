// Two servers' guards on one filter, each race stepped through in its worst order.

import { RedisBloomFilter } from "@maybeset/redis";
import { connect, startRedis, startRelay, startReplica, until } from "@maybeset/servers";
import Keyv from "keyv";
import { expect, test } from "vitest";
import { closeLater, guardOf, latch, own, tableOf } from "./fixtures.js";

const server = await own(startRedis());

async function filterOn(clientName, target, name, options) {
  const { client, close } = await connect(clientName, target);
  closeLater(close);
  const sized = { capacity: 1000, errorRate: 1e-6, timeoutMs: 30_000 };
  return new RedisBloomFilter(client, name, { ...sized, ...options });
}

let names = 0;
async function twoServers({ at = [server, server], filter: settings, ...options } = {}) {
  const name = `table-${names++}`;
  const table = tableOf(3);
  const filter = await filterOn("ioredis", at[0], name, settings);
  const reader = guardOf(filter, table, { missingTtlMs: 60_000, ...options });
  const writer = guardOf(await filterOn("redis", at[1], name, settings), table, options);
  await Promise.all([reader.ready(), writer.ready()]);
  return { name, table, filter, reader, writer };
}

test.concurrent("just one of the servers builds the filter", async () => {
  const { reader, writer } = await twoServers();
  expect(reader.stats().rebuilds + writer.stats().rebuilds).toBe(1);
});

test.concurrent("one server's write voids another's memory of no row", async () => {
  const { table, reader, writer } = await twoServers();
  table.rows.delete("1");
  expect([await reader.get(1), await writer.get(1), table.loads]).toEqual([
    undefined,
    undefined,
    1,
  ]);
  await writer.write(1, () => table.save(1));
  expect(await reader.get(1)).toEqual({ id: 1 });
});

test.concurrent.each([
  ["no row", undefined],
  ["the old row", { id: 1 }],
])("a load that found %s before the commit is neither joined nor remembered", async (_, before) => {
  // It ignores times to live: a row just written is cached for a second, which a busy machine outlasts.
  const store = new Keyv();
  const cache = {
    get: (key) => store.get(key),
    set: (key, row) => store.set(key, row),
    delete: (key) => store.delete(key),
  };
  const { table, reader, writer } = await twoServers({ caches: [{ cache, ttlMs: 60_000 }] });
  if (!before) table.rows.delete("1");
  const { open, opened } = latch();
  table.hold = opened;
  const early = reader.get(1);
  await until("the load", () => table.loads === 1);
  await writer.write(1, () => table.save(1, "written"));
  const late = [reader.get(1), reader.get(1)];
  await reader.get("a round trip later");
  open();
  expect(await Promise.all([early, ...late])).toEqual([before, "written", "written"]);
  expect([await reader.get(1), table.loads]).toEqual(["written", 2]);
});

test.concurrent("a memory of no row does not come back with an old snapshot", async () => {
  const redis = await own(startRedis());
  const { table, reader, writer } = await twoServers({ at: [redis, redis] });
  table.rows.delete("1");
  await reader.get(1);
  await redis.call("SAVE");
  await writer.write(1, () => table.save(1));
  await redis.restart("snapshot");
  await reader.ready();
  expect(await reader.get(1)).toEqual({ id: 1 });
});

test.concurrent("a write that finds no pointer waits for readers who still go by the old one", async () => {
  const { name, table, reader, writer } = await twoServers();
  await reader.ready();
  await server.call("DEL", `maybeset:{${name}}`);
  await writer.insert(
    () => table.save("new"),
    () => "new",
  );
  expect(await reader.get("new")).toEqual({ id: "new" });
});

test.concurrent("a rebuild waits for writers who have yet to hear of it", async () => {
  const { table, filter, reader, writer } = await twoServers();
  const [begun, commit, scanned, written] = [latch(), latch(), latch(), latch()];
  const writing = writer.write("new", async () => {
    begun.open();
    await commit.opened;
    table.save("new");
  });
  await begun.opened;
  const rebuilding = filter.rebuild(async () => {
    const keys = table.keys();
    scanned.open();
    await written.opened;
    return keys;
  });
  await scanned.opened;
  commit.open();
  await writing;
  written.open();
  await rebuilding;
  expect(await reader.get("new")).toEqual({ id: "new" });
});

test.concurrent("a filter that was started empty is rebuilt before it is believed", async () => {
  const filter = await filterOn("ioredis", server, "started-empty");
  await filter.createEmpty();
  const guard = guardOf(filter, tableOf(1));
  expect(await guard.get(0)).toEqual({ id: 0 });
  await guard.ready();
  expect(await filter.has(0)).toBe(true);
});

test.concurrent("without Redis, reads go on and a write says whether it was committed", async () => {
  const relay = await own(startRelay(server.port));
  const { table, reader, writer } = await twoServers({
    at: [server, relay],
    filter: { timeoutMs: 1000, leaseMs: 1000 },
    commitWithinMs: 100,
  });
  const commitAndCut = () => {
    relay.mode = "refuse";
    relay.cut();
    table.save("made");
    return "made";
  };
  await expect(writer.insert(commitAndCut, (id) => id)).rejects.toMatchObject({
    code: "MAYBESET_WRITE_FAILED",
    committed: true,
    result: "made",
  });
  await expect(writer.write("never", () => table.save("never"))).rejects.toMatchObject({
    committed: false,
    message: expect.stringContaining("nothing was committed"),
  });
  expect(await writer.getMany([0, "made", "never"])).toEqual([
    { id: 0 },
    { id: "made" },
    undefined,
  ]);
  await until("the other server to find the row", () => reader.get("made"));
  relay.mode = "pass";
  await writer.ready();
  expect([await writer.get("never"), writer.stats().blocked]).toEqual([undefined, 1]);
});

test.concurrent("the known exception: a replaced primary that still takes commands answers from old bits", async () => {
  const deposed = await own(startRedis());
  const promoted = await own(startReplica(deposed));
  const [readerPath, writerPath] = await Promise.all(
    [0, 1].map(() => own(startRelay(deposed.port))),
  );
  const { table, reader, writer } = await twoServers({ at: [readerPath, writerPath] });
  await promoted.call("REPLICAOF", "NO", "ONE");
  writerPath.target = promoted.port;
  writerPath.cut();
  await writer.ready();
  await writer.write("new", () => table.save("new"));
  expect(await writer.get("new")).toEqual({ id: "new" });
  expect(await reader.get("new")).toBeUndefined();

  // It ends as soon as the old primary is told.
  await deposed.call("REPLICAOF", "127.0.0.1", promoted.port);
  expect(await reader.get("new")).toEqual({ id: "new" });
});
