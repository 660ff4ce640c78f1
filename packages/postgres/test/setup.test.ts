import { setupSql, teardownSql } from "@maybeset/postgres";
import { expect, test } from "vitest";
import {
  expectRefusal,
  expectToFind,
  follow,
  followReady,
  insertRange,
  openDatabase,
  poolFor,
  range,
  sessionFor,
  TEN_USERS,
  USERS,
  useServer,
  withUrl,
} from "./database.js";

const database = useServer();

/** A database whose table belongs to a role that is no superuser, and two other plain roles. */
async function withRoles() {
  const { sql, url, name } = await database();
  const roles = { owner: `${name}_owner`, app: `${name} "app"`, writer: `${name}_writer` };
  const quoted = (role) => `"${role.replaceAll('"', '""')}"`;
  for (const role of Object.values(roles))
    await sql(`create role ${quoted(role)} login password 'x'`);
  await sql(`grant create on database ${name} to ${roles.owner};
    grant create on schema public to ${roles.owner}`);
  const urlOf = (role) => withUrl(url, { username: role, password: "x" });
  const owner = await openDatabase(urlOf(roles.owner));
  await owner.sql(
    `${TEN_USERS}; grant select, insert on users to ${roles.writer}, ${quoted(roles.app)}`,
  );
  return {
    roles,
    asSuperuser: sql,
    owner,
    app: poolFor(urlOf(roles.app)),
    writer: poolFor(urlOf(roles.writer)),
  };
}

test("ready says what to run, followTable runs no DDL, and it recovers once that is run", async () => {
  const { pool, sql, setUp, homes } = await database();
  const users = follow(pool);
  await expectRefusal(users, "no-table", /users/);
  await sql(TEN_USERS);
  await expectRefusal(users, "no-setup", /setupSql/);
  expect(await homes()).toEqual([]);
  await setUp();
  await users.ready();
  expect(await users.has(11)).toBe(false);
});

test("the set-up names a missing table or column, and leaves nothing behind", async () => {
  const { sql, setUp, homes } = await database();
  await expect(setUp()).rejects.toThrow('there is no table "users"');
  await sql(TEN_USERS);
  await expect(setUp({ column: "ID" })).rejects.toThrow('the table users has no column "ID"');
  await expect(setUp({ column: "ctid" })).rejects.toThrow("has no column");
  expect(await homes()).toEqual([]);
});

test("running the set-up again, also several times at once, disturbs no follower", async () => {
  const { pool, sql, setUp } = await database();
  await sql(TEN_USERS);
  await Promise.all([setUp(), setUp(), setUp({ table: "public.users" })]);
  const users = await followReady(pool);
  await Promise.all([setUp(), setUp({ schema: "public" })]);
  expect(await users.has(11)).toBe(false);
  expect(users.stats().scans).toBe(1);
});

test("the set-up can be part of a larger migration, whose settings it keeps", async () => {
  const { url, pool } = await database();
  const session = await sessionFor(url);
  const settings =
    "select current_setting('search_path'), current_setting('client_min_messages') c";
  const before = (await session.query(settings)).rows;
  await session.query(`begin; ${TEN_USERS}; ${setupSql(USERS)} ${teardownSql(USERS)}
    ${setupSql(USERS)} insert into users values (11)`);
  expect((await session.query(settings)).rows).toEqual(before);
  await session.query("commit");
  await expectToFind(await followReady(pool), range(1, 11));
});

test("a set-up of another format is refused, and then replaced", async () => {
  const { pool, sql, setUp, home } = await database(TEN_USERS);
  await sql(`comment on schema ${home} is 'maybeset format 0'`);
  const users = follow(pool);
  await expectRefusal(users, "no-setup");
  await setUp();
  await expectToFind(users, [1]);
});

test.each([
  ["as it is", ""],
  ["once the table is dropped", "drop table users"],
  ["once the table is renamed", "alter table users rename to people"],
])("the teardown removes everything %s, and can be run twice", async (_, change) => {
  const { pool, sql, homes, count } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql(`${change}; ${teardownSql(USERS)} ${teardownSql(USERS)}`);
  expect([await homes(), await count("pg_trigger")]).toEqual([[], 0]);
  expect(await users.has(11)).toBe(true);
});

test("a follower misses nothing that is written between a teardown and a new set-up", async () => {
  const { pool, sql } = await database(TEN_USERS);
  const users = await followReady(pool);
  await sql(`${teardownSql(USERS)} insert into users values (11); ${setupSql(USERS)}`);
  await expectToFind(users, [11]);
});

test("names stay text, and several columns and tables are followed at once", async () => {
  const { pool, sql, homes } = await database();
  const odd = `O'Brien "x" $$ $_$ \\ %s ? $1; 小\n--`;
  const quoted = `"${odd.replaceAll('"', '""')}"`;
  await sql(`create schema ${quoted}; create schema app;
    create table ${quoted}.${quoted} (${quoted} int primary key, key int, "target" int);
    create table app.users (id int); create table "app.log" (id int); create table log (xid int)`);
  const columns = [
    { schema: odd, table: odd, column: odd },
    { schema: odd, table: odd, column: "key" },
    { table: `${odd}.${odd}`, column: "target" },
    { table: "app.users", column: "id" },
    { table: "app.log", column: "id" },
    { table: "log", column: "xid" },
  ];
  for (const options of columns) await sql(setupSql(options));
  const followers = await Promise.all(columns.map((options) => followReady(pool, options)));
  await sql(`insert into ${quoted}.${quoted} values (0, 1, 2); insert into app.users values (3);
    insert into "app.log" values (4); insert into log values (5)`);
  for (const [i, follower] of followers.entries()) {
    const only = Uint8Array.from(range(0, 5), (key) => +(key === i));
    expect(await follower.hasBatch(range(0, 5))).toEqual(only);
    await follower.rescan();
    expect(await follower.hasBatch(range(0, 5))).toEqual(only);
  }
  for (const options of columns) await sql(teardownSql(options));
  expect(await homes()).toEqual([]);
});

