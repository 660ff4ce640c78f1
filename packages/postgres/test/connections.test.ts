import { setupSql } from "@maybeset/postgres";
import { startPgBouncer, startRelay, until } from "@maybeset/servers";
import { drizzle } from "drizzle-orm/node-postgres";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  expectRefusal,
  expectToFind,
  follow,
  followReady,
  poolFor,
  range,
  sessionFor,
  TEN_USERS,
  USERS,
  useServer,
  warnings,
  withUrl,
} from "./database.js";

const database = useServer();

/** Each gives a client, and a way to run the set-up through it. */
const CLIENTS = {
  "a pg pool": (url) => {
    const pool = poolFor(url);
    return [pool, (text) => pool.query(text)];
  },
  "postgres.js": (url) => {
    const sql = postgres(url, { transform: postgres.camel });
    onTestFinished(() => sql.end());
    return [sql, (text) => sql.unsafe(text)];
  },
  "Drizzle's execute": (url) => {
    const db = drizzle(poolFor(url));
    const execute = (text) => db.execute(text);
    return [execute, execute];
  },
  "a function that gives rows, by the extended protocol": (url) => {
    const pool = poolFor(url);
    const query = async (text, values) =>
      (await pool.query({ text, values, queryMode: "extended" })).rows;
    return [query, query];
  },
};

describe.each(["directly", "through PgBouncer in transaction mode"])("%s", (way) => {
  test.each(Object.keys(CLIENTS))("%s sets up, scans, loads and catches up", async (name) => {
    const { sql, url, server } = await database();
    const proxy = way === "directly" ? undefined : await startPgBouncer(server);
    onTestFinished(() => proxy?.stop());
    const [client, run] = CLIENTS[name](withUrl(url, { port: (proxy ?? server).port }));
    await sql(TEN_USERS);
    await run(setupSql(USERS));
    const fleet = await Promise.all(range(1, 3).map(() => followReady(client)));
    for (const id of range(11, 30)) {
      await sql("insert into users values ($1)", [id]);
      const answers = await Promise.all(fleet.map((users) => users.hasBatch([1, id, id + 1])));
      expect(answers.map((answer) => answer.join(""))).toEqual(["110", "110", "110"]);
    }
    expect(fleet.map((users) => users.stats().scans).sort()).toEqual([0, 0, 1]);
  });
});

test("a proxy that caches results cannot make a row absent", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const cache = new Map();
  const users = await followReady((text) => {
    if (!cache.has(text)) cache.set(text, pool.query(text));
    return cache.get(text);
  });
  await until("a cached catch-up", async () => !(await users.has(11)) && !(await users.has(11)));
  await sql("insert into users values (11)");
  expect(await users.has(11)).toBe(true);
});

test.each([
  ["nothing", async () => {}],
  ["no rows", async () => []],
  ["rows as arrays", async () => [["x"]]],
])("refuses a function that gives %s", async (_, query) => {
  await expectRefusal(follow(query), "failed", /must resolve to rows as objects/);
});

test.each([
  ["repeatable read", "begin isolation level repeatable read; select"],
  ["serializable", "begin isolation level serializable; select"],
  ["one that has written", "begin; delete from users"],
])("a pooled connection that is left inside a transaction gives maybe: %s", async (_, begin) => {
  const { url, sql } = await database(TEN_USERS);
  const pool = poolFor(url, { max: 1 });
  const users = await followReady(pool);
  await pool.query(begin);
  await sql("insert into users values (11)");
  expect(await users.hasBatch([11, 12])).toEqual(Uint8Array.of(1, 1));
  await expect(users.rescan()).rejects.toThrow(/transaction/);
  await pool.query("rollback");
  await expectToFind(users, range(1, 11));
  expect(users.stats().scans).toBe(1);
});

test("a client that is inside a transaction from the start is refused, and holds up nobody", async () => {
  const { url, pool } = await database(TEN_USERS);
  const session = await sessionFor(url);
  await session.query("begin");
  await expectRefusal(follow(session), "transaction");
  await expectToFind(await followReady(pool), [1]);
});

test("a page of a scan is not read through a transaction that has deleted rows", async () => {
  const { url, pool } = await database(TEN_USERS);
  const leaked = await sessionFor(url);
  await leaked.query("begin; delete from users");
  let pages = 0;
  const users = follow((text) =>
    (text.includes("scan_page") && !pages++ ? leaked : pool).query(text),
  );
  await expectToFind(users, range(1, 10));
});

test("a pool whose default level is serializable works", async () => {
  const { url, sql } = await database(TEN_USERS);
  const pool = poolFor(url, { options: "-c default_transaction_isolation=serializable" });
  const fleet = await Promise.all(range(1, 4).map(() => followReady(pool)));
  await sql("insert into users values (11)");
  for (const users of fleet) await expectToFind(users, [11]);
});

test("a connection with another client_encoding gives maybe", async () => {
  const { url } = await database(TEN_USERS);
  const pool = poolFor(url, { max: 1 });
  const users = await followReady(pool);
  await pool.query("set client_encoding = 'LATIN1'");
  expect(await users.has(11)).toBe(true);
  await expectRefusal(users, "encoding");
});

test("a silent or unreachable database gives maybe, and a warning, until it is back", async () => {
  const { url, sql, server } = await database(TEN_USERS);
  const relay = await startRelay(server.port);
  onTestFinished(() => relay.stop());
  const pool = poolFor(withUrl(url, { port: relay.port }));
  const users = await followReady(pool, { timeoutMs: 200 });
  relay.mode = "lose-replies";
  await sql("insert into users values (11)");
  expect(await users.has(12)).toBe(true);
  expect(users.stats()).toMatchObject({ available: false, reason: "timeout" });
  expect(warnings.at(-1)).toMatch("did not answer in time");
  // Later lookups do not wait.
  expect(await Promise.race([users.has(12), new Promise(setImmediate)])).toBe(true);

  relay.mode = "refuse";
  relay.cut();
  await expectRefusal(users, "failed");
  await expectRefusal(follow(pool), "failed");
  relay.mode = "pass";
  await expectToFind(users, [11]);
  expect(users.stats()).toMatchObject({ scans: 1, loads: 0 });
});
