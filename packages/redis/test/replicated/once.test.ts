import { execFile } from "node:child_process";
import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { until } from "@maybeset/servers";
import { expect } from "vitest";
import { ADD, CLAIM, FINISH, RENEW, readEntry, stepsOf } from "../../dist/replicated/copy/entry.js";
import { keysOf } from "../fixtures.js";
import { ids, keysOfFilter, never, startWork, sum, test, untilAnswered } from "./fleet.js";

/** Returns a function that lists the operations in the filter's log, in order. */
async function logReader(fleet) {
  const client = await fleet.clientOf(fleet.server, "ioredis");
  return async () => {
    const entries = await client.xrangeBuffer(keysOfFilter().log, "-", "+");
    return entries
      .flatMap(([, fields]) => (fields[5]?.length ? stepsOf(readEntry(fields[5])) : []))
      .map(({ operation }) => operation);
  };
}

test("one caller runs the work for each key", async ({ fleet }) => {
  const copies = await fleet.openMany(3, { leaseMs: 60_000 });
  const keys = keysOf("event", 200);
  const ran = [];
  const work = async (...fresh) => {
    await sleep(1);
    ran.push(...fresh);
  };
  const answers = await Promise.all([
    ...copies.flatMap((copy) => keys.map((key) => copy.once(key, () => work(key)))),
    ...copies.map(async (copy, i) => {
      const batch = [...keys, "own", "own"].slice(50 * i).reverse();
      return sum(await copy.onceBatch(batch, (fresh) => work(...fresh)));
    }),
  ]);
  expect(ran.sort()).toEqual([...keys, "own"].sort());
  expect(sum(answers)).toBe(201);
});

test("a key is not remembered while its work runs, or if that throws", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2, { leaseMs: 600_000 });
  const first = await startWork(a, "event", () => {
    throw new Error("the handler failed");
  });
  const retry = b.once("event", () => {});
  expect(await b.has("event")).toBe(false);
  first.end();
  await expect(first.result).rejects.toThrow("the handler failed");
  expect(await retry).toBe(true);
  expect(await a.once("event", never)).toBe(false);
  // It was counted once.
  expect(await a.deleteBatch(["event", "event"])).toEqual(Uint8Array.of(1, 0));
});

test("a batch whose work throws remembers none of its keys", async ({ fleet }) => {
  const filter = await fleet.open({ leaseMs: 600_000 });
  await filter.add("old");
  const keys = ["a", "old", "b", "a"];
  await expect(filter.onceBatch(keys, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  const given = [];
  expect(await filter.onceBatch(keys, (fresh) => given.push(fresh))).toEqual(
    Uint8Array.of(1, 0, 1, 0),
  );
  expect(given).toEqual([["a", "b"]]);
  expect(sum(await filter.onceBatch(keys, never))).toBe(0);
});

test("the key of a process that has gone silent is free again", async ({ fleet }) => {
  const far = await fleet.openFar({ leaseMs: 300 });
  await startWork(far.filter, "event");
  far.cut();
  expect(await (await fleet.open()).once("event", () => {})).toBe(true);
});

test("a claim outlasts its lease", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2, { leaseMs: 3000 });
  const readLog = await logReader(fleet);
  const countOf = async (operation) => (await readLog()).filter((one) => one === operation).length;
  const { result, end } = await startWork(a, "event");
  // Five renewals span a lease. Leases run only as entries arrive, so a slow host cannot end this one.
  await until("six renewals", async () => (await countOf(RENEW)) >= 6);
  const waiting = b.once("event", never);
  await until("a second claim", async () => (await countOf(CLAIM)) >= 2);
  end();
  expect([await result, await waiting]).toEqual([true, false]);
});

test("a claim outlasts a snapshot and a flush", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2, { leaseMs: 600_000 });
  const snapshotAt = () => fleet.server.call("HGET", keysOfFilter().snapshot, "at");
  const firstSnapshot = await snapshotAt();
  const { result, end } = await startWork(a, "event");
  await b.addBatch(ids(0, 100_000));
  await until("a new snapshot", async () => (await snapshotAt()) !== firstSnapshot);
  const late = await fleet.open();
  const waiting = late.once("event", never);
  // A lookup is answered after the claim that was sent before it.
  await late.has(0);
  await fleet.server.call("FLUSHALL");
  const afterFlush = late.once("event", never);
  await late.has(0);
  end();
  expect(await Promise.all([result, waiting, afterFlush])).toEqual([true, false, false]);
});

