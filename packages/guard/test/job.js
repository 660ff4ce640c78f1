// A process that writes and then ends without warning, for hidden-rows.test.ts.

import { createGuard } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import { connect, until } from "@maybeset/servers";
import pg from "pg";

const { job, port, url, table, commitWithinMs, leaseMs } = JSON.parse(process.argv[2]);
const { client } = await connect("ioredis", { port });
const pool = new pg.Pool({ connectionString: url });
const sql = async (text, options) => (await pool.query({ text, ...options })).rows;
const guard = createGuard({
  filter: new RedisBloomFilter(client, table, {
    capacity: 1000,
    errorRate: 1e-6,
    timeoutMs: 30_000,
    leaseMs,
  }),
  keys: async () => (await sql(`select id from ${table}`)).map(({ id }) => id),
  load: () => undefined,
  commitWithinMs,
  onEvent: () => {},
});
const die = () => process.kill(process.pid, "SIGKILL");
const insert = `insert into ${table} values (7) returning id`;

/** Dies while its insert waits for a lock. */
async function insertAndDie() {
  sql(insert);
  const waiting = `select from pg_locks where relation = '${table}'::regclass and not granted`;
  await until("the insert to wait", async () => (await sql(waiting)).length);
  die();
}

const jobs = {
  midInsert: () => guard.insert(insertAndDie, () => 7),
  midWrite: () => guard.write(7, insertAndDie),
  timeOut: () =>
    guard
      .insert(
        () => sql(insert, { query_timeout: 100 }),
        ([row]) => row.id,
      )
      .catch(die),
  import: () => guard.bypass(() => sql(insert).then(die)),
  write: () => guard.write(7, () => {}).then(die),
};
await guard.ready();
await jobs[job]();
