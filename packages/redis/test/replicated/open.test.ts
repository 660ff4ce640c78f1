// What `create` decides, and what a reader of Redis sees.

import { randomBytes } from "node:crypto";
import { hash128 } from "@maybeset/core";
import { RedisBloomFilter } from "@maybeset/redis";
import { BloomFilter } from "@maybeset/standard";
import { readFilter } from "@maybeset/standard/reader";
import { loadKinds } from "@maybeset/variants";
import { WindowedFilter } from "@maybeset/windowed";
import { expect } from "vitest";
import { cuckoo, ids, keysOfFilter, sum, test } from "./fleet.js";

const kinds = (await loadKinds()).filter(({ can }) => can.add);
const DAY = { errorRate: 1e-6, windowMs: 86_400_000 };

test("processes that open it at once with other seeds and capacities agree", async ({ fleet }) => {
  const creates = [1, 2, 3, 4].map(
    (seed) => () => new BloomFilter({ capacity: 100 * seed, errorRate: 0.01, seed }),
  );
  const copies = await Promise.all(creates.map((create) => fleet.open({ create })));
  await copies[0].add("ada");
  for (const copy of copies) expect(await copy.toBytes()).toEqual(await copies[0].toBytes());
  expect(await (await fleet.open({ create: undefined })).has("ada")).toBe(true);
});

test("a stored filter that is not what create asks for is refused, naming both", async ({
  fleet,
}) => {
  const windowed = (options) => () => new WindowedFilter({ ...DAY, ...options });
  await (await fleet.open({ create: windowed() })).add("ada");
  for (const [create, message] of [
    [windowed({ windowMs: 7 * DAY.windowMs }), /"seen".* 86400000, .* 604800000/],
    [windowed({ normalize: ["trim"] }), /normalize \[], .* normalize \[trim]/],
    [windowed({ errorRate: 1e-9 }), /0.000001, .* 1e-9/],
    [cuckoo, /windowed .* cuckoo/],
  ]) {
    const refusal = { code: "MAYBESET_MISMATCH", message: expect.stringMatching(message) };
    await expect(fleet.open({ create })).rejects.toMatchObject(refusal);
  }
  for (const options of [
    { create: undefined },
    { create: windowed({ errorRate: 0.01 }) },
    { create: cuckoo, acceptsStored: true },
  ]) {
    const filter = await fleet.open(options);
    expect([filter.windowMs, await filter.has("ada")]).toEqual([DAY.windowMs, true]);
  }
});

/** Whether the log shows the key's MurmurHash3, from which a short key can be worked out. */
async function showsMurmur(fleet, key) {
  const client = await fleet.clientOf(fleet.server, "ioredis");
  const log = Buffer.concat((await client.xrangeBuffer(keysOfFilter().log, "-", "+")).flat(2));
  return log.includes(Buffer.from(hash128(key).buffer));
}

test.for(kinds)(
  "an empty $name filter logs no hash that can be reversed",
  async (kind, { fleet }) => {
    const filter = await fleet.open({ create: () => kind.create({ ...DAY, capacity: 100 }) });
    await filter.add("ann@example.com");
    await filter.once("hunter2", () => {});
    expect(await showsMurmur(fleet, "ann@example.com")).toBe(false);
    expect(await showsMurmur(fleet, "hunter2")).toBe(false);
    const saved = kind.Filter.fromBytes(await filter.toBytes());
    expect(saved.hasBatch(["ann@example.com", "hunter2", "bob"])).toEqual(Uint8Array.of(1, 1, 0));
  },
);

test("a filter that starts with keys keeps the default hash", async ({ fleet }) => {
  const create = () => BloomFilter.from(["ada"], { capacity: 100, errorRate: 1e-9 });
  const filter = await fleet.open({ create });
  await filter.add("ann@example.com");
  expect(await showsMurmur(fleet, "ann@example.com")).toBe(true);
});

test("the one-way hash keeps the error rate, and never mixes with the default", async ({
  fleet,
}) => {
  const options = { capacity: 20_000, errorRate: 0.01, normalize: ["lowercase"] };
  const shared = await fleet.open({ create: () => new BloomFilter(options) });
  await shared.addBatch([...ids(0, 19_999), "ada"]);
  const local = await shared.download();
  // 2,000 are expected. The bounds are five standard deviations, of the lookups and of the bits.
  const falsePositives = sum(local.hasBatch(ids(1e6, 200_000)));
  expect(falsePositives).toBeGreaterThan(1650);
  expect(falsePositives).toBeLessThan(2280);
  expect(["ADA", 7, "bob"].map(readFilter(local.toBytes()).has)).toEqual([true, true, false]);

  expect(local.union(local.clone()).has("Ada")).toBe(true);
  expect(() => local.union(new BloomFilter(options))).toThrow(/one-way hash/);
  const inRedis = new RedisBloomFilter(await fleet.clientOf(), "other", options);
  await expect(inRedis.upload(local)).rejects.toThrow(/one-way hash/);
});

test("a filter that create has filled is stored with its keys", async ({ fleet }) => {
  const local = cuckoo();
  local.add("ada");
  const filter = await fleet.open({ create: async () => local });
  await filter.add("grace");
  expect(await (await fleet.open()).hasBatch(["ada", "grace"])).toEqual(Uint8Array.of(1, 1));
  expect(local.has("grace")).toBe(false);
});

test("neither keys nor the secret reach Redis, and opening needs the secret", async ({ fleet }) => {
  const secret = randomBytes(16);
  const keyed = (given) => () => new BloomFilter({ capacity: 100, errorRate: 1e-6, secret: given });
  const filter = await fleet.open({ create: keyed(secret) });
  await filter.add("ada@example.com");
  const { log, snapshot } = keysOfFilter();
  const client = await fleet.clientOf(fleet.server, "ioredis");
  const stored = [await client.xrangeBuffer(log, "-", "+"), await client.hvalsBuffer(snapshot)];
  const bytes = Buffer.concat(stored.flat(3));
  expect([bytes.includes("standard"), bytes.includes("ada@"), bytes.includes(secret)]).toEqual([
    true,
    false,
    false,
  ]);

  for (const options of [{ create: keyed(secret) }, { create: undefined, secret }]) {
    expect(await (await fleet.open(options)).has("ada@example.com")).toBe(true);
  }
  await expect(fleet.open()).rejects.toMatchObject({ reason: "needs-secret" });
  await expect(fleet.open({ create: keyed(randomBytes(16)) })).rejects.toMatchObject({
    reason: "wrong-secret",
  });
  await expect(fleet.open({ name: "new", secret })).rejects.toMatchObject({
    reason: "wrong-secret",
  });
});
