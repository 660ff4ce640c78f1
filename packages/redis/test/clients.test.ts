import { RedisBloomFilter } from "@maybeset/redis";
import { startCluster, startRedis, until } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { Cluster, Redis } from "ioredis";
import { createClient, createCluster, createSentinel } from "redis";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { freshName, keysOf, LARGE, PATIENT } from "./fixtures.js";

const host = "127.0.0.1";
const [server, cluster, loneNode] = await Promise.all([
  startRedis(),
  startCluster(),
  startRedis("--cluster-enabled", "yes"),
]);
const sentinel = await startRedis("--sentinel");
await sentinel.call("SENTINEL", "MONITOR", "main", host, server.port, 1);
await loneNode.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
await until("the node", async () => /state:ok/.test(await loneNode.call("CLUSTER", "INFO")));
afterAll(() => Promise.all([server, cluster, loneNode, sentinel].map((one) => one.stop())));

const io = (client) => {
  onTestFinished(() => client.disconnect());
  return client;
};
const node = async (client) => {
  onTestFinished(() => client.destroy());
  await client.connect();
  return client;
};
const socketOf = ({ port }) => ({ socket: { host, port } });
const tuned = { enableAutoPipelining: true, stringNumbers: true, keyPrefix: "app:" };

test.each([
  [
    "ioredis, auto-pipelined with a prefix and numbers as text",
    () => io(new Redis(server.port, tuned)),
  ],
  [
    "an ioredis Cluster, likewise",
    () => io(new Cluster([{ host, port: cluster.port }], { ...tuned, redisOptions: tuned })),
  ],
  ["a plain client with a Cluster behind it", () => io(new Redis(loneNode.port))],
  ["redis on RESP2", () => node(createClient({ ...socketOf(server), RESP: 2 }))],
  ["redis on RESP3", () => node(createClient({ ...socketOf(server), RESP: 3 }))],
  [
    "a redis Cluster with a prefix",
    () => node(createCluster({ rootNodes: [socketOf(cluster)], keyPrefix: "app:" })),
  ],
  [
    "redis through Sentinel",
    () =>
      node(createSentinel({ name: "main", sentinelRootNodes: [{ host, port: sentinel.port }] })),
  ],
])("it works through %s", async (_, makeClient) => {
  const filter = new RedisBloomFilter(await makeClient(), freshName(), { ...LARGE, ...PATIENT });
  const keys = keysOf("key:", 100);
  await filter.createEmpty();
  expect(await filter.addBatch(keys)).not.toContain(0);
  expect([...(await filter.hasBatch([...keys, "absent"]))]).toEqual([...keys.map(() => 1), 0]);
  expect((await filter.download()).equals(BloomFilter.from(keys, LARGE))).toBe(true);
  expect((await filter.info()).estimatedKeyCount).toBe(100);
  await filter.drop();
});

test("both clients apply keyPrefix alike", async () => {
  const open = (client) => new RedisBloomFilter(client, "prefixed", { ...LARGE, ...PATIENT });
  await open(io(new Redis(server.port, { keyPrefix: "one:" }))).rebuild(() => ["key"]);
  const [same, other] = await Promise.all(
    ["one:", "two:"].map((keyPrefix) => node(createClient({ ...socketOf(server), keyPrefix }))),
  );
  expect(await open(same).has("key")).toBe(true);
  expect(await open(other).info()).toMatchObject({ available: false, reason: "missing" });
});
