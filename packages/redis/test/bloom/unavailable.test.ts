import { RedisBloomFilter } from "@maybeset/redis";
import {
  CLIENTS,
  startCluster,
  startRedis,
  startRelay,
  startReplica,
  until,
} from "@maybeset/servers";
import { Redis } from "ioredis";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import {
  freshName,
  heldSource,
  keysOf,
  LARGE,
  open,
  own,
  reasonOf,
  regionKey,
  SMALL,
} from "../fixtures.js";

const [server, cluster] = await Promise.all([startRedis(), startCluster()]);
afterAll(() => Promise.all([server.stop(), cluster.stop()]));

async function built(client, target, options) {
  const filter = await open(client, target, freshName(), options);
  await filter.rebuild(() => ["old"]);
  return filter;
}

/** Waits for the client to reconnect, then checks that no call gives an answer. */
async function expectUnavailable(filter, reason) {
  await until(`the reason ${reason}`, async () => (await filter.info()).reason === reason);
  for (const call of [
    () => filter.has("old"),
    () => filter.add("new"),
    () => filter.hasBatch(["old", "new"]),
    () => filter.addBatch(["old", "new"]),
    () => filter.download(),
  ]) {
    expect(await reasonOf(call())).toBe(reason);
  }
}

describe.each(CLIENTS)("%s", (client) => {
  test("before it is built, and while it is", async () => {
    const filter = await open(client, server, freshName());
    await expectUnavailable(filter, "missing");
    expect(await server.call("KEYS", `*{${filter.name}[:}]*`)).toEqual([]);
    const { source, reached, release } = heldSource(["old"]);
    const rebuilding = filter.rebuild(source);
    await reached;
    await expectUnavailable(filter, "building");
    release();
    await rebuilding;
    expect(await filter.has("old")).toBe(true);
  });

  test("after FLUSHALL, from the very next call", async () => {
    const filter = await built(client, server);
    await server.call("FLUSHALL");
    expect(await reasonOf(filter.has("old"))).toBe("missing");
    await expectUnavailable(filter, "missing");
  });

  test.concurrent("after a restart from an old snapshot, until the loss is accepted", async () => {
    const redis = await own(startRedis());
    const filter = await built(client, redis);
    await redis.call("SAVE");
    await filter.add("lost");
    await redis.restart("snapshot");
    await expectUnavailable(filter, "rolled-back");
    expect(await filter.createEmpty()).toBe(false);
    await expect(filter.rebuild(() => Promise.reject(new Error("no database")))).rejects.toThrow();
    await expectUnavailable(filter, "rolled-back");
    await filter.acceptDataLoss();
    // The adds that rejected left no trace.
    expect([...(await filter.addBatch(["old", "lost", "new"]))]).toEqual([0, 1, 1]);
  });

  test.concurrent("on a replica, and after it is promoted", async () => {
    const primary = await own(startRedis());
    const replica = await own(startReplica(primary));
    const { name } = await built(client, primary);
    await until("the copy", async () => (await replica.call("DBSIZE")) === 2);
    const filter = await open(client, replica, name);
    await expectUnavailable(filter, "replica");
    expect(await reasonOf(filter.rebuild(() => []))).toBe("replica");
    await replica.call("REPLICAOF", "NO", "ONE");
    await expectUnavailable(filter, "rolled-back");
  });

  test.concurrent("past its deadline, whether Redis is silent or gone", async () => {
    const relay = await own(startRelay(server.port));
    const { name } = await built(client, server);
    const filter = await open(client, relay, name, { timeoutMs: 100 });
    relay.mode = "lose-replies";
    await expectUnavailable(filter, "timeout");
    const flood = await Promise.allSettled(keysOf("key:", 50_000).map((key) => filter.has(key)));
    expect(new Set(flood.map(({ reason }) => reason?.reason))).toEqual(new Set(["timeout"]));
    relay.mode = "refuse";
    relay.cut();
    expect(await reasonOf(filter.has("old"))).toMatch(/timeout|unreachable/);
    relay.mode = "pass";
    await until("an answer", () => filter.has("old"));
  });

  test.concurrent("after a slot moves, even if it moves back", async () => {
    const filter = await built(client, cluster);
    const key = await regionKey(filter);
    const home = await cluster.nodeOf(key);
    await cluster.moveSlot(key, undefined, async () => expect(await filter.has("old")).toBe(true));
    await expectUnavailable(filter, "rolled-back");
    await cluster.moveSlot(key, home);
    await expectUnavailable(filter, "rolled-back");
    await filter.acceptDataLoss();
    expect(await filter.has("old")).toBe(true);
  });

  test.concurrent("an emptied script cache goes unnoticed", async () => {
    const filter = await built(client, server);
    await server.call("SCRIPT", "FLUSH");
    expect([await filter.has("old"), await filter.add("new")]).toEqual([true, true]);
  });
});

