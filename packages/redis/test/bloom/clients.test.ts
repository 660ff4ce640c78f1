import { RedisBloomFilter } from "@maybeset/redis";
import { startCluster, startRedis, startRelay, startReplica, until } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { Cluster, Redis } from "ioredis";
import { createClient, createCluster, createSentinel } from "redis";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { freshName, keysOf, LARGE, PATIENT, reasonOf, regionKey, SMALL } from "../fixtures.js";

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

test("an add that redis resends under Sentinel is not called old once its receipt is gone", async () => {
  const relay = await startRelay(server.port);
  onTestFinished(() => relay.stop());
  const client = createSentinel({
    name: "main",
    sentinelRootNodes: [{ host, port: sentinel.port }],
    nodeAddressMap: { [`${host}:${server.port}`]: { host, port: relay.port } },
  }).on("error", () => {});
  const [filter, witness] = [await node(client), io(new Redis(server.port))].map(
    (one) => new RedisBloomFilter(one, "resent", { ...SMALL, ...PATIENT }),
  );
  await witness.createEmpty();
  await filter.add("seen");
  const receipts = `${await regionKey(witness)}:receipts`;
  relay.loseRepliesAfter = receipts;
  const adding = reasonOf(filter.add("page"));
  await until("the add to arrive", () => witness.has("page"));
  await server.call("DEL", receipts);
  relay.loseRepliesAfter = undefined;
  relay.mode = "pass";
  relay.cut();
  expect(await adding).toBe("resent");
});

test("a client on loan, or in legacy mode, is refused with what to pass instead", async () => {
  const open = (client) => () => new RedisBloomFilter(client, "refused", SMALL);
  const sentinelRootNodes = [{ host, port: sentinel.port }];
  const lender = await node(createSentinel({ name: "main", sentinelRootNodes }));
  await lender.use(async (lent) => expect(open(lent)).toThrow(/Pass what createSentinel/));
  expect(open(createClient().legacy())).toThrow(/Pass the client that legacy/);
});

test("ioredis's recipe for failovers moves every call on to the new primary", async () => {
  const primary = await startRedis();
  const replica = await startReplica(primary);
  const relay = await startRelay(replica.port);
  onTestFinished(() => Promise.all([relay, replica, primary].map((one) => one.stop())));
  const open = (client) => new RedisBloomFilter(client, "moved", { ...SMALL, ...PATIENT });
  await open(io(new Redis(primary.port))).rebuild(() => ["key"]);
  for (const call of [(filter) => filter.has("key"), (filter) => filter.rebuild(() => [])]) {
    relay.target = replica.port;
    const reconnectOnError = (error) => error.message.includes("READONLY");
    const client = io(new Redis(relay.port, { reconnectOnError }));
    await client.ping();
    relay.target = primary.port;
    expect(await reasonOf(call(open(client)))).toBe("replica");
    expect(await open(client).info()).toMatchObject({ available: true });
  }
});

test.each(["INFO", "EVALSHA"])("a server without %s is unsupported", async (command) => {
  const lacking = await startRedis("--rename-command", command, "");
  onTestFinished(() => lacking.stop());
  const filter = new RedisBloomFilter(await node(createClient(socketOf(lacking))), "none", SMALL);
  expect(await filter.info()).toMatchObject({
    reason: "unsupported",
    message: expect.stringMatching(/Redis 7 or later.*unknown/i),
  });
});
