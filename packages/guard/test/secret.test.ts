// What a guard lets Redis see of its keys.

import { createHash } from "node:crypto";
import { connect as connectTo } from "node:net";
import { startRedis, until } from "@maybeset/servers";
import { expect, test } from "vitest";
import { filterOn, guardOf, own, PATIENT, tableOf } from "./fixtures.js";

const redis = await own(startRedis());
const secret = Buffer.from("sixteen byte key");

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
  ["with", { secret }],
  ["without", {}],
])("%s a secret, Redis sees no id", async (name, options) => {
  const [written, deleted] = [`Ann@${name}`, `gone@${name}`];
  const table = tableOf(0);
  table.save(deleted);
  const guard = guardOf(await filterOn(redis, name, options), table, PATIENT);
  await guard.ready();
  table.rows.clear();
  const heard = await overhear(async () => {
    await guard.write(written, () => table.save(written));
    await guard.getMany([written, deleted, deleted.toUpperCase()]);
    await guard.rebuild();
  });
  expect(heard).toContain(`"XADD" "maybeset:{${name}}:recent"`);
  expect(heard).toContain(`"SET" "maybeset:note:{${name}:`);
  const traces = [written, written.toLowerCase(), deleted, deleted.toUpperCase()].flatMap((key) => [
    key,
    Buffer.from(key).toString("hex"),
    createHash("sha256").update(key).digest("base64url"),
  ]);
  expect(traces.filter((trace) => heard.includes(trace))).toEqual([]);
});

test.concurrent.each([
  ["kept", {}],
  ["keyed", { secret }],
])(
  "another server's rebuild of %s has the late commits of a writer that has gone",
  async (name, options) => {
    const table = tableOf(1);
    const [writer, other] = await Promise.all(
      [0, 1].map(async () => guardOf(await filterOn(redis, name, options), table, PATIENT)),
    );
    await writer.ready();
    // More entries than one read of the journal takes.
    const ids = ["", "Late", "x".repeat(61), ...Array.from({ length: 120 }, (_, i) => i + 1)];
    await Promise.all(ids.map((id) => writer.write(id, () => {})));
    await writer.close();
    await other.rebuild();
    for (const id of ids) table.save(id);
    await other.ready();
    expect(await other.getMany([...ids, "none"])).toEqual([
      ...ids.map((id) => ({ id })),
      undefined,
    ]);
    expect(other.stats()).toMatchObject({ blocked: 1, unfiltered: 0 });
  },
);

test.concurrent("a server without the secret commits nothing, and a new secret waits out the old one's keys", async () => {
  const table = tableOf(1);
  const filter = await filterOn(redis, "changed", { secret });
  const owner = guardOf(filter, table);
  await owner.ready();
  const stranger = guardOf(await filterOn(redis, "changed"), table);
  const insert = () => table.save("new") ?? "new";
  await expect(stranger.insert(insert, (id) => id)).rejects.toMatchObject({ committed: false });
  await owner.write("late", () => {});
  await Promise.all([owner.close(), stranger.close()]);

  await filter.drop();
  const next = guardOf(
    await filterOn(redis, "changed", { secret: Buffer.alloc(16) }),
    table,
    PATIENT,
  );
  await next.rebuild();
  table.save("late");
  expect(await next.get("late")).toEqual({ id: "late" });
});
