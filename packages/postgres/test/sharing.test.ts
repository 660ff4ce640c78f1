// The saved filter, and the log's limit.

import { createHash } from "node:crypto";
import { until } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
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
  useServer,
} from "./database.js";

const database = useServer();

const total = (followers, name) => followers.reduce((sum, one) => sum + one.stats()[name], 0);

/** Logs 51,000 keys, which is just over half of the log's room, but only 1,000 different ones. */
const CHURN = "insert into users select 1001 + n % 1000 from generate_series(1, 51000) n";

test("of followers that start together one scans, and the others and later ones load", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const fleet = await Promise.all(range(1, 5).map(() => followReady(pool)));
  await sql("insert into users values (11)");
  fleet.push(await followReady(pool));
  expect([total(fleet, "scans"), total(fleet, "loads")]).toEqual([1, 5]);
  for (const users of fleet) await expectToFind(users, range(1, 11));

  await sql("delete from users where id = 1");
  await fleet[0].rescan();
  for (const users of fleet) await expectToFind(users, range(2, 11), 1);
  await sql(insertRange(12, 12_000));
  await until("all to grow", () => fleet.every((users) => users.stats().capacity > 20_000));
  expect(total(fleet, "scans")).toBe(3);
});

test("another follower takes over from one that stalls in its scan, which then loads", async () => {
  const { pool, sql, home } = await database(TEN_USERS);
  const query = stallable(pool);
  const scanning = query.holdAt("scan_page");
  const stalled = follow(query);
  await scanning;
  const other = follow(pool);
  await sql(`insert into users values (11); update ${home}.state set leased_until = now()`);
  await other.ready();
  query.release();
  for (const users of [other, stalled]) await expectToFind(users, range(1, 11));
  expect(stalled.stats()).toMatchObject({ scans: 0, loads: 1 });
});

test("a fleet settles on the lowest error rate that any of it asks for", async () => {
  const { pool } = await database(TEN_USERS);
  const loose = await followReady(pool, { errorRate: 0.1 });
  const strict = await followReady(pool, { errorRate: 1e-6 });
  await until("one filter", () => loose.stats().byteLength === strict.stats().byteLength);
  expect([loose.stats().scans, strict.stats().scans]).toEqual([1, 1]);
});

test.each([
  [
    "a flipped bit",
    "update parts set bytes = set_bit(bytes, 3, 1 - get_bit(bytes, 3)) where number = 1",
  ],
  ["a missing part", "delete from parts where number = 1"],
  [
    "another secret",
    `update state set details = details::jsonb || '{"secret": "${"0".repeat(64)}"}'`,
  ],
  ["unknown details", `update state set details = '{"version": 9}'`],
  ["another cluster's id", "update state set cluster = 1"],
  ["no row of state", "delete from state"],
])("a saved filter with %s is replaced by a scan", async (_, damage) => {
  const { pool, sql, home } = await database(TEN_USERS);
  const first = await followReady(pool);
  await first.close();
  await sql(`set local search_path = ${home}; ${damage}`);
  const users = await followReady(pool);
  await expectToFind(users, range(1, 10));
  expect(users.stats()).toMatchObject({ scans: 1, loads: 0 });
});

test("the stored format is what docs/specs/postgres-format.md says", async () => {
  const { pool, sql, home } = await database(TEN_USERS);
  const digest = createHash("sha256").update("{public,users,id}").digest("hex");
  expect(home).toBe(`maybeset_${digest.slice(0, 16)}`);
  await followReady(pool, { errorRate: 1e-6 });
  await sql("insert into users values (11)");
  const [{ details, save, snapshot }] = await sql(`table ${home}.state`);
  expect(details).toMatchObject({ spelling: "integer", errorRate: 1e-6 });
  const parts = await sql(`select bytes from ${home}.parts where save = $1 order by number`, [
    save,
  ]);
  expect(parts).toHaveLength(details.parts);
  const secret = Buffer.from(details.secret, "hex");
  const saved = BloomFilter.fromBytes(Buffer.concat(parts.map((part) => part.bytes)), { secret });
  expect(saved.hasBatch([1, 10, 11])).toEqual(Uint8Array.of(1, 1, 0));
  const later = `select key from ${home}.log where not pg_visible_in_snapshot(xid, $1)`;
  expect(await sql(later, [snapshot])).toEqual([{ key: "11" }]);
});

test("the log stops growing when no follower runs, and the next one scans", async () => {
  const { pool, sql, home, count } = await database(TEN_USERS);
  await (await followReady(pool)).close();
  await sql(insertRange(11, 101_000));
  await sql("insert into users values (0)");
  expect(await count(`${home}.log`)).toBe(100_000);
  await expectToFind(await followReady(pool), range(0, 101_000));
  expect(await count(`${home}.log`)).toBe(0);
});

test("followers prune the log past an open transaction; one that is behind catches up or reloads", async () => {
  const { pool, sql, url, home, count } = await database("create table users (id int)");
  const active = await followReady(pool);
  const queries = [stallable(pool), stallable(pool)];
  const [slightly, far] = [await followReady(queries[0]), await followReady(queries[1])];
  for (const query of queries) query.holdAt();
  const open = await sessionFor(url);
  await open.query("begin; insert into users values (11)");
  await sql("insert into users values (12)");

  await sql(CHURN);
  await until("a save", () => active.stats().saves === 1);
  queries[0].release();
  await expectToFind(slightly, [12]);
  await slightly.close();

  await sql(CHURN);
  await until("another save", () => active.stats().saves === 2);
  expect(await count(`${home}.log`)).toBe(51_000);
  await open.query("commit");
  queries[1].release();
  for (const users of [far, active]) await expectToFind(users, [11, 12, 2000]);
  expect([slightly, far, active].map((users) => users.stats())).toMatchObject([
    { loads: 1, scans: 0 },
    { loads: 2, scans: 0 },
    // It reloads too if `slightly` happens to save before it has caught up with its own save.
    { scans: 1 },
  ]);
});

test("a scan waits for an open transaction whose keys did not fit in the log", async () => {
  const { pool, sql, url, home } = await database(TEN_USERS);
  let attempts = 0;
  const users = await followReady((text) => {
    if (text.includes(".clear(")) attempts++;
    return pool.query(text);
  });
  await sql(`select setval('${home}.room', 3)`);
  const open = await sessionFor(url);
  await open.query(`begin; ${insertRange(11, 20)}`);
  await sql("insert into users values (21)");
  expect(await users.has(21)).toBe(true);
  await until("two more attempts, or a scan", () => attempts >= 3 || users.stats().available);
  await open.query("commit");
  await expectToFind(users, range(1, 21));
});

test("a follower whose saved filter is replaced while it loads gets the new one", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const first = await followReady(pool);
  const query = stallable(pool);
  const loading = query.holdAt("read_part", 1);
  const users = follow(query);
  await loading;
  await sql("insert into users values (11)");
  await first.rescan();
  query.release();
  await expectToFind(users, range(1, 11));
  expect(users.stats()).toMatchObject({ scans: 0, loads: 1 });
});