test("work that ends during an outage is remembered afterwards", async ({ fleet }) => {
  const far = await fleet.openFar({ timeoutMs: 1500, leaseMs: 600_000 });
  const { result, end } = await startWork(far.filter, "event");
  far.cut();
  end();
  await expect(result).rejects.toMatchObject({ code: "MAYBESET_UNAVAILABLE" });
  await expect(far.filter.has("event")).rejects.toMatchObject({ code: "MAYBESET_UNAVAILABLE" });
  far.join();
  const other = await fleet.open();
  expect(await other.once("event", never)).toBe(false);
  await untilAnswered(() => far.filter.add("later"));
  expect(await other.deleteBatch(["event", "event"])).toEqual(Uint8Array.of(1, 0));
});

test("a claim is renewed and finished ahead of a large batch", async ({ fleet }) => {
  const far = await fleet.openFar({ leaseMs: 300 });
  const readLog = await logReader(fleet);
  const { result, end } = await startWork(far.filter, "event");
  // Each batch fills a round trip. Six would make a snapshot due, which trims the log.
  far.relay.latencyMs = 100;
  const batches = Array.from({ length: 5 }, (_, i) => far.filter.addBatch(ids(8000 * i, 8000)));
  // Timers fire in order, so a renewal falls due before this one, and this before the second reply.
  await sleep(100);
  end();
  await Promise.all([result, ...batches]);
  const log = await readLog();
  const beforeLastBatch = log.slice(0, log.lastIndexOf(ADD));
  expect(beforeLastBatch).toContain(RENEW);
  expect(beforeLastBatch).toContain(FINISH);
});

test("finished work that cannot be sent does not keep its process alive", async ({ fleet }) => {
  await fleet.open();
  const program = `
    import { ReplicatedFilter } from "@maybeset/redis";
    import { Redis } from "ioredis";
    const client = new Redis(${fleet.server.port}, "127.0.0.1");
    const filter = await ReplicatedFilter.open(client, "seen", { timeoutMs: 1000 });
    await filter.once("event", () => client.disconnect()).catch(({ code }) => console.log(code));
  `;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", program],
    { cwd: new URL(".", import.meta.url), timeout: 100_000 },
  );
  expect(stdout).toBe("MAYBESET_UNAVAILABLE\n");
});

test("a signal ends the wait for work that hangs, and frees that work's key", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2, { leaseMs: 600_000 });
  const hung = new AbortController();
  const first = await startWork(a, "event", undefined, { signal: hung.signal });
  const patience = () => ({ signal: AbortSignal.timeout(50) });
  await expect(b.once("event", never, patience())).rejects.toMatchObject({ name: "TimeoutError" });
  await expect(b.onceBatch(["other", "event"], never, patience())).rejects.toThrow(/timeout/);

  const retry = b.onceBatch(["other", "event"], () => {});
  hung.abort(new Error("too slow"));
  await expect(first.result).rejects.toThrow("too slow");
  expect(await retry).toEqual(Uint8Array.of(1, 1));
});

test("work that resolves after its abort is remembered", async ({ fleet }) => {
  const filter = await fleet.open();
  const controller = new AbortController();
  const { result, end } = await startWork(filter, "event", undefined, {
    signal: controller.signal,
  });
  controller.abort();
  await expect(result).rejects.toMatchObject({ name: "AbortError" });
  expect(await filter.has("event")).toBe(false);
  end();
  await until("the key", () => filter.has("event"));
});

test("an abort before the work starts runs nothing, and leaves no claim", async ({ fleet }) => {
  const filter = await fleet.open({ leaseMs: 600_000 });
  await expect(filter.once("event", never, { signal: AbortSignal.abort() })).rejects.toThrow();
  expect(await fleet.server.call("XLEN", keysOfFilter().log)).toBe(1);
  const controller = new AbortController();
  const claiming = filter.once("event", never, { signal: controller.signal });
  controller.abort();
  await expect(claiming).rejects.toMatchObject({ name: "AbortError" });
  expect(await filter.once("event", () => {})).toBe(true);
});

test("calls that share a signal leave no listener on it", async ({ fleet }) => {
  const filter = await fleet.open();
  const { signal } = new AbortController();
  const calls = keysOf("event", 50).map((key) => filter.once(key, () => {}, { signal }));
  expect(sum(await Promise.all(calls))).toBe(50);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a third argument that is not { signal } is refused", async ({ fleet }) => {
  const filter = await fleet.open();
  await expect(filter.once("a", never, { timeoutMs: 5 })).rejects.toThrow(/unknown option/);
  await expect(filter.once("a", never, 5)).rejects.toThrow(/options must be an object/);
  await expect(filter.once("a", never, AbortSignal.abort())).rejects.toThrow("{ signal }");
  await expect(filter.onceBatch(["a"], never, { signal: new AbortController() })).rejects.toThrow(
    /signal must be an AbortSignal/,
  );
});
