// Pins docs/specs/redis-format.md. What is stored must open in every later release: never edit these values.

import { startRedis } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { Redis } from "ioredis";
import { afterAll, expect, test } from "vitest";
import { open, reasonOf } from "../fixtures.js";

const OPTIONS = { capacity: 10, errorRate: 0.01, seed: 0x01020304 };
const KEYS = ["apple", "中文", 42];
const ID = "00112233445566778899aabbccddeeff";
const BITS =
  "00000008000000080000000000000000000000000000000000000000000000080000000010000000000000000000000000000000000000001004000000000000";

const generation = (id) =>
  `{"id":"${id}","regions":1,"blocksPerRegion":1,"hashes":2,"seed":16909060,"capacity":10,"errorRate":0.01}`;

const region = (id, replid) =>
  Buffer.concat([
    Buffer.from("maybeset"),
    Buffer.from(`01 02 0100 01000000 04030201 ${id}`.replaceAll(" ", ""), "hex"),
    Buffer.from(replid),
    Buffer.from("0200000006000000", "hex"),
    Buffer.alloc(44),
    Buffer.from(BITS, "hex"),
  ]);

const server = await startRedis();
const raw = new Redis(server.port);
const replid = /master_replid:(\w+)/.exec(await raw.info("replication"))[1];
afterAll(() => {
  raw.disconnect();
  return server.stop();
});

test("it writes version 1", async () => {
  const filter = await open("ioredis", server, "a:{b}", OPTIONS);
  await filter.rebuild(() => KEYS);
  const id = (await filter.info()).generation;
  const keys = [`maybeset:{a%3A%7Bb%7D:${id}:0}`, "maybeset:{a%3A%7Bb%7D}"];
  expect((await raw.keys("*")).sort()).toEqual(keys);
  expect(await raw.getBuffer(keys[0])).toEqual(region(id, replid));
  expect(await raw.hgetall(keys[1])).toEqual({ format: "1", replid, current: generation(id) });
  expect(await Promise.all(keys.map((key) => raw.pttl(key)))).toEqual([-1, -1]);
  expect(Buffer.from(BloomFilter.from(KEYS, OPTIONS).toBytes()).toString("hex")).toContain(BITS);
});

test("it reads version 1", async () => {
  await raw.set(`maybeset:{pinned:${ID}:0}`, region(ID, replid));
  await raw.hset("maybeset:{pinned}", { format: "1", replid, current: generation(ID) });
  const filter = await open("redis", server, "pinned");
  expect([...(await filter.hasBatch([...KEYS, "pear"]))]).toEqual([1, 1, 1, 0]);
  expect((await filter.download()).equals(BloomFilter.from(KEYS, OPTIONS))).toBe(true);
});

test("with normalize or a secret the pointer says 1.1, from the start of the build until it is replaced", async () => {
  const secret = Buffer.from("sixteen byte key");
  const [plain, normalized, keyed] = await Promise.all(
    [{ normalize: [] }, { normalize: ["lowercase", "trim"] }, { secret }].map((options) =>
      open("ioredis", server, "hashed", { ...OPTIONS, ...options }),
    ),
  );
  const stored = (field) => raw.hget("maybeset:{hashed}", field);
  const withFields = async (fields) =>
    generation((await plain.info()).generation).replace(/}$/, `,${fields}}`);
  await normalized.rebuild(async () => {
    expect(await stored("format")).toBe("1.1");
    return [];
  });
  expect(await stored("current")).toBe(await withFields('"normalize":["trim","lowercase"]'));
  await plain.rebuild(() => []);
  expect(await stored("format")).toBe("1");
  await keyed.rebuild(() => []);
  expect(await stored("format")).toBe("1.1");
  expect(await stored("current")).toBe(await withFields('"secretCheck":170453775262618'));
});

test("it leaves a later version alone", async () => {
  const later = { format: "2", replid: "other", current: "unknown" };
  await raw.hset("maybeset:{later}", later);
  const filter = await open("ioredis", server, "later");
  for (const call of ["has", "add", "rebuild", "createEmpty", "acceptDataLoss", "drop"]) {
    expect(await reasonOf(filter[call](call === "rebuild" ? () => [] : "key"))).toBe(
      "newer-version",
    );
  }
  expect(await raw.hgetall("maybeset:{later}")).toEqual(later);
});
