// The ways in which a table can gain a key without an ordinary insert or update.

import { until } from "@maybeset/servers";
import { describe, expect, test } from "vitest";
import {
  expectRefusal,
  expectToFind,
  follow,
  followReady,
  insertRange,
  poolFor,
  range,
  sessionFor,
  stallable,
  TEN_USERS,
  useServer,
  warnings,
} from "./database.js";

const database = useServer();

const PARTITIONED = `create table users (id int primary key, name text) partition by range (id);
  create table low partition of users for values from (0) to (100);
  create table high partition of users for values from (100) to (200) partition by hash (id);
  create table high0 partition of high for values with (modulus 1, remainder 0);
  ${insertRange(1, 10)}`;

const INHERITED = `${TEN_USERS}; create table child (extra int) inherits (users);
  insert into child values (20)`;

describe("the trigger logs", () => {
  test.each([
    [
      "a write in the role of a logical replica",
      TEN_USERS,
      "set local session_replication_role = replica; insert into users values (50)",
    ],
    [
      "a key that a BEFORE trigger changes",
      `${TEN_USERS};
      create function renumber() returns trigger language plpgsql as 'begin new.id = 50; return new; end';
      create trigger zzz before update on users for each row execute function renumber()`,
      "update users set name = 'x' where id = 1",
    ],
    [
      "a generated key",
      "create table users (base int, id int generated always as (base * 2) stored)",
      "insert into users values (1); update users set base = 25",
    ],
    [
      "a key that a foreign key cascades to",
      `create table people (id int primary key); insert into people values (1);
      create table users (id int references people on update cascade); insert into users values (1)`,
      "update people set id = 50",
    ],
    [
      "a key that was null",
      "create table users (id int); insert into users values (null)",
      "update users set id = 50",
    ],
    [
      "a write after a savepoint was rolled back",
      TEN_USERS,
      `begin; savepoint s; insert into users values (49); rollback to s;
      insert into users values (50); commit`,
    ],
    ["an insert straight into a partition", PARTITIONED, "insert into low values (50)"],
    [
      "a row that moves to another partition",
      `${PARTITIONED}; insert into high0 values (150)`,
      "update users set id = 50 where id = 150",
    ],
    ["an insert into a child table", INHERITED, "insert into child values (50)"],
  ])("%s", async (_, schema, write) => {
    const { pool, sql } = await database(schema);
    const users = await followReady(pool);
    await sql(write);
    expect(await users.hasBatch([50, 49])).toEqual(Uint8Array.of(1, 0));
    expect(users.stats().scans).toBe(1);
  });
});

/** Makes a change between two catch-ups of a follower, and starts another follower after it. */
async function followAcross(schema: string, change: (home: string) => string) {
  const db = await database(schema);
  const query = stallable(db.pool);
  const before = await followReady(query);
  query.holdAt();
  await db.sql(change(db.home));
  query.release();
  return { ...db, followers: [before, follow(db.pool)] };
}

describe("the table is scanned again after", () => {
  test.each([
    [
      "an import with the trigger off for a moment",
      TEN_USERS,
      (home) => `alter table users disable trigger all; insert into users values (250);
        alter table users enable always trigger ${home}`,
    ],
    [
      "the same in a partition of a partition",
      PARTITIONED.replace("(200)", "(300)"),
      (home) => `alter table high0 disable trigger all; insert into users values (250);
        alter table high0 enable always trigger ${home}`,
    ],
    [
      "ATTACH PARTITION",
      PARTITIONED,
      () => `create table more (name text, id int not null); insert into more values ('', 250);
        alter table users attach partition more for values from (200) to (300)`,
    ],
    [
      "a partition is detached, filled and attached again",
      PARTITIONED,
      () => `alter table users detach partition high; insert into high values (250);
        alter table users attach partition high for values from (100) to (300)`,
    ],
    [
      "a change of type that changes the keys",
      TEN_USERS,
      () => "alter table users alter id type int using id * 25",
    ],
    [
      "two columns swap names",
      "create table users (id int, other int); insert into users values (1, 250)",
      () => `alter table users rename id to was; alter table users rename other to id;
        alter table users rename was to other`,
    ],
    [
      "the column is dropped and added again",
      TEN_USERS,
      () => "alter table users drop id; alter table users add id int default 250",
    ],
    [
      "the log is emptied by DELETE",
      TEN_USERS,
      (home) => `insert into users values (250); delete from ${home}.log`,
    ],
    [
      "all the set-up's tables are truncated",
      TEN_USERS,
      (home) => `insert into users values (250);
        truncate ${["log", "state", "parts", "run"].map((name) => `${home}.${name}`)}`,
    ],
  ])("%s", async (_, schema, change) => {
    const { followers } = await followAcross(schema, change);
    await Promise.all(followers.map((users) => expectToFind(users, [250])));
    expect(followers[0].stats().scans + followers[1].stats().scans).toBe(2);
  });
});

