// The ways in which an ordinary application could have a row hidden, on Redis and PostgreSQL.

import { fork } from "node:child_process";
import { once } from "node:events";
import { singleProcessFilter } from "@maybeset/guard";
import { startPostgres, startRedis, until } from "@maybeset/servers";
import { LRUCache } from "lru-cache";
import pg from "pg";
import { describe, expect, test } from "vitest";
import {
  blocks,
  closeLater,
  filterOn,
  guardOf,
  latch,
  own,
  PATIENT,
  untilBlocking,
} from "./fixtures.js";
import { servicesOn } from "./service.js";

const [postgres, redis] = await Promise.all([own(startPostgres()), own(startRedis())]);
const { sql, begin, service, lookupBy } = servicesOn(postgres, redis);
await sql("create extension citext");
await sql(
  "create collation loose (provider = icu, locale = 'und-u-ks-level1', deterministic = false)",
);

const THREE = "select generate_series(1, 3)";
const range = (from, count) => Array.from({ length: count }, (_, i) => from + i);
const firstId = ([row]) => row.id;

async function runJob(job, table, options) {
  const config = { job, port: redis.port, url: postgres.url, table, ...options };
  const child = fork(new URL("./job.js", import.meta.url), [JSON.stringify(config)], {
    execArgv: [],
  });
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
}

/** What FLUSHALL does to one filter, so that the other tests can go on. */
async function flush(table) {
  const script = "return redis.call('DEL', unpack(redis.call('KEYS', ARGV[1])))";
  await redis.call("EVAL", script, 0, `maybeset:*{${table}[:}]*`);
}

/** Holds up every insert into a table, but no read, until it is committed. */
async function lockOut(table) {
  const lock = await begin();
  await lock.sql(`lock table ${table} in share mode`);
  return async () => {
    await lock.commit();
    await until(
      "the late commit",
      async () => (await sql(`select from ${table} where id = 7`)).length,
    );
  };
}

describe.concurrent("an insert that throws", () => {
  test("is found when it commits later, though the writer has died and the filter was rebuilt", async () => {
    const { table, servers, hidden } = await service({ rows: THREE });
    const release = await lockOut(table);
    await runJob("timeOut", table);
    await servers[0].rebuild();
    await release();
    expect(await hidden([7])).toEqual([]);
  });

  test("is found though Redis loses the doubt", async () => {
    const { table, servers, hidden } = await service({ rows: THREE });
    const client = new pg.Client({ connectionString: postgres.url, query_timeout: 100 });
    await client.connect();
    closeLater(() => client.end());
    const release = await lockOut(table);
    const insert = () => client.query(`insert into ${table} values (7)`);
    await expect(servers[0].insert(insert, () => 7)).rejects.toThrow(/timeout/);
    await flush(table);
    await until("the doubt to be back", async () =>
      `${await redis.call("HKEYS", `maybeset:{${table}}`)}`.includes("doubt:"),
    );
    await servers[1].rebuild();
    await release();
    expect(await hidden([7])).toEqual([]);
  });

  test("is found at once if only its reply was lost, and blocking resumes", async () => {
    const { table, servers, hidden } = await service({ commitWithinMs: 500 });
    const insert = () =>
      sql(`insert into ${table} values (7)`).then(() => Promise.reject(new Error("no reply")));
    await expect(servers[0].insert(insert, firstId)).rejects.toThrow("no reply");
    expect(await hidden([7])).toEqual([]);
    await untilBlocking(servers);
    expect(await hidden([7])).toEqual([]);
    expect(servers[0].stats()).toMatchObject({ failedWrites: 1, doubtfulInserts: 1 });
  });

  test("costs nothing if the database, or isRefusal, says that nothing was written", async () => {
    const isRefusal = (error) => error.message === "taken";
    const { table, servers, total } = await service({ rows: THREE, isRefusal });
    for (const [insert, message] of [
      [() => sql(`insert into ${table} values (1)`), /duplicate key/],
      [() => sql(`insert into ${table} values (null)`), /not-null/],
      [() => sql(`insert into ${table} values ('one')`), /invalid input/],
      [() => Promise.reject(new Error("taken")), /taken/],
    ]) {
      await expect(servers[0].insert(insert, firstId)).rejects.toThrow(message);
    }
    await Promise.all(servers.map((server) => server.ready()));
    expect(await Promise.all(servers.map(blocks))).toEqual([true, true]);
    const counts = ["failedWrites", "doubtfulInserts", "rebuilds", "unfiltered"];
    expect(counts.map(total)).toEqual([4, 0, 1, 0]);
  });
});

