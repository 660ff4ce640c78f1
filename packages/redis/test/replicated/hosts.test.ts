import { ReplicatedFilter } from "@maybeset/redis";
import { CLIENTS, connect, startCluster } from "@maybeset/servers";
import { Redis } from "ioredis";
import { expect, onTestFinished, test as serial } from "vitest";
import { cuckoo, ids, keysOfFilter, sum, test } from "./fleet.js";

/** As docs/reference/redis.md lists them. */
const COMMANDS =
  "eval evalsha time exists unlink rename pexpire persist hexists hget hmget hset hdel hlen xadd xlen xrange xtrim";

/** Runs every script: creating, appending, snapshots, trimming, loading, recovering and dropping. */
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

/** Redis 7.2.4 passes a round Lua number to a command as 1e+8. This stands in for it on any server. */
const REFUSE_NUMBERS = `
local server = redis
local redis = {call = function(...)
  for _, word in ipairs({...}) do
    if type(word) == 'number' then return server.call('NUMBER PASSED') end
  end
  return server.call(...)
end}
`;

test("no script passes a number to a command", async ({ fleet }) => {
  const client = await fleet.clientOf(fleet.server, "ioredis");
  const evaluate = client.evalBuffer.bind(client);
  const errors = [];
  client.evalBuffer = (source, ...words) =>
    evaluate(REFUSE_NUMBERS + source, ...words).catch((error) => {
      errors.push(error.message);
      throw error;
    });
  await exercise(
    () => fleet.openOn(client),
    () => fleet.server.call("DEL", keysOfFilter().snapshot),
  );
  expect(errors).toEqual([]);
});

test("the log goes on past the offset 100,000,000", async ({ fleet }) => {
  const { pointer, log, snapshot } = keysOfFilter();
  const { call } = fleet.server;
  await (await fleet.open()).close();
  const at = (await call("HGET", pointer, "head")).replace(/^0/, "99999999");
  await call("DEL", log);
  await call("XADD", log, at, "number", 0, "after", "", "entry", "");
  await call("HSET", snapshot, "at", at);
  await call("HSET", pointer, "head", at, "snapshot", at, "due", 101e6, "full", 102e6);
  const [a, b] = await fleet.openMany(2);
  await a.add("key");
  expect(await b.has("key")).toBe(true);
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
