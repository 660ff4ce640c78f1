// Pins what a guard stores in Redis (docs/specs/redis-format.md), and what happens where other forms meet it.

import { startRedis, until } from "@maybeset/servers";
import { Redis } from "ioredis";
import { expect, test } from "vitest";
import {
  closeLater,
  filterOn,
  guardOf,
  latch,
  own,
  PATIENT,
  tableOf,
  untilBlocking,
} from "./fixtures.js";

const redis = await own(startRedis());
const raw = new Redis(redis.port);
closeLater(() => raw.disconnect());
const pointer = (name) => `maybeset:{${name}}`;

// Never edit these values.
test.concurrent.each([
  ["public", {}, "a1c05ad2587ce897", "folded:", "9ey5SKfvT4VAv6BXO7Hz9d-MOa_Jut8xpSRqLYUbZ7E"],
  [
    "keyed",
    { secret: Buffer.from("sixteen byte key") },
    "94f4b364e0d45b9c",
    "folded:170453775262618",
    "29BFDgZZv8Pj03qD_yVDUmLJINfL4d2KYaWa6fNJWKY",
  ],
])("the digests of a %s filter", async (name, options, digest, label, spelling) => {
  const table = { keys: () => ["Ann@x"], load: () => undefined };
  const guard = guardOf(await filterOn(redis, name, options), table, {
    missingTtlMs: 60_000,
    ...PATIENT,
  });
  await guard.ready();
  const { format, current } = await raw.hgetall(pointer(name));
  expect([format, JSON.parse(current).keyForm]).toEqual(["1.2", "folded"]);

  await guard.get("ANN@x");
  const note = `maybeset:note:{${name}:${digest}}`;
  expect(await raw.keys(`maybeset:note:{${name}:*`)).toEqual([note]);
  expect((await raw.get(note)).split(":none:")[1]).toBe(spelling);
  await guard.write("Ann@x", () => {});
  expect(await raw.get(note)).toMatch(/^[\da-f]{40}written:/);
  const [[, fields]] = await raw.xrangeBuffer(`${pointer(name)}:recent`, "-", "+");
  const texts = ["sealed", label, "digests"].map((text) => Buffer.from(text));
  expect(fields).toEqual([...texts, Buffer.from(digest, "hex")]);
});

test.concurrent("a write drops the journal's entries that are too old to commit", async () => {
  const guard = guardOf(await filterOn(redis, "trimmed"), tableOf(0));
  await guard.ready();
  const journal = `${pointer("trimmed")}:recent`;
  await raw.xadd(journal, "1-0", "sealed", "folded:", "digests", "8 bytes.");
  await guard.write(1, () => {});
  const [[oldest]] = await raw.xrange(journal, "-", "+");
  expect(oldest).not.toBe("1-0");
});

test.concurrent("a plain filter refuses a guard's, until its own rebuild has replaced that", async () => {
  const filter = await filterOn(redis, "plain");
  const guard = guardOf(filter, tableOf(1));
  await guard.ready();
  for (const call of ["has", "add", "download"]) {
    await expect(filter[call]("0")).rejects.toMatchObject({ reason: "guarded" });
  }
  expect(await filter.info()).toMatchObject({ available: true });
  await guard.close();
  await filter.rebuild(() => ["0"]);
  expect([await filter.has("0"), await raw.hget(pointer("plain"), "format")]).toEqual([true, "1"]);
});

test.concurrent("a write that meets a plain filter stops its readers, of every release", async () => {
  const filter = await filterOn(redis, "met");
  await filter.rebuild(() => []);
  // Somebody else holds the lock, so the guard cannot replace the filter.
  await raw.hset(pointer("met"), { lease: "other", leaseUntil: Date.now() + 3_600_000 });
  const guard = guardOf(await filterOn(redis, "met"), tableOf(0));
  expect(await filter.has("new")).toBe(false);
  await guard.write("new", () => {});
  await expect(filter.has("new")).rejects.toMatchObject({ reason: "incomplete" });
  expect(await raw.hget(pointer("met"), "format")).toBe("1.2");
});

/** What a guard stored in format 1: the ids themselves, with `guardedAt`, and a journal in the clear. */
async function storeFormat1(name, ids, recent, writtenAt) {
  const filter = await filterOn(redis, name);
  await filter.rebuild(() => [...ids, recent]);
  const current = JSON.parse(await raw.hget(pointer(name), "current"));
  await raw.hset(pointer(name), "current", JSON.stringify({ ...current, guardedAt: Date.now() }));
  await raw.xadd(`${pointer(name)}:recent`, `${writtenAt}-0`, "key", recent);
  return filter;
}

test.concurrent("a guard's filter in format 1 is rebuilt, and hides no row meanwhile", async () => {
  const table = tableOf(3);
  const filter = await storeFormat1("old", table.keys(), "rolled back", Date.now() - 60_000);
  const { open, opened } = latch();
  const guard = guardOf(filter, table, { keys: () => opened.then(table.keys) });
  expect(await guard.getMany([0, 1, 2])).not.toContain(undefined);
  open();
  await guard.ready();
  expect(await guard.getMany([0, 1, 2])).not.toContain(undefined);
  expect(guard.stats().rebuilds).toBe(1);
  await untilBlocking([guard]);
});

test.concurrent("a recent write in format 1 is found, though it commits after that rebuild", async () => {
  const table = tableOf(3);
  const filter = await storeFormat1("busy", table.keys(), "late", Date.now());
  const guard = guardOf(filter, table, { commitWithinMs: 3_600_000, ...PATIENT });
  await until("the rebuild", () => guard.stats().rebuilds === 1);
  table.save("late");
  expect(await guard.get("late")).toEqual({ id: "late" });
});

test.concurrent("servers with and without a normalizeKey hide none of each other's rows", async () => {
  const table = tableOf(3);
  const folding = guardOf(await filterOn(redis, "mixed"), table, PATIENT);
  await folding.ready();
  const exact = guardOf(await filterOn(redis, "mixed"), table, {
    normalizeKey: (id) => id,
    ...PATIENT,
  });
  for (const [writer, reader, id] of [
    [exact, folding, "Ab"],
    [folding, exact, "Cd"],
  ]) {
    await writer.write(id, () => table.save(id));
    expect(await reader.get(id)).toEqual({ id });
  }
});
