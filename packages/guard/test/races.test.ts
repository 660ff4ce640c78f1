// Two servers' guards on one filter, each race stepped through in its worst order.

import { startRedis, startRelay, startReplica, until } from "@maybeset/servers";
import Keyv from "keyv";
import { expect, test } from "vitest";
import {
  blocks,
  filterOn,
  freshName,
  guardOf,
  latch,
  own,
  PATIENT,
  spyOn,
  tableOf,
  untilBlocking,
} from "./fixtures.js";

const server = await own(startRedis());

/** Each race depends on what the filter answers, so these guards wait for it. */
async function twoServers({ at = [server, server], filter: settings, ...given } = {}) {
  const name = freshName();
  const table = tableOf(3);
  const options = { ...PATIENT, ...given };
  const filters = [
    await filterOn(at[0], name, settings),
    await filterOn(at[1], name, { client: "redis", ...settings }),
  ];
  const reader = guardOf(filters[0], table, { missingTtlMs: 60_000, ...options });
  const writer = guardOf(filters[1], table, options);
  await Promise.all([reader.ready(), writer.ready()]);
  return { name, table, reader, writer };
}

test.concurrent("just one of the servers builds the filter", async () => {
  const { reader, writer } = await twoServers();
  expect(reader.stats().rebuilds + writer.stats().rebuilds).toBe(1);
});

test.concurrent("a server does not replace a filter that was built since it last looked", async () => {
  const [name, table] = [freshName(), tableOf(3)];
  const [checked, built] = [latch(), latch()];
  const afterCheck = () => checked.open() ?? built.opened;
  const slow = guardOf(spyOn(await filterOn(server, name), "check", afterCheck), table);
  await checked.opened;
  await guardOf(await filterOn(server, name), table).ready();
  built.open();
  await slow.ready();
  expect(slow.stats().rebuilds).toBe(0);
});

