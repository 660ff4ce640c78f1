import { ReplicatedFilter } from "@maybeset/redis";
import { CLIENTS, connect, startCluster } from "@maybeset/servers";
import { Redis } from "ioredis";
import { expect, onTestFinished, test as serial } from "vitest";
import { cuckoo, ids, keysOfFilter, sum, test } from "./fleet.js";

/** As docs/replicated.md lists them. */
const COMMANDS =
  "eval evalsha time exists unlink rename pexpire persist hexists hget hmget hset hdel hlen xadd xlen xrange xtrim";

/** Runs every script: creating, appending, snapshots, trimming, loading, mending and dropping. */
async function exercise(open, lose) {
  const [a, b] = await Promise.all([open(), open()]);
  expect(sum(await a.addBatch(ids(0, 150_000)))).toBe(150_000);
  expect(await b.once("event", () => {})).toBe(true);
  await lose();
  expect(await a.add("late")).toBe(true);
  const c = await open();
  expect(sum(await c.hasBatch([...ids(0, 150_000), "event", "late"]))).toBe(150_002);
  await Promise.all([a.close(), b.close(), c.drop()]);
}

test.for(CLIENTS)(
  "%s needs only the listed commands and its own keys",
  async (client, { fleet }) => {
    const { server } = fleet;
    const clients = await Promise.all([0, 1, 2].map(() => fleet.clientOf(server, client)));
    const rules = [
      "on",
      "nopass",
      "~maybeset:replicated:*",
      ...COMMANDS.split(" ").map((name) => `+${name}`),
    ];
    await server.call("ACL", "SETUSER", "app", ...rules);
    for (const each of clients) {
      await (client === "ioredis"
        ? each.auth("app", "any")
        : each.sendCommand(["AUTH", "app", "any"]));
    }
    await exercise(
      () => fleet.openOn(clients.pop()),
      () => server.call("DEL", keysOfFilter().snapshot),
    );
    expect(await server.call("ACL", "LOG")).toEqual([]);
  },
);

test("ioredis's prefix, auto-pipelining and numbers as text are honoured", async ({
  fleet,
  onTestFinished,
}) => {
  const options = { keyPrefix: "app:", stringNumbers: true, enableAutoPipelining: true };
  const client = new Redis(fleet.server.port, "127.0.0.1", options);
  onTestFinished(() => client.disconnect());
  await exercise(
    () => fleet.openOn(client),
    () => fleet.server.call("FLUSHALL"),
  );
  expect(await fleet.server.call("KEYS", "*")).toEqual([`app:${keysOfFilter().pointer}`]);
});

serial("on a Cluster it carries on while its slot moves, with either client", async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.stop());
  const copies = CLIENTS.map(async (name) => {
    const { client, close } = await connect(name, cluster);
    onTestFinished(close);
    const open = () => ReplicatedFilter.open(client, name, { create: cuckoo, timeoutMs: 60_000 });
    const { pointer } = keysOfFilter(name);
    await exercise(open, async () => (await cluster.nodeOf(pointer)).call("DEL", pointer));
    return open();
  });
  for (const filter of await Promise.all(copies)) {
    let added = Promise.resolve([]);
    await cluster.moveSlot(keysOfFilter(filter.name).pointer, undefined, async () => {
      added = filter.addBatch(ids(0, 100_000));
    });
    expect(sum(await added)).toBe(100_000);
    await filter.close();
  }
});
