import { FilterFullError, RedisBloomFilter } from "@maybeset/redis";
import { CLIENTS, connect, startCluster, startRedis } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { freshName, keysOf, LARGE, open, reasonOf, SMALL } from "../fixtures.js";

const servers = {};
beforeAll(async () => {
  [servers.single, servers.cluster] = await Promise.all([startRedis(), startCluster()]);
});
afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

const pairs = CLIENTS.flatMap((client) => ["single", "cluster"].map((kind) => [client, kind]));

describe.concurrent.each(pairs)("%s, %s", (client, kind) => {
  test.concurrent.each([
    ["one region", SMALL],
    ["three regions", LARGE],
    ["five runs of probes and a seed", { capacity: 10_000, errorRate: 1e-9, seed: 0xfeedbeef }],
  ])("with %s, it answers as the local filter does", async (_, options) => {
    const filter = await open(client, servers[kind], freshName(), options);
    const local = new BloomFilter(options);
    const source = keysOf("row:", options.capacity === SMALL.capacity ? 300 : 20_000);
    await filter.rebuild(() => source);
    local.addAll(source);

    const batch = [
      ...keysOf("new:", 9000),
      "new:1",
      "row:1",
      "",
      "中文",
      42,
      42n,
      Uint8Array.of(255),
    ];
    expect(await filter.addBatch(batch)).toEqual(local.addBatch(batch));
    expect([await filter.add("one"), await filter.add("one")]).toEqual([local.add("one"), false]);
    const asked = [...source, ...batch, ...keysOf("absent:", 10_000)];
    expect(await filter.hasBatch(asked)).toEqual(local.hasBatch(asked));
    expect([await filter.has("42"), await filter.has("never")]).toEqual([true, false]);
    expect((await filter.download()).equals(local)).toBe(true);
    expect(await filter.info()).toMatchObject({
      available: true,
      ...options,
      ...local.layout,
      byteLength: local.byteLength,
      estimatedKeyCount: local.estimatedKeyCount(),
      full: false,
    });
    await filter.drop();
    expect(await reasonOf(filter.has("one"))).toBe("missing");
    for (const node of servers[kind].nodes ?? [servers[kind]]) {
      expect(await node.call("KEYS", `*{${filter.name}[:}]*`)).toEqual([]);
    }
  });
});