test.concurrent.each(["midInsert", "midWrite"])(
  "the row of a writer killed %s is found when it commits after the lease, and after rebuilds",
  async (job) => {
    const { table, servers, filters, hidden } = await service({ rows: THREE });
    const release = await lockOut(table);
    await runJob(job, table, { leaseMs: 1000 });
    await until("the lease to run out", async () => !(await blocks(servers[0])));
    await filters[0].rebuild(() => [1, 2, 3]);
    await expect(filters[1].has(7)).rejects.toMatchObject({ reason: "incomplete" });
    await servers[0].rebuild();
    await release();
    expect(await hidden([7])).toEqual([]);
  },
);

describe.concurrent("a write inside a transaction", () => {
  test.each([
    ["a read", ({ hidden }) => expect(hidden([7, 8])).resolves.toEqual([7, 8])],
    ["a rebuild", ({ servers }) => servers[1].rebuild()],
    [
      "the loss of all that Redis had",
      async ({ table, ready, servers }) => {
        await flush(table);
        await ready();
        await until("the writer to put its keys back", async () => {
          const before = servers[1].stats().falsePositives;
          await servers[1].get(8);
          return servers[1].stats().falsePositives > before;
        });
      },
    ],
  ])("is found if %s comes before the commit", async (_, meanwhile) => {
    const app = await service({ rows: THREE, missingTtlMs: 60_000 });
    const transaction = await begin();
    const insert = (id) => transaction.sql(`insert into ${app.table} values ($1) returning id`, id);
    await app.servers[0].write(7, () => insert(7));
    await app.servers[0].insert(() => insert(8), firstId);
    await meanwhile(app);
    await transaction.commit();
    expect(await app.hidden([7, 8])).toEqual([]);
    await untilBlocking(app.servers);
  });

  test("is found after a rebuild even if its process is gone", async () => {
    const { table, servers, hidden } = await service({ rows: THREE });
    await runJob("write", table);
    await servers[0].rebuild();
    await sql(`insert into ${table} values (7)`);
    await untilBlocking(servers);
    expect(await hidden([7])).toEqual([]);
  });

  test("does not leave the old row in a cache for its ttlMs", async () => {
    const caches = [{ cache: new LRUCache({ max: 10 }), ttlMs: 3_600_000 }];
    const { table, servers } = await service({
      columns: "id int, n int",
      rows: "values (1, 1)",
      caches,
    });
    const transaction = await begin();
    await servers[0].write(1, () => transaction.sql(`update ${table} set n = 2`));
    expect((await servers[1].get(1)).n).toBe(1);
    await transaction.commit();
    await until("the new row", async () => (await servers[1].get(1)).n === 2);
  });
});

describe.concurrent("with no normalizeKey", () => {
  const uuid = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";
  test.each([
    ["uuid", uuid, [uuid.toUpperCase(), `{${uuid}}`, uuid.replaceAll("-", "")]],
    ["integer", 42, ["042", "+42", " 42 ", "42"]],
    ["bigint", "9007199254740993", ["09007199254740993", 9007199254740993n]],
    ["numeric", "1.50", [`${1.5}`, "01.5000", "15e-1"]],
    ["numeric", `1${"0".repeat(100)}`, ["1e100", "10E+099", "0.1e101"]],
    ["numeric", "-Infinity", ["-inf", "-INFINITY"]],
    ["numeric", "NaN", ["nan"]],
    ["inet", "10.0.0.1", ["10.0.0.1/32", "010.000.0.001"]],
    ["inet", "2001:db8::1", ["2001:DB8:0:0:0:0:0:1", "2001:0db8::0001/128"]],
    ["inet", "::ffff:1.2.3.4", ["::ffff:102:304"]],
    ["cidr", "10.1.0.0/16", ["10.1/16"]],
    ["text collate loose", "さくら", ["サクラ", "ｻｸﾗ"]],
    ["text collate loose", "user42", ["user۴۲", "u\u0001ser42", "ⓤser42"]],
    ["text collate loose", "Ægir۴۲", ["aegir42"]],
    ["text collate loose", "Ганна", ["Ґанна"]],
    ["text collate loose", "コト", ["ヿ"]],
    ["citext", "Ann@x", ["ann@x", "ANN@X"]],
    ["citext", "01ARZ3NDEKTSV4RRFFQ69G5FAV", ["01arz3ndektsv4rrffq69g5fav"]],
    ["char(8)", "ab", ["ab", "ab "]],
  ])("every spelling that a %s column takes is found", async (type, stored, spellings) => {
    const columns = `id ${type} primary key`;
    const scanned = await service({ columns, rows: `values ('${stored}')` });
    expect(await scanned.hidden(spellings)).toEqual([]);

    // A write under one spelling voids what is remembered of the others.
    const { table, servers, hidden } = await service({
      columns,
      rows: `values ('${stored}')`,
      missingTtlMs: 60_000,
    });
    await sql(`delete from ${table}`);
    expect(await hidden(spellings)).toEqual(spellings);
    await servers[0].write(stored, () => sql(`insert into ${table} values ($1)`, stored));
    expect(await hidden(spellings)).toEqual([]);
  });

  test("ids that differ in case alone may be two rows, or a row and none", async () => {
    const caches = [{ cache: new Map(), ttlMs: 60_000 }];
    const rows = "values ('Ab'), ('aB')";
    const { servers, total } = await service({
      columns: "id text",
      rows,
      caches,
      missingTtlMs: 60_000,
    });
    for (const server of servers) {
      const found = [];
      for (const id of ["AB", "AB", "Ab", "ab", "aB"]) found.push((await server.get(id))?.id);
      expect(found).toEqual([undefined, undefined, "Ab", undefined, "aB"]);
    }
    expect(total("remembered")).toBeGreaterThan(0);
  });
});

