import { FilterFullError, RedisBloomFilter } from "@maybeset/redis";
import { CLIENTS, startRedis, startRelay, until } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { Redis } from "ioredis";
import { afterAll, expect, test } from "vitest";
import {
  freshName,
  heldSource,
  keysOf,
  LARGE,
  open,
  own,
  PATIENT,
  reasonOf,
  SMALL,
} from "../fixtures.js";

const server = await startRedis();
afterAll(() => server.stop());

const storedRegions = (name) => server.call("KEYS", `maybeset:{${name}:*}`);

test.concurrent.each(CLIENTS)(
  "a resize keeps the adds made during it, and drops the rest (%s)",
  async (client) => {
    const name = freshName();
    const other = await open(client, server, name);
    await other.rebuild(() => ["stays", "deleted"]);
    const rows = ["stays", ...keysOf("row:", 30_000)];
    const { source, reached, release } = heldSource([...rows]);
    const rebuilding = (await open(client, server, name, LARGE)).rebuild(source);
    await reached;
    expect([await other.has("deleted"), await other.add("during")]).toEqual([true, true]);
    release();
    let done = false;
    rebuilding.finally(() => {
      done = true;
    });
    for (rows.push("during"); !done; ) {
      rows.push(`late:${rows.length}`);
      await other.add(rows.at(-1));
      expect(await other.hasBatch(["stays", "during", rows.at(-1)])).not.toContain(0);
    }
    expect((await other.download()).equals(BloomFilter.from(rows, LARGE))).toBe(true);
    expect(await storedRegions(name)).toHaveLength(3);
  },
);

test.concurrent("a source may give keys or pages, at once or in time", async () => {
  const sources = [
    () => new Set(["1", 2]),
    async () => [["1"], [], [2n]],
    () => Uint32Array.of(1, 2),
    () => ({ bytes: Buffer.from("12"), starts: [0, 1], ends: [1, 2] }),
    async function* () {
      yield "1";
      yield Int32Array.of(2);
    },
    function* () {
      const reused = Buffer.from("1");
      yield reused;
      yield reused.fill("2");
    },
  ];
  const checks = sources.map(async (source) => {
    const filter = await open("ioredis", server, freshName());
    await filter.rebuild(source);
    expect((await filter.download()).equals(BloomFilter.from([1, 2], SMALL))).toBe(true);
  });
  await Promise.all(checks);
});

test.concurrent("a rebuild that fails leaves the old filter, and nothing else", async () => {
  const filter = await open("redis", server, freshName());
  await filter.rebuild(() => ["old"]);
  const before = await storedRegions(filter.name);
  async function* breaking() {
    yield "new";
    throw new Error("the database went away");
  }
  for (const [source, error] of [
    [["old"], /needs a function/],
    [() => "old", /must give an iterable/],
    [() => undefined, /must give an iterable/],
    [() => [{ id: 1 }], /pass its id/],
    [breaking, /went away/],
    [() => keysOf("too many:", 20_000), FilterFullError],
  ]) {
    await expect(filter.rebuild(source)).rejects.toThrow(error);
    expect([...(await filter.hasBatch(["old", "new"]))]).toEqual([1, 0]);
    expect(await storedRegions(filter.name)).toEqual(before);
  }
});

test.concurrent.each([
  ["its pointer", "interrupted", (name) => `maybeset:{${name}}`],
  ["a new region", "evicted", async (name) => (await storedRegions(name))[0]],
])("a rebuild that loses %s does not finish", async (_, reason, victim) => {
  const filter = await open("ioredis", server, freshName());
  const { source, reached, release } = heldSource(["a", "b"]);
  const rebuilding = filter.rebuild(source);
  await reached;
  await server.call("DEL", await victim(filter.name));
  release();
  expect(await reasonOf(rebuilding)).toBe(reason);
  expect(await reasonOf(filter.has("a"))).toBe("missing");
  expect(await storedRegions(filter.name)).toEqual([]);
});

test.concurrent("an upload whose staged bits are evicted halfway does not finish", async () => {
  const client = new Redis(server.port);
  await own({ stop: () => client.disconnect() });
  const send = client.evalshaBuffer.bind(client);
  let pieces = 0;
  client.evalshaBuffer = async (...args) => {
    if (`${args[3]}`.endsWith(":scratch") && ++pieces === 3) await server.call("DEL", args[3]);
    return send(...args);
  };
  const filter = new RedisBloomFilter(client, freshName(), { ...SMALL, ...PATIENT });
  expect(await reasonOf(filter.upload(BloomFilter.from(["a"], LARGE)))).toBe("evicted");
  expect(await server.call("KEYS", `*{${filter.name}:*`)).toEqual([]);
});

test.concurrent("a rebuilder that goes silent is taken over, and cannot finish later", async () => {
  const relay = await own(startRelay(server.port));
  const silent = await open("ioredis", relay, freshName(), { leaseMs: 200 });
  const { source, reached, release } = heldSource(["stale"]);
  const failing = reasonOf(silent.rebuild(source));
  await reached;
  relay.mode = "refuse";
  relay.cut();
  const filter = await open("redis", server, silent.name);
  await filter.rebuild(() => ["fresh"]);
  relay.mode = "pass";
  release();
  await failing;
  await until("the connection", () => silent.has("fresh"));
  expect(await filter.has("stale")).toBe(false);
  expect(await storedRegions(filter.name)).toHaveLength(1);
});

test.concurrent("when only the pointer is lost, nobody goes on reading the regions that it named", async () => {
  const name = freshName();
  const reader = await open("ioredis", server, name);
  await reader.rebuild(() => ["old"]);
  const stranger = await open("redis", server, name);
  await server.call("DEL", `maybeset:{${name}}`);
  let done = false;
  const rebuilding = stranger
    .rebuild(() => ["old", "new"])
    .finally(() => {
      done = true;
    });
  while (!done) await reader.has("old").catch(() => {});
  await rebuilding;
  expect(await reader.has("new")).toBe(true);
});
