// The ways in which a follower can find itself in a database with another past.

import { startPostgres, until } from "@maybeset/servers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  collectWarnings,
  expectRefusal,
  expectToFind,
  follow,
  followReady,
  openDatabase,
  poolFor,
  range,
  stallable,
  TEN_USERS,
  withUrl,
} from "./database.js";

let server: Awaited<ReturnType<typeof startPostgres>>;
let made = 0;

beforeAll(async () => {
  collectWarnings();
  // A commit that does not wait for its log then stays in memory for long enough to be lost.
  server = await startPostgres("wal_writer_delay=10s", "autovacuum=off", "bgwriter_lru_maxpages=0");
});
afterAll(() => server.stop());

async function newDatabase(on = server, options = "") {
  const name = `test${made++}`;
  await on.tool("psql", "-c", `create database ${name} ${options}`, on.url);
  return withUrl(on.url, { pathname: name });
}

/** A follower that can be paused, and pointed at another database. */
async function movableFollower(url: string) {
  let pool = poolFor(url);
  const query = stallable({ query: (text) => pool.query(text) });
  const users = await followReady(query);
  const resumeAt = (next: string) => {
    pool = poolFor(next);
    query.release();
  };
  return { users, pause: () => void query.holdAt(), resumeAt };
}

/** One transaction each, so that the ids that the follower has seen are used again and passed. */
async function insertEach({ sql }, ids: number[], settings = "") {
  for (const id of ids) await sql(`${settings}; insert into users values (${id})`);
}

test.each([
  ["the server", () => server.crash()],
  [
    "one of its processes, which keeps the server's start time",
    async ({ sql }) => {
      const [{ pid }] = await sql("select pg_backend_pid() as pid");
      process.kill(pid, "SIGKILL");
      await until(
        "a restart",
        async () => (await sql("select pg_backend_pid() pid"))[0].pid !== pid,
      );
    },
  ],
])("commits are lost in a crash of %s", async (_, crash) => {
  const db = await openDatabase(await newDatabase(), TEN_USERS);
  const { users, pause, resumeAt } = await movableFollower(db.url);
  await db.sql("checkpoint");
  await insertEach(db, range(101, 110), "set local synchronous_commit = off");
  await expectToFind(users, range(101, 110));
  pause();
  await crash(db);
  await until("commits to be lost", async () => (await db.count("users")) < 20);
  await insertEach(db, range(11, 40));
  resumeAt(db.url);
  await expectToFind(users, range(1, 40));
  expect(users.stats()).toMatchObject({ scans: 1, loads: 1 });
});

test("a standby is refused; once it is promoted without the last commits, its saved filter serves", async () => {
  const db = await openDatabase(await newDatabase(), TEN_USERS);
  const { users, pause, resumeAt } = await movableFollower(db.url);
  const standby = await server.startStandby();
  onTestFinished(() => standby.stop());
  const copy = await openDatabase(withUrl(db.url, { port: standby.port }));
  const onStandby = follow(copy.pool);
  await expectRefusal(onStandby, "standby");
  resumeAt(copy.url);
  expect(await users.has(11)).toBe(true);
  await expectRefusal(users, "standby");
  await onStandby.close();
  resumeAt(db.url);

  await copy.sql("select pg_promote()");
  await insertEach(db, range(101, 110));
  await db.sql("delete from users where id = 1");
  await users.rescan();
  pause();
  await insertEach(copy, range(11, 60));
  resumeAt(copy.url);
  await expectToFind(users, range(1, 60), 101);
  expect(users.stats()).toMatchObject({ scans: 2, loads: 1 });
});

test("a dump is loaded into another cluster, whose transaction ids are lower", async () => {
  const db = await openDatabase(await newDatabase(), TEN_USERS);
  await db.sql(
    "do $$ begin for i in 1..2000 loop perform txid_current(); commit; end loop; end $$",
  );
  const { users, pause, resumeAt } = await movableFollower(db.url);
  await insertEach(db, [11]);
  pause();
  const other = await startPostgres();
  onTestFinished(() => other.stop());
  await server.tool("pg_dump", "-Fc", "-f", "dump", db.url);
  const [{ data_directory }] = await db.sql("show data_directory");
  await other.tool("pg_restore", "-e", "-d", other.url, `${data_directory}/../dump`);
  const copy = await openDatabase(other.url);
  await insertEach(copy, range(12, 20));
  resumeAt(copy.url);
  for (const one of [users, follow(copy.pool)]) await expectToFind(one, range(1, 20));
  expect(await copy.count(`${copy.home}.log`)).toBe(0);
});

test("the database is replaced by a copy of its past, made from a template", async () => {
  const template = await openDatabase(await newDatabase(), TEN_USERS);
  await (await followReady(template.pool)).close();
  const name = new URL(template.url).pathname.slice(1);
  const disconnect = `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`;
  await server.tool("psql", "-c", disconnect, server.url);
  const first = await openDatabase(await newDatabase(server, `template ${name}`));
  const second = await openDatabase(await newDatabase(server, `template ${name}`));
  await insertEach(second, [11]);
  const { users, resumeAt } = await movableFollower(first.url);
  resumeAt(second.url);
  await expectToFind(users, range(1, 11));
});
