import { startRedis } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { afterAll, expect, test } from "vitest";
import { freshName, keysOf, open, SMALL } from "../fixtures.js";

const server = await startRedis();
afterAll(() => server.stop());

const secret = Buffer.from("sixteen byte key");
const otherSecret = Buffer.from("another 16 bytes");
const normalize = ["lowercase", "trim"];

const clients = (name, ...options) =>
  Promise.all(options.map((one) => open("ioredis", server, name, one)));

test.concurrent("normalize is stored, and applies to clients that say nothing of it", async () => {
  const [builder, silent, other] = await clients(
    freshName(),
    { normalize },
    {},
    { normalize: ["trim"] },
  );
  await builder.rebuild(() => ["Ann "]);
  expect([await silent.has("ANN"), await silent.add(Buffer.from(" ann"))]).toEqual([true, false]);
  for (const call of ["has", "add"]) {
    await expect(other[call]("ann")).rejects.toMatchObject({
      code: "MAYBESET_MISMATCH",
      message: expect.stringMatching(/normalize/),
    });
  }
  // Enough keys to be gathered in memory first.
  const keys = keysOf("Key", 5000);
  await silent.rebuild(() => keys);
  expect((await builder.info()).normalize).toEqual(["trim", "lowercase"]);
  expect((await silent.download()).equals(BloomFilter.from(keys, { ...SMALL, normalize }))).toBe(
    true,
  );
});

test.concurrent("a wrong or missing secret is refused by name, and changes nothing", async () => {
  const name = freshName();
  const [owner, none, wrong] = await clients(name, { secret }, {}, { secret: otherSecret });
  await owner.rebuild(() => ["ann"]);
  for (const [filter, reason] of [
    [none, "needs-secret"],
    [wrong, "wrong-secret"],
  ]) {
    for (const call of ["has", "add", "download", "acceptDataLoss", "rebuild"]) {
      const calling = filter[call](call === "rebuild" ? () => [] : "bob");
      await expect(calling).rejects.toMatchObject({ name: "FormatError", reason });
    }
  }
  expect((await owner.download()).equals(BloomFilter.from(["ann"], { ...SMALL, secret }))).toBe(
    true,
  );
  expect(await none.info()).toMatchObject({ available: true, keyed: true });

  await wrong.drop();
  await none.createEmpty();
  await expect(owner.has("ann")).rejects.toMatchObject({ reason: "wrong-secret" });
});

test.concurrent("an upload must hash as its client does", async () => {
  const local = (options) => BloomFilter.from(["Ann"], { ...SMALL, seed: 5, ...options });
  const [keyed, plain] = await clients(freshName(), { secret, normalize }, {});
  for (const [filter, options, difference] of [
    [keyed, { normalize }, /only one has a secret/],
    [keyed, { normalize, secret: otherSecret }, /different secrets/],
    [keyed, { secret }, /different normalize/],
    [plain, { secret }, /only one has a secret/],
  ]) {
    await expect(filter.upload(local(options))).rejects.toThrow(difference);
  }
  await keyed.upload(local({ secret, normalize }));
  expect(await keyed.has(" ann")).toBe(true);
});

test.concurrent("addIfAbsent answers as add does", async () => {
  const [filter] = await clients(freshName(), {});
  await filter.createEmpty();
  expect([filter.variant, await filter.addIfAbsent("a")]).toEqual(["standard", true]);
  expect([...(await filter.addIfAbsentBatch(["a", "b", "b"]))]).toEqual([0, 1, 0]);
});