test("it needs no superuser, writers need no rights, and only named roles can read", async () => {
  const { roles, owner, app, writer, asSuperuser } = await withRoles();
  // A host that serves tables over HTTP may grant everything that is made to its web role.
  for (const kind of ["schemas", "tables", "sequences", "functions"]) {
    await owner.sql(`alter default privileges grant all on ${kind} to ${roles.writer}, public`);
  }
  await owner.setUp({ grantTo: [roles.app] });
  const users = await followReady(app);
  await writer.query("insert into users values (11)");
  expect(await users.hasBatch([11, 12])).toEqual(Uint8Array.of(1, 0));
  expect(users.stats().scans).toBe(1);

  await expectRefusal(follow(writer), "no-access", /grantTo/);
  const [home] = await owner.homes();
  await expect(writer.query(`table ${home}.log`)).rejects.toThrow("permission denied");
  const open = await asSuperuser(
    `select relname as name from pg_class where relnamespace = $1::text::regnamespace
      and has_table_privilege($2, oid, 'select, insert, update, delete')
    union select proname from pg_proc where pronamespace = $1::text::regnamespace
      and has_function_privilege($2, oid, 'execute')`,
    [home, roles.writer],
  );
  expect(open).toEqual([]);
});

test("a follower can turn the set-up's functions on no other table, not even one of its own", async () => {
  const { roles, owner, app } = await withRoles();
  await owner.sql("create table secrets as select 7 as id");
  await owner.setUp({ grantTo: [roles.app] });
  const [home] = await owner.homes();
  await owner.sql(`create schema own; grant all on schema own to public`);
  const addTrigger = (name) =>
    app.query(
      `create trigger ${home} after insert on own.users for each row execute function ${name}()`,
    );
  await app.query("create table own.users as select 7 as id; grant select on own.users to public");
  for (const name of ["record_key", "record_loss"]) {
    await expect(addTrigger(`${home}.${name}`)).rejects.toThrow("permission denied for function");
  }
  await addTrigger("suppress_redundant_updates_trigger");
  await app.query(`alter table own.users enable always trigger ${home}`);
  await followReady(app);
  const read = async (table) => {
    const run = `${home}.inspect('${table}') #>> '{cursor,run}'`;
    const calls = `${home}.scan_page('${table}', ${run}, 1, null, null) page, ${home}.plan_scan('${table}') plan`;
    return (await app.query(`select ${calls}`)).rows[0];
  };
  expect(await read("users")).toMatchObject({ page: "1\n" });
  for (const table of ["secrets", "own.users"])
    expect(await read(table)).toEqual({ page: null, plan: null });
});

test("what a superuser sets up belongs to the table's owner, who can follow it and add partitions", async () => {
  const { roles, owner, asSuperuser } = await withRoles();
  await owner.sql("drop table users; create table users (id int) partition by list (id)");
  const [after] = await asSuperuser(
    `${setupSql({ ...USERS, grantTo: [roles.owner] })} select current_user`,
  );
  expect(after.current_user).toBe("postgres");
  const owners = "select distinct proowner::regrole::text as name from pg_proc where prosecdef";
  expect(await asSuperuser(owners)).toEqual([{ name: roles.owner }]);
  await owner.sql("create table rest partition of users default; insert into users values (1)");
  await expectToFind(await followReady(owner.pool), [1]);
});

test("row-level security hides no row from a follower, and is refused if it binds the owner", async () => {
  const { roles, owner, app } = await withRoles();
  await owner.sql(`alter table users enable row level security;
    create policy few on users using (id < 3)`);
  await owner.setUp({ grantTo: [roles.app] });
  expect((await app.query("table users")).rowCount).toBe(2);
  const users = await followReady(app);
  await expectToFind(users, range(1, 10));
  await owner.sql("alter table users force row level security");
  await expectRefusal(follow(app), "row-security", /BYPASSRLS/);
  await expect(users.rescan()).rejects.toMatchObject({ reason: "row-security" });
  await expectToFind(users, range(1, 10));
});

test("the set-up replaces a schema of its name that another role owns", async () => {
  const { roles, owner, asSuperuser } = await withRoles();
  await owner.setUp();
  const [home] = await owner.homes();
  await asSuperuser(`alter schema ${home} owner to ${roles.writer}`);
  await asSuperuser(setupSql(USERS));
  const schema = `select nspowner::regrole::text as name from pg_namespace where nspname = '${home}'`;
  expect(await asSuperuser(schema)).toEqual([{ name: roles.owner }]);
});

test("a large insert uses two transaction ids, and not one for each row", async () => {
  const { sql } = await database(TEN_USERS);
  const nextId = async () => Number((await sql("select pg_current_xact_id()::text id"))[0].id);
  const before = await nextId();
  await sql(insertRange(11, 5000));
  // Autovacuum may take a few.
  expect((await nextId()) - before).toBeLessThan(50);
});

test("serializable writers do not conflict through the log", async () => {
  const { url, pool } = await database(TEN_USERS);
  const users = await followReady(pool);
  const writers = [await sessionFor(url), await sessionFor(url)];
  for (const writer of writers) await writer.query("begin isolation level serializable; select");
  for (const id of range(11, 14)) await writers[id % 2].query(`insert into users values (${id})`);
  await users.rescan();
  await users.rescan();
  for (const writer of writers) await writer.query("commit");
  await expectToFind(users, range(11, 14));
});