test.concurrent("an empty filter is not taken for another table's after an import", async () => {
  const [name, table] = [freshName(), tableOf(0)];
  await guardOf(await filterOn(server, name), table).ready();
  table.save("imported");
  const next = guardOf(await filterOn(server, name), table, PATIENT);
  await next.ready();
  expect(await next.get("imported")).toEqual({ id: "imported" });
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
  // A writer that is still running would publish the key again.
  await writer.close();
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

test.concurrent("a rebuild waits for writers to hear of it, and gets their later commits", async () => {
  const { name, table, reader, writer } = await twoServers();
  const [scanned, written] = [latch(), latch()];
  let onScan = () => {};
  const keys = async () => {
    const snapshot = table.keys();
    await onScan();
    return snapshot;
  };
  const rebuilder = guardOf(await filterOn(server, name), table, { keys });
  await rebuilder.ready();
  onScan = () => scanned.open(performance.now()) ?? written.opened;
  const commit = () => scanned.opened.then(() => table.save("new") ?? "new");
  const writing = writer.insert(commit, (id) => id);
  const requested = performance.now();
  const rebuilding = rebuilder.rebuild();
  // A writer may go by a reading of the pointer that is this old.
  expect((await scanned.opened) - requested).toBeGreaterThan(250);
  await writing;
  await writer.close();
  written.open();
  await rebuilding;
  await reader.ready();
  expect([await reader.get("new"), await blocks(reader)]).toEqual([{ id: "new" }, true]);
});

test.concurrent("a long write keeps renewing its intent, and withdraws it at the end", async () => {
  const { name, writer } = await twoServers({ filter: { leaseMs: 60_000 } });
  const expiry = async () => {
    const fields = await server.call("HGETALL", `maybeset:{${name}}`);
    return Number(fields[fields.findIndex((field) => field.startsWith("intent:")) + 1]);
  };
  await writer.write(1, async () => {
    const first = await expiry();
    await until("a renewal", async () => (await expiry()) > first);
  });
  expect(await expiry()).toBeNaN();
});

test.concurrent("writes that overlap do not share one intent for ever", async () => {
  const { name, writer } = await twoServers();
  const intents = async () =>
    (await server.call("HKEYS", `maybeset:{${name}}`)).filter((field) => /^intent:/.test(field));
  await writer.write(1, () =>
    until("a second intent", async () => (await writer.write(2, intents)).length === 2),
  );
});

test.concurrent.each(["createEmpty", "acceptDataLoss"])(
  "after %s, a filter is rebuilt before it is believed",
  async (call) => {
    const filter = await filterOn(server);
    const table = tableOf(1);
    if (call === "acceptDataLoss") {
      const earlier = guardOf(filter, table);
      await earlier.ready().then(() => earlier.close());
    }
    await filter[call]();
    const guard = guardOf(filter, table, PATIENT);
    expect(await guard.get(0)).toEqual({ id: 0 });
    await guard.ready();
    expect([await guard.get(0), guard.stats().rebuilds]).toEqual([{ id: 0 }, 1]);
  },
);

test.concurrent("a lost region that routine checks skip is noticed by a lookup, and rebuilt", async () => {
  const filter = await filterOn(server, "wide", { capacity: 30_000_000, errorRate: 0.01 });
  const guard = guardOf(filter, tableOf(200), PATIENT);
  await guard.ready();
  const { generation, regions } = await filter.info();
  expect(regions).toBeGreaterThan(8);
  await server.call("DEL", `maybeset:{wide:${generation}:${regions - 1}}`);
  expect(await guard.getMany([...Array(200).keys()])).not.toContain(undefined);
  await until("a rebuild", () => guard.stats().rebuilds === 2);
});

test.concurrent("ready() rides out a region that is lost during the build", async () => {
  const table = tableOf(1);
  const keys = async () => {
    if (table.scans === 0)
      await server.call("DEL", ...(await server.call("KEYS", "maybeset:{lossy:*")));
    return table.keys();
  };
  await guardOf(await filterOn(server, "lossy"), table, { keys }).ready();
  expect(table.scans).toBe(2);
});

test.concurrent("a guard that starts during an insert waits for its id, and does not rebuild", async () => {
  const { name, table, writer } = await twoServers();
  const [committed, lookedUp] = [latch(), latch()];
  const commit = () => committed.open(table.save("made")) ?? lookedUp.opened;
  const inserting = writer.insert(commit, () => "made");
  await committed.opened;
  const afterLookup = (keys) => keys.includes("made") && lookedUp.open();
  const starter = guardOf(spyOn(await filterOn(server, name), "hasBatch", afterLookup), table);
  await Promise.all([inserting, starter.ready()]);
  expect(starter.stats().rebuilds).toBe(0);
});

test.concurrent("the generation that a dead rebuilder left is cleared away", async () => {
  const { name } = await twoServers();
  const pointer = `maybeset:{${name}}`;
  const current = JSON.parse(await server.call("HGET", pointer, "current"));
  await server.call("HSET", pointer, "next", JSON.stringify({ ...current, id: "0".repeat(32) }));
  await until("a rebuild", async () => (await server.call("HEXISTS", pointer, "next")) === 0);
});

test.concurrent("a write whose connection is replaced after its commit succeeds", async () => {
  const relay = await own(startRelay(server.port));
  const { table, reader, writer } = await twoServers({ at: [server, relay] });
  await writer.insert(
    () => relay.cut() ?? table.save("made"),
    () => "made",
  );
  expect(await reader.get("made")).toEqual({ id: "made" });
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
  // With this short time limit, a busy machine may fail the insert before it starts.
  const error = await until("the commit", async () => {
    const thrown = await writer.insert(commitAndCut, (id) => id).catch((error) => error);
    return table.rows.has("made") && thrown;
  });
  expect(error).toMatchObject({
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
  await untilBlocking([writer]);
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
