import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { followTable } from "@maybeset/postgres";
import { until } from "@maybeset/servers";
import { expect, test } from "vitest";
import {
  expectToFind,
  follow,
  followReady,
  insertRange,
  range,
  sessionFor,
  stallable,
  TEN_USERS,
  USERS,
  useServer,
} from "./database.js";

const database = useServer();

test("finds the rows of any writer right after their commit, and no others", async () => {
  const { pool, sql, url, server } = await database(TEN_USERS);
  const users = await followReady(pool);
  expect([await users.has(10), await users.has(11)]).toEqual([true, false]);
  await server.tool("psql", "-c", insertRange(11, 60), url);
  expect(await users.hasBatch(range(11, 61))).toEqual(Uint8Array.of(...Array(50).fill(1), 0));
  await sql("update users set id = 70 where id = 1");
  expect(await users.has(70)).toBe(true);
  expect(users.stats()).toMatchObject({ available: true, scans: 1, lookups: 54, absent: 2 });
});

test("answers maybe until it is ready, and after it is closed", async () => {
  const { pool } = await database(TEN_USERS);
  const users = follow(pool);
  expect(users.stats()).toMatchObject({ available: false, reason: "starting" });
  expect([await users.has(11), await users.hasBatch([11])]).toEqual([true, Uint8Array.of(1)]);
  await users.ready();
  await users.close();
  expect(await users.has(11)).toBe(true);
  expect(users.stats()).toMatchObject({ reason: "closed", unsure: 3 });
  await expect(users.ready()).rejects.toMatchObject({ reason: "closed" });
  await expect(users.rescan()).rejects.toMatchObject({ reason: "closed" });
});

test("close rejects a ready that is waiting", async () => {
  const users = follow((await database(TEN_USERS)).pool);
  const refusal = expect(users.ready()).rejects.toMatchObject({ reason: "closed" });
  await users.close();
  await refusal;
});

test("callers share a catch-up, but never one that began before their call", async () => {
  const { pool, sql } = await database(TEN_USERS);
  let afterStatement = async () => {};
  const users = await followReady(async (text) => {
    const result = await pool.query(text);
    await afterStatement();
    return result;
  });
  const before = users.stats().catchUps;
  expect(await Promise.all(range(11, 1010).map((id) => users.has(id)))).not.toContain(true);
  expect(users.stats().catchUps - before).toBeLessThanOrEqual(2);

  let late: Promise<boolean> | undefined;
  afterStatement = async () => {
    afterStatement = async () => {};
    await sql("insert into users values (11)");
    late = users.has(11);
  };
  await users.has(12);
  expect(await late).toBe(true);
});

test("a transaction that stays open is found when it commits, and costs nothing until then", async () => {
  const { pool, sql, url } = await database(TEN_USERS);
  const slow = await sessionFor(url);
  await slow.query(`begin; ${insertRange(1001, 2000)}`);
  let mostRows = 0;
  const users = await followReady(async (text) => {
    const result = await pool.query(text);
    mostRows = Math.max(mostRows, result.rows.length);
    return result;
  });
  for (const id of range(11, 40)) {
    await sql("insert into users values ($1)", [id]);
    expect([await users.has(id), await users.has(1001)]).toEqual([true, false]);
  }
  expect(mostRows).toBe(2);
  await slow.query("commit");
  await expectToFind(users, range(1001, 2000));
  expect(users.stats().scans).toBe(1);
});

test("grows by itself, keeps its error rate, and forgets deleted keys as it does", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const users = await followReady(pool, { errorRate: 0.01 });
  const { capacity } = users.stats();
  await sql(`delete from users; ${insertRange(11, 40_000)}`);
  await expectToFind(users, range(11, 40_000), "none");
  await until("a larger filter", () => users.stats().capacity > capacity);
  // Just short of the size at which it would grow again.
  const rows = Math.floor(0.87 * users.stats().capacity);
  await sql(insertRange(40_001, rows));
  const answers = await users.hasBatch(range(1_000_001, 1_100_000));
  const rate = answers.reduce((sum, answer) => sum + answer) / answers.length;
  expect(rate).toBeGreaterThan(0.002);
  expect(rate).toBeLessThan(0.01);
  expect((await users.hasBatch(range(1, 10))).join("")).toMatch(/0/);
});