describe.concurrent("an import", () => {
  const users = (from, to) => `select 'User' || n from generate_series(${from}, ${to}) n`;

  test("followed by the filter's own rebuild hides nothing, also once the guard has grown it", async () => {
    const { table, lookup, filters, servers, hidden } = await service({
      columns: "id citext primary key",
      rows: users(1, 3000),
      normalizeKey: (id) => `${id}`.toLowerCase(),
    });
    await sql(`insert into ${table} ${users(3001, 3200)}`);
    const imported = range(3001, 200).map((n) => `User${n}`);
    await filters[0].rebuild(lookup.keys);
    expect(await hidden(imported)).toEqual([]);
    await untilBlocking(servers);
    expect(await hidden(imported)).toEqual([]);
  });

  const TWO_SERVERS_OR_ONE = {
    Redis: (options) => service(options),
    async memory(options) {
      const app = await service(options);
      const guard = guardOf(singleProcessFilter({ errorRate: 1e-6 }), app.lookup, {
        missingTtlMs: 60_000,
      });
      await guard.ready();
      const hidden = async (ids) => {
        const rows = await guard.getMany(ids);
        return ids.filter((_, i) => !rows[i]);
      };
      return { ...app, servers: [guard], hidden };
    },
  };

  describe.each(Object.entries(TWO_SERVERS_OR_ONE))("with a filter in %s", (_, start) => {
    /** Row 3 is remembered to be missing, and row 4 is blocked. */
    async function beforeImport() {
      const app = await start({ rows: THREE, missingTtlMs: 60_000 });
      await sql(`delete from ${app.table} where id = 3`);
      expect(await app.hidden([3, 4])).toEqual([3, 4]);
      return { ...app, run: () => sql(`insert into ${app.table} values (3), (4)`) };
    }

    test("is found after rebuild()", async () => {
      const { servers, hidden, run } = await beforeImport();
      await run();
      await servers[0].rebuild();
      expect(await hidden([3, 4])).toEqual([]);
      await untilBlocking(servers);
    });

    test("is found during bypass(), whatever is rebuilt meanwhile, and after it", async () => {
      const { servers, hidden, run } = await beforeImport();
      const result = await servers[0].bypass(async () => {
        for (const server of servers) expect(await blocks(server)).toBe(false);
        await servers.at(-1).rebuild();
        await run();
        return hidden([3, 4]);
      });
      expect([result, await hidden([3, 4])]).toEqual([[], []]);
      expect(await blocks(servers[0])).toBe(true);
    });

    test("is found if it fails halfway", async () => {
      const { servers, hidden, run } = await beforeImport();
      const failing = () => run().then(() => sql("select 1 / 0"));
      await expect(servers[0].bypass(failing)).rejects.toThrow(/division/);
      expect(await hidden([3, 4])).toEqual([]);
      await untilBlocking(servers);
    });
  });

  test("whose process dies is found, and the other servers rebuild", async () => {
    const { table, servers, hidden } = await service({ rows: THREE });
    await runJob("import", table, { commitWithinMs: 3000 });
    expect(await hidden([7])).toEqual([]);
    await untilBlocking(servers);
    expect(await hidden([7])).toEqual([]);
  });

  test("that takes longer than commitWithinMs keeps its doubt up", async () => {
    const { table, servers } = await service({ rows: THREE, commitWithinMs: 2000 });
    const doubtEnd = async () => {
      const fields = await redis.call("HGETALL", `maybeset:{${table}}`);
      return Number(fields[fields.findIndex((field) => field.startsWith("doubt:")) + 1]);
    };
    await servers[0].bypass(async () => {
      const first = await doubtEnd();
      await until("a renewal", async () => (await doubtEnd()) > first);
    });
  });

  test("around the guard is found when the next server starts", async () => {
    const { table, lookup, servers, hidden } = await service({
      rows: "select generate_series(1, 10)",
    });
    await sql(`insert into ${table} select generate_series(11, 200)`);
    const next = guardOf(await filterOn(redis, table), lookup);
    expect(await next.get(200)).toEqual({ id: 200 });
    await next.ready();
    await untilBlocking(servers);
    expect(await hidden(range(1, 200))).toEqual([]);
  });
});

