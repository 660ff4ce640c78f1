// One server for each test file, and a database of its own for each test.

import { followTable, setupSql } from "@maybeset/postgres";
import { startPostgres, until } from "@maybeset/servers";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";

export const USERS = { table: "users", column: "id" };

/** With this rate a "maybe" from an available follower means that it holds the key. */
const EXACT = { errorRate: 1e-9, timeoutMs: 60_000 };

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

export function withUrl(url: string, changes: Partial<URL>): string {
  return Object.assign(new URL(url), changes).href;
}

/** A pool that is ended with the test. */
export function poolFor(url: string, options = {}) {
  const pool = new pg.Pool({ connectionString: url, ...options });
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  onTestFinished(() => void pool.end());
  return pool;
}

export async function sessionFor(url: string) {
  const client = new pg.Client(url);
  client.on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** A follower that is closed with the test. */
export function follow(client, options = {}) {
  const follower = followTable(client, { ...USERS, ...EXACT, ...options });
  onTestFinished(() => follower.close());
  return follower;
}

export async function followReady(client, options = {}) {
  const follower = follow(client, options);
  await follower.ready();
  return follower;
}

/** The keys are never absent: not at once, and not once the follower says that `missing` is. */
export async function expectToFind(follower, keys, missing: string | number = 987_654_321) {
  const absent = async () => {
    const answers = await follower.hasBatch([...keys, missing]);
    return { lost: keys.filter((_, i) => !answers[i]), isSure: !answers.at(-1) };
  };
  const { lost } = await until("a sure answer", async () => {
    const result = await absent();
    return (result.isSure || result.lost.length > 0) && result;
  });
  expect(lost).toEqual([]);
}

export async function expectRefusal(follower, reason: string, text?: RegExp) {
  const error = await follower.ready().catch((error) => error);
  expect(error).toMatchObject({ code: "MAYBESET_UNAVAILABLE", reason });
  if (text) expect(error.message).toMatch(text);
  expect(await follower.has(987_654_321)).toBe(true);
  expect(follower.stats()).toMatchObject({ available: false, reason });
}

/**
 * A query function that can hold back statements, as a stalled process would. After `holdAt(text)`,
 * the first statement with that text and all later ones wait for `release()`.
 */
export function stallable(pool) {
  let trigger: { text: string; skip: number; reached: () => void } | undefined;
  let held: Promise<void> | undefined;
  let release = () => {};
  const query = async (text: string) => {
    if (trigger && text.includes(trigger.text) && trigger.skip-- === 0) {
      held = new Promise((resolve) => (release = resolve));
      trigger.reached();
      trigger = undefined;
    }
    await held;
    return pool.query(text);
  };
  onTestFinished(() => release());
  return Object.assign(query, {
    holdAt: (text = "", skip = 0) =>
      new Promise<void>((reached) => (trigger = { text, skip, reached })),
    release() {
      trigger = undefined;
      release();
    },
  });
}

export async function openDatabase(url: string, schemaSql?: string, options = {}) {
  const pool = poolFor(url);
  const sql = async (text: string, values?: unknown[]) => {
    const result = await pool.query(text, values);
    return (Array.isArray(result) ? result.at(-1) : result).rows;
  };
  const setUp = (more = {}) => sql(setupSql({ ...USERS, ...options, ...more }));
  /** The names of the set-ups' schemas. */
  const homes = async () =>
    (await sql("select nspname from pg_namespace where nspname ~ '^maybeset_'")).map(
      (row) => row.nspname,
    );
  const count = async (from: string) =>
    Number((await sql(`select count(*) from ${from}`))[0].count);
  if (schemaSql) {
    await sql(schemaSql);
    await setUp();
  }
  return { url, pool, sql, setUp, homes, count, home: (await homes())[0] };
}

export const TEN_USERS = `create table users (id int primary key, name text);
  insert into users select generate_series(1, 10)`;

export const insertRange = (from: number, to: number) =>
  `insert into users select generate_series(${from}, ${to})`;

export const warnings: string[] = [];

export function collectWarnings() {
  vi.spyOn(process, "emitWarning").mockImplementation((text) => void warnings.push(`${text}`));
}

/** Gives a function that makes a database, runs `schemaSql` in it, and sets up `users.id`. */
export function useServer(...settings: string[]) {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let admin: pg.Client;
  let made = 0;
  beforeAll(async () => {
    collectWarnings();
    server = await startPostgres(...settings);
    admin = new pg.Client(server.url);
    await admin.connect();
  });
  afterAll(async () => {
    await admin.end();
    await server.stop();
  });
  return async (schemaSql?: string, options = {}, createOptions = "") => {
    const name = `test${made++}`;
    await admin.query(`create database ${name} ${createOptions}`);
    const url = withUrl(server.url, { pathname: name });
    return { ...(await openDatabase(url, schemaSql, options)), name, server, admin };
  };
}