test("each scan has other false positives", async () => {
  const { pool } = await database(`${TEN_USERS}; ${insertRange(11, 9000)}`);
  const users = await followReady(pool, { errorRate: 0.3 });
  const missing = range(10_001, 12_000);
  const first = await users.hasBatch(missing);
  await users.rescan();
  const second = await users.hasBatch(missing);
  const share = (test) => missing.filter((_, i) => test(i)).length;
  expect(share((i) => first[i] && second[i])).toBeLessThan(share((i) => first[i]) / 2);
});

test("TRUNCATE leaves maybes until a rescan, and hides no later row", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql(`truncate users; ${insertRange(10, 11)}`);
  expect(await users.hasBatch([1, 10, 11, 12])).toEqual(Uint8Array.of(1, 1, 1, 0));
  await users.rescan();
  expect(await users.hasBatch([1, 10, 11, 12])).toEqual(Uint8Array.of(0, 1, 1, 0));
});

test.each([
  ["an index", "create index on users (id)"],
  ["no index", ""],
  ["a partial index", "create index on users (id) where id > 5"],
])("scans a column with repeats, nulls and %s", async (_, index) => {
  const { pool } = await database(`create table users (id int); ${index};
    insert into users select nullif(n / 3, 7) from generate_series(0, 120000) n`);
  const users = await followReady(pool);
  await expectToFind(users, range(8, 40_000), 7);
});

test("scans a column with no index in several passes if it is large", async () => {
  const { pool } = await database(`create table users (id text);
    insert into users select n || repeat('x', 1500) from generate_series(1, 25000) n; analyze`);
  let pages = 0;
  const users = await followReady((text) => {
    if (text.includes("scan_page")) pages++;
    return pool.query(text);
  });
  expect(pages).toBe(2);
  await expectToFind(
    users,
    range(1, 25_000).map((n) => n + "x".repeat(1500)),
  );
});

test("scans again at once if the planner's estimate was far too low", async () => {
  const { pool } =
    await database(`create table users (id int, ${range(1, 60).map((n) => `c${n} text`)});
    ${insertRange(1, 40_000)}`);
  expect((await followReady(pool)).stats().capacity).toBe(70_000);
});

test("finds the keys that are written and moved while the scan is under way", async () => {
  const { pool, sql } = await database(`${TEN_USERS}; ${insertRange(11, 60_000)}`);
  const query = stallable(pool);
  const secondPage = query.holdAt("scan_page", 1);
  const users = follow(query);
  await secondPage;
  await sql(`insert into users values (-1); update users set id = -2 where id = 60000;
    update users set name = 'moved on disk' where id > 59000`);
  query.release();
  await expectToFind(users, [-1, -2, ...range(1, 59_999)]);
  expect(users.stats().scans).toBe(1);
});

test("refuses bad options, clients and keys", async () => {
  const { pool } = await database(TEN_USERS);
  expect(() => followTable(pool, { table: "users" })).toThrow(/column must be a name/);
  expect(() => followTable(pool, { ...USERS, capacity: 9 })).toThrow(/unknown option/);
  expect(() => followTable(pool, { ...USERS, errorRate: 5 })).toThrow(/for 5%, pass 0.05/);
  expect(() => followTable("postgres://", USERS)).toThrow(/the client must be/);
  const users = await followReady(pool);
  for (const key of [undefined, null, 1.5, Number.NaN, 2 ** 53, {}, Uint8Array.of(1)]) {
    await expect(users.has(key)).rejects.toMatchObject({ code: "MAYBESET_INVALID_KEY" });
    await expect(users.hasBatch([1, key])).rejects.toMatchObject({ code: "MAYBESET_INVALID_KEY" });
  }
  await expect(users.hasBatch("12")).rejects.toThrow(/needs an array/);
  expect(await users.hasBatch(new Set([1, 11n]))).toEqual(Uint8Array.of(1, 0));
  expect(await users.hasBatch(Int32Array.of(11, 1))).toEqual(Uint8Array.of(0, 1));
  expect(await users.hasBatch([])).toEqual(Uint8Array.of());
});

test("keeps a program alive while it waits for ready, and not afterwards", async () => {
  const { url } = await database(TEN_USERS);
  const program = `
    import { followTable } from "@maybeset/postgres";
    import pg from "pg";
    const pool = new pg.Pool({ connectionString: process.argv[1], allowExitOnIdle: true });
    const users = followTable(pool, { table: "users", column: "id" });
    await users.ready();
    await users.rescan();
    console.log(users.stats().scans);`;
  const args = ["--input-type=module", "-e", program, url];
  const run = promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
  expect(await run).toMatchObject({ stdout: "2\n", stderr: "" });
});
