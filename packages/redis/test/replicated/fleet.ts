import { CuckooFilter } from "@maybeset/cuckoo";
import { ReplicatedFilter } from "@maybeset/redis";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { connect, startRedis, startRelay, until } from "@maybeset/servers";
import { test as base, expect, vi } from "vitest";

export const cuckoo = () => new CuckooFilter({ errorRate: 1e-9 });
export const scalable = () => new ScalableBloomFilter({ errorRate: 1e-9 });

export const keysOfFilter = (name = "seen") => {
  const pointer = `maybeset:replicated:{${name}}`;
  return {
    pointer,
    log: `${pointer}:log`,
    snapshot: `${pointer}:snapshot`,
    draft: `${pointer}:draft`,
  };
};

export const ids = (from, count) => Float64Array.from({ length: count }, (_, i) => from + i);
export const sum = (answers) => answers.reduce((total, answer) => total + answer, 0);

/** A promise, and the function that resolves it. */
export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Starts `once` work on a key, which goes on until `end` is called. */
export async function startWork(filter, key, then = () => {}, options = {}) {
  const [started, ended] = [gate(), gate()];
  const work = async () => {
    started.open();
    await ended.opened;
    then();
  };
  const result = filter.once(key, work, options);
  await started.opened;
  return { result, end: ended.open };
}

export const never = () => expect.unreachable("the work ran twice");

/** Repeats a call until it is answered. With a short `timeoutMs`, a slow host can make any try fail. */
export const untilAnswered = (call) => until("an answer", () => call().then(() => true));

/** Waits until Redis alone can give a new process all of these keys. */
export const untilStored = (fleet, keys) =>
  until("the keys to be back", async () => {
    const fresh = await fleet.open({ create: undefined });
    const found = sum(await fresh.hasBatch(keys));
    await fresh.close();
    return found === keys.length;
  });

/** A Redis of the test's own, and copies of one filter in it that each have a connection. */
async function startFleet() {
  const server = await startRedis();
  const endings = [];
  let opened = 0;

  async function clientOf(target = server, name = ["ioredis", "redis"][opened++ % 2]) {
    const { client, close } = await connect(name, target);
    endings.push(close);
    return client;
  }

  async function openOn(client, { name = "seen", ...options } = {}) {
    const settings = { create: cuckoo, timeoutMs: 60_000, ...options };
    const filter = await ReplicatedFilter.open(client, name, settings);
    endings.push(() => filter.close());
    return filter;
  }

  const open = async ({ via, client, ...options } = {}) =>
    openOn(await clientOf(via, client), options);

  return {
    server,
    clientOf,
    openOn,
    open,
    openMany: (count, options) => Promise.all(Array.from({ length: count }, () => open(options))),
    /** A copy whose network the test can cut. */
    async openFar(options) {
      const relay = await startRelay(server.port);
      endings.push(() => relay.stop());
      const filter = await open({ ...options, via: relay });
      const join = () => {
        relay.mode = "pass";
      };
      endings.push(join);
      const cut = () => {
        relay.mode = "refuse";
        relay.cut();
      };
      return { filter, relay, cut, join };
    },
    async stop() {
      for (const end of endings.reverse()) await end();
      await server.stop();
    },
  };
}

// These tests mostly wait, so they run side by side.
vi.setConfig({ maxConcurrency: 12 });

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  async fleet({}, use) {
    const fleet = await startFleet();
    await use(fleet);
    await fleet.stop();
  },
}).concurrent;
