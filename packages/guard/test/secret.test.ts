// What a guard lets Redis see of its keys.

import { createHash } from "node:crypto";
import { connect as connectTo } from "node:net";
import { RedisBloomFilter } from "@maybeset/redis";
import { connect, startRedis, until } from "@maybeset/servers";
import { expect, test } from "vitest";
import { closeLater, guardOf, own, tableOf } from "./fixtures.js";

const redis = await own(startRedis());
const secret = Buffer.from("sixteen byte key");

async function filterOn(name, options) {
  const { client, close } = await connect("ioredis", redis);
  closeLater(close);
  const usual = { capacity: 1000, errorRate: 1e-6, timeoutMs: 30_000 };
  return new RedisBloomFilter(client, name, { ...usual, ...options });
}

/** Every command that Redis runs meanwhile, in scripts too. */
async function overhear(work) {
  let heard = "";
  const socket = connectTo(redis.port, "127.0.0.1").on("data", (chunk) => (heard += chunk));
  socket.write("MONITOR\r\n");
  await until("the monitor", () => heard.includes("OK"));
  await work();
  await redis.call("ECHO", "the end");
  await until("the last command", () => heard.includes("the end"));
  socket.destroy();
  return heard;
}

test.concurrent.each([
  ["with a secret, Redis sees no key and no digest of one", { secret }, 0],
  ["without one it sees the written keys, and digests of all", {}, 6],
])("%s", async (_, options, count) => {
  const name = `seen${count}`;
  const [written, deleted] = [`Ann@${name}`, `gone@${name}`];
  const table = tableOf(0);
  table.save(deleted);
  const guard = guardOf(await filterOn(name, options), table);
  await guard.ready();
  table.rows.clear();
  const heard = await overhear(async () => {
    await guard.write(written, () => table.save(written));
    await guard.getMany([written, deleted, deleted.toUpperCase()]);
  });
  const traces = [written, written.toLowerCase(), deleted, deleted.toUpperCase()].flatMap((key) => [
    key,
    createHash("sha256").update(key).digest("base64url"),
  ]);
  expect(traces.filter((trace) => heard.includes(trace))).toHaveLength(count);
});

test.concurrent("another server's rebuild keeps sealed keys whose writer has gone", async () => {
  const table = tableOf(1);
  const [writer, other] = await Promise.all(
    [0, 1].map(async () => guardOf(await filterOn("sealed", { secret }), table)),
  );
  await writer.ready();
  const ids = ["", "late", "x".repeat(60), "y".repeat(61), 42];
  await writer.write(ids, () => {});
  await writer.close();
  await other.rebuild();
  for (const id of ids) table.save(id);
  await other.ready();
  expect(await other.getMany([...ids, "none"])).toEqual([...ids.map((id) => ({ id })), undefined]);
  expect(other.stats()).toMatchObject({ blocked: 1, unfiltered: 0 });
});

test.concurrent("a server without the secret commits nothing, and a new secret waits out the old one's keys", async () => {
  const table = tableOf(1);
  const filter = await filterOn("changed", { secret });
  const owner = guardOf(filter, table);
  await owner.ready();
  const stranger = guardOf(await filterOn("changed"), table);
  const insert = () => table.save("new") ?? "new";
  await expect(stranger.insert(insert, (id) => id)).rejects.toMatchObject({ committed: false });
  await owner.write("late", () => {});
  await Promise.all([owner.close(), stranger.close()]);

  await filter.drop();
  const next = guardOf(await filterOn("changed", { secret: Buffer.alloc(16) }), table);
  await until("a rebuild to be put off", () =>
    next.events.some(({ error }) => error?.reason === "incomplete"),
  );
  table.save("late");
  await redis.call("PEXPIRE", "maybeset:{changed}:recent", 1);
  await next.ready();
  expect(await next.get("late")).toEqual({ id: "late" });
});