test.concurrent.each([
  ["evicted", "deleted", (key) => server.call("DEL", key)],
  ["damaged", "zeroed", (key) => server.call("SET", key, Buffer.alloc(20_000))],
  [
    "damaged",
    "a list",
    (key) => server.call("DEL", key).then(() => server.call("LPUSH", key, "x")),
  ],
  [
    "damaged",
    "cut short",
    (key) =>
      server.call(
        "EVAL",
        "redis.call('SET', KEYS[1], redis.call('GETRANGE', KEYS[1], 0, 127))",
        1,
        key,
      ),
  ],
])("it is %s when a region is %s, and no add brings it back", async (reason, _, harm) => {
  const filter = await built("ioredis", server);
  await harm(await regionKey(filter));
  await expectUnavailable(filter, reason);
  await expectUnavailable(filter, reason);
  await filter.acceptDataLoss();
  expect(await filter.add("old")).toBe(true);
});

test.concurrent("a lost region fails only the calls that need it", async () => {
  const filter = await open("redis", server, freshName(), LARGE);
  await filter.createEmpty();
  await server.call("DEL", await regionKey(filter, 1));
  const keys = keysOf("key:", 300);
  const added = await Promise.all(keys.map((key) => filter.add(key).catch(({ reason }) => reason)));
  const found = await Promise.all(keys.map((key) => filter.has(key).catch(({ reason }) => reason)));
  expect(new Set(added)).toEqual(new Set([true, "evicted"]));
  expect(found).toEqual(added);
});

test.concurrent("a real eviction is noticed, and a server with no memory left still takes adds", async () => {
  const redis = await own(startRedis());
  const filter = await built("ioredis", redis);
  await redis.call("CONFIG", "SET", "maxmemory", 1);
  expect([await filter.add("new"), await filter.has("new")]).toEqual([true, true]);
  expect(await reasonOf(filter.rebuild(() => []))).toBe("refused");
  expect(await filter.has("old")).toBe(true);
  await redis.call("CONFIG", "SET", "maxmemory-policy", "allkeys-lru");
  await expectUnavailable(filter, "missing");
});

test("a user who may not run INFO is told so", async () => {
  const { name } = await built("ioredis", server);
  await server.call("ACL", "SETUSER", "app", "on", ">secret", "~*", "+@all", "-@dangerous");
  const client = new Redis(server.port, {
    username: "app",
    password: "secret",
    enableReadyCheck: false,
  });
  onTestFinished(() => client.disconnect());
  const filter = new RedisBloomFilter(client, name, SMALL);
  await expectUnavailable(filter, "refused");
  await expect(filter.has("old")).rejects.toThrow(/cannot run INFO.*\+info/);
  await server.call("ACL", "SETUSER", "app", "+info");
  expect(await filter.has("old")).toBe(true);
});

test("a RedisBloom key of the same name is not taken for an empty filter", async () => {
  const client = new Redis(server.port);
  onTestFinished(() => client.disconnect());
  await client.set("plain", "a key of any other type is no obstacle");
  expect(await new RedisBloomFilter(client, "plain", SMALL).createEmpty()).toBe(true);

  // This server has no modules, so the client gives the type that RedisBloom 2.2 reports.
  const evalsha = client.evalshaBuffer.bind(client);
  client.evalshaBuffer = async (...args) =>
    args[2] === "seen" ? Buffer.from("MBbloom--") : evalsha(...args);
  const filter = new RedisBloomFilter(client, "seen", SMALL);
  for (const call of ["has", "createEmpty", "acceptDataLoss"]) {
    await expect(filter[call]("ada")).rejects.toThrow(/RedisBloom .* not the same thing/);
  }
  await filter.rebuild(() => ["ada"]);
  expect(await filter.has("ada")).toBe(true);
});
