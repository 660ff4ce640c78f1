// Redis loses nothing here, but cannot be used for a while.

import { setTimeout as sleep } from "node:timers/promises";
import { ReplicatedFilter } from "@maybeset/redis";
import { CLIENTS, startRelay, startReplica, until } from "@maybeset/servers";
import { Redis } from "ioredis";
import { createClient } from "redis";
import { expect } from "vitest";
import { reasonOf } from "../fixtures.js";
import { keysOfFilter, never, startWork, test, untilAnswered } from "./fleet.js";

test("calls reject while Redis is away, and work again when it is back", async ({ fleet }) => {
  const far = await fleet.openFar({ timeoutMs: 1000 });
  await untilAnswered(() => far.filter.add("before"));
  far.cut();
  const reasons = await Promise.all(
    [far.filter.add("during"), far.filter.has("before")].map(reasonOf),
  );
  for (const reason of reasons) expect(["timeout", "unreachable"]).toContain(reason);
  far.join();
  await until("an answer", () => far.filter.has("before"));
  await untilAnswered(() => far.filter.add("after"));
  expect(await (await fleet.open()).has("after")).toBe(true);
});

const setting = (name, on) => async (fleet) => {
  await fleet.server.call("CONFIG", "SET", name, on);
  return () => fleet.server.call("CONFIG", "SET", name, 0);
};

/** Each makes Redis refuse changes with this error, and gives the function that ends that. */
const REFUSALS = {
  OOM: setting("maxmemory", 1),
  NOREPLICAS: setting("min-replicas-to-write", 1),
  async BUSY(fleet) {
    await fleet.server.call("CONFIG", "SET", "lua-time-limit", 50);
    const client = await fleet.clientOf(fleet.server, "ioredis");
    client.eval("while true do end", 0).catch(() => {});
    await until("BUSY", () => fleet.server.call("TIME").then(() => false, Boolean));
    return () => fleet.server.call("SCRIPT", "KILL");
  },
};

test.for(Object.keys(REFUSALS))(
  "%s is waited out, and work is done once",
  async (error, { fleet }) => {
    const [a, b] = await fleet.openMany(2);
    const opener = await fleet.clientOf();
    const { result, end } = await startWork(a, "event");
    const waiting = b.once("event", never);
    const recover = await REFUSALS[error](fleet);
    end();
    const calls = Promise.all([
      result,
      waiting,
      b.add("key"),
      fleet.openOn(opener, { name: "new" }).then((filter) => filter.add("key")),
      ReplicatedFilter.drop(opener, "other"),
    ]);
    await sleep(300);
    await recover();
    expect(await calls).toEqual([true, false, true, true, undefined]);
    expect(await a.deleteBatch(["event", "event"])).toEqual(Uint8Array.of(1, 0));
  },
);

test.for([
  ["OOM", true, REFUSALS.OOM],
  [
    "an ACL",
    false,
    async ({ server }) => {
      await server.call("ACL", "SETUSER", "default", "-xadd");
      return () => server.call("ACL", "SETUSER", "default", "+xadd");
    },
  ],
])(
  "while %s refuses changes for long, lookups are answered and finished work is kept",
  async ([, isTransient, refuse], { fleet }) => {
    const filter = await fleet.open({ timeoutMs: 2000, leaseMs: 600_000 });
    await untilAnswered(() => filter.add("a"));
    const { result, end } = await startWork(filter, "event");
    const recover = await refuse(fleet);
    end();
    await expect(result).rejects.toMatchObject({ reason: "refused", isTransient });
    const adding = reasonOf(filter.add("b"));
    expect(await filter.hasBatch(["a", "b"])).toEqual(Uint8Array.of(1, 0));
    expect(await adding).toBe("refused");
    await recover();
    expect(await (await fleet.open()).once("event", never)).toBe(false);
    expect(await filter.add("b")).toBe(true);
  },
);

test("close waits for an add that Redis refuses for a moment", async ({ fleet }) => {
  const filter = await fleet.open();
  const recover = await REFUSALS.OOM(fleet);
  const adding = filter.add("key");
  await sleep(50);
  const closing = filter.close();
  await sleep(200);
  await recover();
  await closing;
  expect(await adding).toBe(true);
});

test("a replica gives no answer, and the error says how to leave it", async ({ fleet }) => {
  const filter = await fleet.open({ timeoutMs: 2000 });
  await untilAnswered(() => filter.add("key"));
  const primary = await startReplica(fleet.server);
  await primary.call("REPLICAOF", "NO", "ONE");
  await fleet.server.call("REPLICAOF", "127.0.0.1", primary.port);
  await expect(filter.has("key")).rejects.toThrow(/\(replica\).* disconnect\(true\) in ioredis/);
  await primary.stop();
});

test.for(CLIENTS)(
  "a default %s client follows a failover behind one address",
  async (name, { fleet, onTestFinished }) => {
    const replica = await startReplica(fleet.server);
    const address = await startRelay(fleet.server.port);
    const url = `redis://127.0.0.1:${address.port}`;
    const client = name === "ioredis" ? new Redis(url) : await createClient({ url }).connect();
    const filter = await fleet.openOn(client);
    onTestFinished(async () => {
      await filter.close();
      name === "ioredis" ? client.disconnect() : client.destroy();
      await Promise.all([address.stop(), replica.stop()]);
    });
    await filter.add("before");
    address.target = replica.port;
    await fleet.server.call("FAILOVER");
    await until("the failover", async () => (await replica.call("ROLE"))[0] === "master");
    expect([await filter.add("before"), await filter.add("after")]).toEqual([false, true]);
    expect(await replica.call("XLEN", keysOfFilter().log)).toBe(4);
  },
);