describe("on one server", () => {
  const empty = async (options) => {
    const filter = await open("ioredis", servers.single, freshName(), options);
    await filter.createEmpty();
    return filter;
  };
  const scriptCalls = async () =>
    Number(
      /cmdstat_evalsha:calls=(\d+)/.exec(await servers.single.call("INFO", "commandstats"))[1],
    );

  test.concurrent("the constructor sends nothing, and names a bad argument", async () => {
    const sent = [];
    const client = { sendCommand: (words) => sent.push(words) };
    new RedisBloomFilter(client, "users", SMALL);
    await new Promise(setImmediate);
    expect(sent).toEqual([]);
    for (const [args, message] of [
      [["redis://localhost", "users", SMALL], /client must be/],
      [[undefined, "users", SMALL], /client must be/],
      [[client, "", SMALL], /name must be/],
      [[client, "\ud800", SMALL], /name must be/],
      [[client, "users"], /options must be/],
      [[client, "users", { capacity: 10 }], /errorRate must be/],
      [[client, "users", { ...SMALL, capacity: "10" }], /capacity must be/],
      [[client, "users", { ...SMALL, timeout: 5 }], /unknown option "timeout"/],
      [[client, "users", { ...SMALL, timeoutMs: 0 }], /timeoutMs must be/],
      [[client, "users", { capacity: 1e12, errorRate: 0.01 }], /past the limit/],
    ]) {
      expect(() => new RedisBloomFilter(...args)).toThrow(message);
    }
  });

  test("calls made in one tick share a round trip", async () => {
    const filter = await empty();
    await Promise.all([filter.add("warm"), filter.has("warm")]);
    const keys = keysOf("key:", 300);
    const before = await scriptCalls();
    await Promise.all(keys.map((key) => filter.add(key)));
    expect(await Promise.all(keys.map((key) => filter.has(key)))).not.toContain(false);
    // One for the adds and one for the lookups, each with up to two readings of the pointer.
    expect((await scriptCalls()) - before).toBeLessThanOrEqual(6);
  });

  test.concurrent("a flood of single calls is answered in full", async () => {
    const filter = await empty({ capacity: 100_000 });
    const keys = keysOf("key:", 50_000);
    await Promise.all(keys.map((key) => filter.add(key)));
    expect(await Promise.all(keys.map((key) => filter.has(key)))).not.toContain(false);
  });

  test.concurrent("every kind of batch works, and is read when the call is made", async () => {
    const filter = await empty();
    const bytes = Buffer.from("applepear");
    const key = Buffer.from("plum");
    const ids = Float64Array.of(1, 2);
    const calls = [
      filter.addBatch({ bytes, starts: [0, 5], ends: [5, 9] }),
      filter.add(key),
      filter.addBatch(ids),
    ];
    for (const reused of [bytes, key, ids]) reused.fill(0);
    await Promise.all(calls);
    const asked = ["apple", "pear", "plum", "1", "2", "0"];
    expect([...(await filter.hasBatch(asked))]).toEqual([1, 1, 1, 1, 1, 0]);
    expect(await filter.hasBatch([])).toEqual(new Uint8Array(0));
  });

  test.concurrent("a bad key fails its own call, adds nothing, and spares the others in its tick", async () => {
    const filter = await empty();
    const [bad, batch, notBatch, good] = await Promise.allSettled([
      filter.add({ id: 1 }),
      filter.addBatch(["before", 1.5]),
      filter.hasBatch("text"),
      filter.add("good"),
    ]);
    expect(bad.reason.code).toBe("MAYBESET_INVALID_KEY");
    expect(batch.reason.message).toMatch(/index 1/);
    expect(notBatch.reason.message).toMatch(/pass it to has\(\)/);
    expect(good.value).toBe(true);
    expect(await filter.has("before")).toBe(false);
  });

  test.concurrent("createEmpty never clears, however many race", async () => {
    const name = freshName();
    const filters = await Promise.all(CLIENTS.map((client) => open(client, servers.single, name)));
    const made = await Promise.all(filters.map((filter) => filter.createEmpty()));
    expect(made.toSorted()).toEqual([false, true]);
    await filters[0].add("kept");
    expect(await filters[1].createEmpty()).toBe(false);
    expect(await filters[1].has("kept")).toBe(true);
  });

  test.concurrent("upload replaces only when told to, and the stored layout wins", async () => {
    const filter = await open("redis", servers.single, freshName());
    const first = BloomFilter.from(["a"], { capacity: 50, errorRate: 1e-4, seed: 7 });
    const second = BloomFilter.from(["b"], { bits: 1000, hashes: 3 });
    await filter.upload(first);
    await expect(filter.upload(second)).rejects.toMatchObject({ code: "MAYBESET_EXISTS" });
    await expect(filter.upload(new Set())).rejects.toThrow(/needs a standard filter/);
    expect((await filter.download()).toBytes()).toEqual(first.toBytes());
    await filter.upload(second, { replace: true });
    expect([...(await filter.hasBatch(["a", "b"]))]).toEqual([0, 1]);
    expect((await filter.download()).toBytes()).toEqual(second.toBytes());
  });

  test.concurrent("names that look like each other's keys stay apart", async () => {
    const names = ["a", "a}", "{a}", "a:b", "a%3Ab", "a b"];
    const filters = await Promise.all(names.map((name) => open("ioredis", servers.single, name)));
    await Promise.all(filters.map((filter) => filter.rebuild(() => [filter.name])));
    for (const filter of filters) {
      expect([...(await filter.hasBatch(names))]).toEqual(
        names.map((name) => +(name === filter.name)),
      );
    }
  });

  test.concurrent("a full filter refuses the same key as a local one, unless told to degrade", async () => {
    const options = { capacity: 1000, errorRate: 0.01 };
    const filter = await empty(options);
    const local = new BloomFilter(options);
    const keys = keysOf("key:", 3000);
    const error = await filter.addBatch(keys).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FilterFullError);
    expect(error.message).toMatch(/Call rebuild\(\).*larger capacity/);
    expect(() => local.addBatch(keys)).toThrow(expect.objectContaining({ answers: error.answers }));
    const copy = await filter.download();
    expect([copy.equals(local), copy.isFull(), (await filter.info()).full]).toEqual([
      true,
      true,
      true,
    ]);
    await expect(filter.add(keys[error.answers.length])).rejects.toBeInstanceOf(FilterFullError);
    expect(await filter.add(keys[0])).toBe(false);

    const lenient = await open("redis", servers.single, filter.name, { whenFull: "degrade" });
    await lenient.addBatch(keys);
    expect(await filter.hasBatch(keys)).not.toContain(0);
  });

  test.concurrent("when regions fill one by one, no key goes in without its answer", async () => {
    const options = { capacity: 700_000, errorRate: 1e-12 };
    const local = new BloomFilter(options);
    let next = 0;
    while (!local.isFull() && next < 705_000) local.add(next++);
    const filter = await open("ioredis", servers.single, freshName(), options);
    await filter.upload(local);
    const keys = Array.from({ length: 40_000 }, (_, i) => next + i);
    const { answers } = await filter.addBatch(keys).catch((thrown) => thrown);
    expect(local.layout.regions).toBe(2);
    expect(answers.length).toBeGreaterThan(0);
    expect(answers).not.toContain(0);
    expect(await filter.hasBatch(keys.slice(0, answers.length))).not.toContain(0);
    expect(await filter.hasBatch(keys.slice(answers.length))).not.toContain(1);
  });
});

test("a filter for a billion keys spreads evenly over the Cluster, and answers", async () => {
  const { client, close } = await connect("ioredis", servers.cluster);
  const options = { capacity: 1e9, errorRate: 0.01, timeoutMs: 30_000 };
  const filter = new RedisBloomFilter(client, "billion", options);
  onTestFinished(close);
  await filter.createEmpty();
  const { regions, byteLength } = await filter.info();
  expect(byteLength).toBeGreaterThan(1.2e9);
  for (const node of servers.cluster.nodes) {
    const share = (await node.call("KEYS", "maybeset:{billion:*}")).length / regions;
    expect(Math.abs(3 * share - 1)).toBeLessThan(0.1);
  }
  const keys = keysOf("user:", 10_000);
  expect(await filter.addBatch(keys)).not.toContain(0);
  expect(await filter.hasBatch(keys)).not.toContain(0);
  expect(await filter.hasBatch(keysOf("absent:", 10_000))).not.toContain(1);
  await filter.drop();
});
