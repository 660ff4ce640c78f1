// Several writers and followers at once. Every key is asked of every follower right after its commit.

import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { followTable } from "@maybeset/postgres";
import { startPostgres, until } from "@maybeset/servers";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";
import { onTestFinished } from "vitest";
import { openDatabase, poolFor, range, TEN_USERS, USERS } from "./database.js";

const WRITERS = 6;
const FOLLOWERS = 3;

const insert = (id) => `insert into users values (${id})`;

/** Each makes a transaction with some of the three new ids, and gives those that it committed. */
const WRITES = {
  async insert(client, [a]) {
    await client.query(insert(a));
    return [a];
  },
  async savepoints(client, [a, b, c]) {
    await client.query(`begin; savepoint s; ${insert(a)}; rollback to s; ${insert(b)}`);
    await client.query(`savepoint t; ${insert(c)}; release t; commit`);
    return [b, c];
  },
  async rollback(client, [a]) {
    await client.query(`begin; ${insert(a)}; rollback`);
    return [];
  },
  async long(client, [a, b], random) {
    await client.query(`begin isolation level repeatable read; ${insert(a)}`);
    await sleep(random(100));
    await client.query(`${insert(b)}; commit`);
    return [a, b];
  },
  async prepared(client, [a], random) {
    await client.query(`begin; ${insert(a)}; prepare transaction '${a}'`);
    await sleep(random(30));
    await client.query(`commit prepared '${a}'`);
    return [a];
  },
  async copy(client, ids) {
    await pipeline(
      Readable.from(ids.join("\n")),
      client.query(copyFrom("copy users (id) from stdin")),
    );
    return ids;
  },
  async upsert(client, [a, b]) {
    await client.query(insert(a));
    await client.query(`${insert(a)} on conflict (id) do update set id = ${b}`);
    return [b];
  },
  async update(client, [a, b]) {
    await client.query(insert(a));
    await client.query(`update users set id = ${b} where id = ${a}`);
    return [b];
  },
};

/**
 * Runs three phases of `writes` transactions for each writer. Between them the server crashes, and
 * then a standby that lacks the last commits takes over. `rewrite` may change followers' statements.
 */
export async function seededRun(seed: number, writes: number, rewrite = (text: string) => text) {
  const primary = await startPostgres("max_prepared_transactions=20");
  onTestFinished(() => primary.stop());
  let db = await openDatabase(primary.url, TEN_USERS);
  let pool = poolFor(db.url);
  const tally = { asked: 0, absent: 0, sure: 0, kills: 0 };
  let nextId = 11;

  /** A killed follower gets no chance to clean up: its statements just stop arriving. */
  function startFollower() {
    let isAlive = true;
    const query = (text) => (isAlive ? pool.query(rewrite(text)) : Promise.reject("killed"));
    const users = followTable(query, { ...USERS, errorRate: 1e-9, timeoutMs: 10_000 });
    const kill = () => {
      isAlive = false;
      return users.close();
    };
    onTestFinished(kill);
    return { users, kill };
  }
  const fleet = range(1, FOLLOWERS).map(startFollower);

  /** The id 0 is never written. Where it is absent, the other answers were not mere maybes. */
  const ask = (ids: number[]) =>
    Promise.all(
      fleet.map(async ({ users }) => {
        const [zero, ...answers] = await Promise.all([0, ...ids].map((id) => users.has(id)));
        tally.asked += ids.length;
        tally.absent += answers.filter((answer) => !answer).length;
        if (!zero) tally.sure += ids.length;
      }),
    );

  async function writer(writerSeed: number) {
    const generator = xoroshiro128plus(writerSeed);
    const random = (below: number) => unsafeUniformIntDistribution(0, below - 1, generator);
    const kinds = Object.values(WRITES);
    const client = new pg.Client(db.url);
    await client.connect();
    for (let i = 0; i < writes; i++) {
      const ids = [nextId++, nextId++, nextId++];
      await ask(await kinds[random(kinds.length)](client, ids, random));
      const event = random(100);
      const victim = random(FOLLOWERS);
      if (event === 0) fleet[victim].users.rescan().catch(() => {});
      if (event === 1) {
        fleet[victim].kill();
        fleet[victim] = startFollower();
        tally.kills++;
      }
    }
    await client.end();
  }

  async function phase(number: number) {
    await Promise.all(range(1, WRITERS).map((i) => writer(1000 * seed + 10 * number + i)));
    // Cuts short the wait for a follower that was killed while it held the lease.
    await db.sql(`update ${db.home}.state set leased_until = now()`);
    for (const { users } of fleet) await until("a follower", () => users.stats().available);
    await ask((await db.sql("select id from users")).map((row) => row.id));
  }

  for (const { users } of fleet) await users.ready();
  await phase(1);

  await db.sql(`begin; ${insert(-1)}; prepare transaction 'across the crash'`);
  await primary.crash();
  await until("a connection", () => db.sql("commit prepared 'across the crash'"));
  await ask([-1]);
  const standby = await primary.startStandby();
  onTestFinished(() => standby.stop());
  const promoted = await openDatabase(standby.url);
  await promoted.sql("select pg_promote()");
  await phase(2);

  // All of phase 2 is lost, and the new primary uses its transaction ids again.
  db = promoted;
  pool = poolFor(db.url);
  await phase(3);
  return tally;
}