describe("every answer is maybe until the set-up is run again, after", () => {
  test.each([
    [
      "DISABLE TRIGGER ALL, an import, and ENABLE TRIGGER ALL",
      TEN_USERS,
      () => `alter table users disable trigger all; insert into users values (250);
        alter table users enable trigger all`,
    ],
    [
      "the trigger is dropped",
      PARTITIONED.replace("(200)", "(300)"),
      (home) => `drop trigger ${home} on users; insert into users values (250)`,
    ],
    [
      "the table is swapped by renaming",
      TEN_USERS,
      () => `create table fresh (like users); insert into fresh values (250);
        alter table users rename to old; alter table fresh rename to users`,
    ],
    [
      "the table is dropped and made again",
      TEN_USERS,
      () => "drop table users; create table users (id int); insert into users values (250)",
    ],
    [
      "a child table is added",
      INHERITED,
      () => "create table grandchild () inherits (child); insert into grandchild values (250)",
    ],
  ])("%s", async (_, schema, change) => {
    const { followers, setUp, sql } = await followAcross(schema, change);
    expect(await followers[0].has(250)).toBe(true);
    for (const users of followers) await expectRefusal(users, "no-trigger", /setupSql/);
    await setUp();
    await sql("insert into users values (251)");
    await Promise.all(followers.map((users) => expectToFind(users, [250, 251])));
  });
});

test("a table that takes the name earlier on the search path is noticed", async () => {
  const { followers, setUp } = await followAcross(
    TEN_USERS,
    () => "create schema postgres; create table postgres.users as select 250 as id",
  );
  expect(await followers[0].has(250)).toBe(true);
  await expectRefusal(followers[0], "no-setup");
  await setUp();
  await expectToFind(followers[0], [250], 1);
});

test("changes that cannot add a key cost no scan", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql("alter table users add more int; create index on users (name); analyze users");
  await sql("vacuum (full, freeze)");
  await sql("grant select on users to public; insert into users values (11)");
  await expectToFind(users, range(1, 11));
  expect(users.stats().scans).toBe(1);
});

test("a session that has written before keeps logging after int becomes bigint", async () => {
  const { pool, url } = await database(TEN_USERS);
  const users = await followReady(pool);
  const writer = await sessionFor(url);
  await writer.query("insert into users values (11); update users set id = 12 where id = 11");
  await writer.query("alter table users alter id type bigint");
  await expectToFind(users, [12]);
  await writer.query("insert into users values (9007199254740993)");
  await writer.query("update users set id = 13 where id = 12");
  expect(await users.hasBatch([9007199254740993n, 13, 14])).toEqual(Uint8Array.of(1, 1, 0));
  expect(users.stats().scans).toBe(2);
});

test("writes go on when the column is renamed or dropped, and a warning says what is wrong", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql("alter table users rename id to key; insert into users values (11)");
  expect(await users.has(11)).toBe(true);
  await expectRefusal(users, "no-column");
  expect(warnings).toContain(
    'users.id: every lookup is answered "maybe": the table has no such column',
  );
  await sql("alter table users rename key to id");
  await expectToFind(users, [11]);
  await sql("alter table users drop id; insert into users values ('Ada')");
  await sql("update users set name = 'Grace'");
});

test("a write goes on when the log refuses its key, and the key is found", async () => {
  const { pool, sql, url, home } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql(`alter table ${home}.log add constraint broken check (false) not valid`);
  await sql(insertRange(11, 13));
  await expectToFind(users, range(11, 13));
  await sql(`alter table ${home}.log drop constraint broken`);

  const locker = await sessionFor(url);
  await locker.query(`begin; lock table ${home}.log`);
  await sql("set local lock_timeout = 10; insert into users values (14)");
  await locker.query("commit");
  await expectToFind(users, [14]);
});

test("a write goes on when the log is dropped, and the set-up mends that", async () => {
  const { pool, sql, home, setUp } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql(`drop table ${home}.log; insert into users values (11)`);
  expect(await users.has(11)).toBe(true);
  await setUp();
  await expectToFind(users, [11]);
});

test("a scan is not misled by a rewrite that makes the table look empty to it", async () => {
  const { sql, url, count } = await database(`${TEN_USERS}; ${insertRange(11, 60_000)}`);
  // At this level the page's snapshot is taken before it waits for the lock.
  const options = "-c default_transaction_isolation=serializable";
  const query = stallable(poolFor(url, { options }));
  const secondPage = query.holdAt("scan_page", 1);
  const users = follow(query);
  await secondPage;
  const migration = await sessionFor(url);
  await migration.query("begin; alter table users add luck float default random()");
  query.release();
  await until("the scan to wait", () => count("pg_locks where not granted"));
  await migration.query("commit");
  await expectToFind(users, range(1, 60_000));
  expect(await sql("select from users")).toHaveLength(60_000);
});

test("a scan is not misled by a child that is away while its keys are read", async () => {
  const { pool, sql } = await database(INHERITED);
  let isFirst = true;
  const users = follow(async (text) => {
    if (!(isFirst && text.includes("scan_page"))) return pool.query(text);
    isFirst = false;
    await sql("alter table child no inherit users");
    const page = await pool.query(text);
    await sql("alter table child inherit users");
    return page;
  });
  await expectToFind(users, [1, 20]);
});

test("refuses a view, and a table with a foreign partition", async () => {
  const { pool, sql, setUp } = await database(PARTITIONED.replace(" primary key", ""));
  await sql("create view people as select * from users");
  await expect(setUp({ table: "people" })).rejects.toThrow(/there is no table "people"/);
  await expectRefusal(follow(pool, { table: "people" }), "unsupported", /a view/);
  const users = await followReady(pool);
  await sql(`create foreign data wrapper nowhere; create server far foreign data wrapper nowhere;
    create foreign table away partition of users for values from (200) to (300) server far`);
  expect(await users.has(250)).toBe(true);
  await expectRefusal(users, "unsupported", /foreign/);
});