describe.concurrent("two lookup columns", () => {
  const columns = "id serial primary key, email text unique";
  const rows = "(email) select n || '@x' from generate_series(1, 100) n";
  const emails = range(1, 100).map((n) => `${n}@x`);

  test("given one filter, the second hides nothing and says so, whoever builds it next", async () => {
    const { table, servers, hidden } = await service({ columns, rows });
    const byEmail = guardOf(await filterOn(redis, table), lookupBy(table, "email"));
    expect(await byEmail.getMany(emails)).not.toContain(undefined);
    const mistake = {
      code: "MAYBESET_SHARED_FILTER",
      message: expect.stringMatching(/of its own/),
    };
    await expect(byEmail.ready()).rejects.toMatchObject(mistake);
    expect(await byEmail.getMany(emails)).not.toContain(undefined);
    await untilBlocking(servers);

    await byEmail.rebuild();
    expect(await hidden(range(1, 100))).toEqual([]);
    await expect(servers[0].ready()).rejects.toMatchObject(mistake);
  });

  test("that holds in memory, and for a table that was empty when both started", async () => {
    const { table } = await service({ columns });
    const filter = singleProcessFilter({ errorRate: 1e-6 });
    const [byId, byEmail] = ["id", "email"].map((by) => guardOf(filter, lookupBy(table, by)));
    await Promise.all([byId.ready(), byEmail.ready()]);
    await byId.bypass(() => sql(`insert into ${table} ${rows}`)).then(() => byId.rebuild());
    expect(await byEmail.getMany(emails)).not.toContain(undefined);
    await expect(byEmail.ready()).rejects.toThrow(/cannot share one filter/);
  });

  test("with a filter each, and one write within the other, both find the row", async () => {
    const { table, servers, hidden, total } = await service({ columns, rows });
    const byEmail = await Promise.all(
      servers.map(async () =>
        guardOf(await filterOn(redis, `${table}_email`), lookupBy(table, "email"), PATIENT),
      ),
    );
    await Promise.all(byEmail.map((guard) => guard.ready()));
    const insert = `insert into ${table} (email) values ($1) returning id`;
    const signUp = (email) =>
      servers[0].insert(() => byEmail[0].write(email, () => sql(insert, email)), firstId);
    await signUp("new@x");
    await expect(signUp("new@x")).rejects.toThrow(/duplicate/);
    expect(await hidden([101, 102])).toEqual([102]);
    expect(await byEmail[1].getMany(["new@x", "no@x"])).toEqual([
      { id: 101, email: "new@x" },
      undefined,
    ]);
    expect([total("unfiltered"), byEmail[1].stats().blocked]).toEqual([0, 1]);
  });
});

test.concurrent("a filter that no guard built is not believed, until it is rebuilt", async () => {
  const { table, lookup } = await service({ columns: "id citext", rows: "values ('Ann')" });
  const plain = await filterOn(redis, `${table}_plain`);
  await plain.rebuild(lookup.keys);
  const { open, opened } = latch();
  const guard = guardOf(plain, { ...lookup, keys: () => opened.then(lookup.keys) });
  expect(await guard.get("ANN")).toEqual({ id: "Ann" });
  open();
  await untilBlocking([guard]);
  expect(await guard.get("ANN")).toEqual({ id: "Ann" });
});

test.concurrent("another server's rebuild stops no blocking, and stats() tell its fill and age", async () => {
  const rows = "select generate_series(1, 500)";
  const { servers, lookup, total } = await service({ rows });
  await until("the filter to age", () => servers[1].stats().ageMs > 500);
  const [started, scans] = [performance.now(), lookup.scans];
  let rebuilt = false;
  const rebuilding = servers[0].rebuild().then(() => (rebuilt = true));
  await until("the rebuild", async () => (await blocks(servers[1])) && rebuilt);
  await rebuilding;
  await until("the new age", () => servers[1].stats().ageMs < performance.now() - started + 250);
  expect([total("unfiltered"), lookup.scans - scans]).toEqual([0, 1]);
  expect(servers[1].stats().fill).toBeCloseTo(0.5, 1);
});
