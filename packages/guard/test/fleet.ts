// Application servers in processes of their own, under constant writes and reads.

import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { RedisBloomFilter } from "@maybeset/redis";
import { CLIENTS, connect, until } from "@maybeset/servers";
import pg from "pg";
import { expect } from "vitest";

async function startAppServer(config) {
  const child = fork(new URL("./app-server.js", import.meta.url), [JSON.stringify(config)], {
    execArgv: [],
  });
  const exited = once(child, "exit");
  const died = exited.then(() => Promise.reject(new Error("an application server has ended")));
  await Promise.race([once(child, "message"), died]);
  const calls = [];
  child.on("message", ({ call, value, error }) =>
    error ? calls[call].reject(Object.assign(new Error(), error)) : calls[call].resolve(value),
  );
  return {
    ask(command, ...args) {
      const answer = new Promise((resolve, reject) => {
        child.send({ call: calls.push({ resolve, reject }) - 1, command, args });
      });
      return Promise.race([answer, died]);
    },
    kill: () => child.kill("SIGKILL") && exited,
  };
}

/** A write may reject while Redis is away. It then promises nothing. */
function unlessRedisWasAway(error) {
  if (error.code !== "MAYBESET_WRITE_FAILED") throw error;
}

export async function startFleet(postgres, target, table, capacity) {
  const db = new pg.Client(postgres.url);
  await db.connect();
  await db.query(`create table ${table} (id text primary key)`);
  await db.end();
  const options = { capacity, errorRate: 0.01, leaseMs: 1000, timeoutMs: 5000 };
  const where = { port: target.port, nodes: target.nodes?.length };
  const start = (clientName) =>
    startAppServer({ clientName, target: where, url: postgres.url, table, options });
  // The last only reads, so that it is the last to learn of any change.
  const apps = await Promise.all([...CLIENTS, "ioredis"].map(start));
  const writers = apps.slice(0, -1);
  const { client, close } = await connect("ioredis", target);
  const filter = new RedisBloomFilter(client, table, options);
  const written = [];
  const generation = () => until("the filter", async () => (await filter.info()).generation);

  /** The promise under test. */
  async function expectFound(ids) {
    const missing = await Promise.all(apps.map((app) => app.ask("missingOf", ids)));
    expect(missing.flat(), "rows reported missing after their write resolved").toEqual([]);
  }

  async function acknowledge(id) {
    if (id === undefined) return;
    written.push(id);
    await expectFound([id]);
  }

  async function recovered() {
    for (const app of apps)
      await until("blocking to resume", () => app.ask("blocks", randomUUID()));
  }

  /** A `write` and an `insert` on each writer, left uncommitted until the returned function. */
  async function holdTransactions() {
    const held = writers.flatMap((app) =>
      [randomUUID(), null].map((id) => [app, randomUUID(), id]),
    );
    await Promise.all(held.map(([app, handle, id]) => app.ask("hold", handle, id)));
    return (onError) =>
      Promise.all(
        held.map(([app, handle]) => app.ask("commit", handle).catch(onError).then(acknowledge)),
      );
  }

  function startTraffic() {
    let running = true;
    const keepWriting = async (app) => {
      for (let turn = 0; running; turn++) {
        const id = turn % 3 === 0 ? null : randomUUID();
        const writing = app.ask("write", id, (turn % 4) * 10).catch(unlessRedisWasAway);
        // Asking too early leaves loads to join, and memories of no row to void.
        const early = id ? apps.map((other) => other.ask("missingOf", [id])) : [];
        await Promise.all([writing.then(acknowledge), ...early]);
      }
    };
    const keepReading = async () => {
      while (running) await expectFound(written.slice(-10));
    };
    const loops = Promise.all([...[...writers, ...writers].map(keepWriting), keepReading()]);
    loops.catch(() => {});
    return () => {
      running = false;
      return loops;
    };
  }

  async function moreWrites() {
    const goal = written.length + 8;
    await until("more writes", () => written.length >= goal);
  }

  return {
    apps,
    filter,
    start,
    expectFound,
    pointerKey: `maybeset:{${table}}`,
    regionKey: async () => `maybeset:{${table}:${await generation()}:0}`,
    moreWrites,

    /** Runs a fault amid traffic. Some transactions commit just after it, some after the recovery. */
    async survive(fault, { rebuilds = true, outage = false } = {}) {
      await recovered();
      const before = await generation();
      const stopTraffic = startTraffic();
      try {
        const [commitSoon, commitLate] = await Promise.all([
          holdTransactions(),
          holdTransactions(),
        ]);
        await moreWrites();
        await fault();
        // A lost filter must not fail a write. Only a lost connection may.
        await commitSoon(outage ? unlessRedisWasAway : undefined);
        if (rebuilds) {
          await until("a rebuild", async () => (await generation()) !== before);
        }
        await recovered();
        await commitLate();
        await moreWrites();
      } finally {
        await stopTraffic();
      }
      await expectFound(written);
    },

    async stop() {
      close();
      await Promise.all(apps.map((app) => app.kill()));
    },
  };
}
