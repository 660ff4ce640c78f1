// One application server for faults.test.ts: a guard over a PostgreSQL table, driven by messages.

import { setTimeout as sleep } from "node:timers/promises";
import { createGuard } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import { connect } from "@maybeset/servers";
import pg from "pg";

const { clientName, target, url, table, options } = JSON.parse(process.argv[2]);
const { client } = await connect(clientName, target);
const pool = new pg.Pool({ connectionString: url, max: 20 });

/** Slow, as on a large table, so that writes commit after the scan and before the rebuild ends. */
async function keys() {
  const { rows } = await pool.query(`select id from ${table}`);
  await sleep(100);
  return rows.map(({ id }) => id);
}

// No caches and no audits, either of which could hide a wrong "absent".
const guard = createGuard({
  filter: new RedisBloomFilter(client, table, options),
  keys,
  load: async (id) => (await pool.query(`select id from ${table} where id = $1`, [id])).rows[0],
  auditRate: 0,
  commitWithinMs: 300,
  maxFilterWaitMs: 30_000,
  missingTtlMs: 60_000,
  onEvent: () => {},
});

/** Inserts a row, and keeps its transaction open until `whileOpen` resolves. */
async function transaction(id, whileOpen) {
  const connection = await pool.connect();
  try {
    await connection.query("begin");
    const insert = `insert into ${table} values (coalesce($1, gen_random_uuid()::text)) returning id`;
    const { rows } = await connection.query(insert, [id]);
    await whileOpen();
    await connection.query("commit");
    return rows[0].id;
  } finally {
    connection.release();
  }
}

/** Without an id, the database makes one. */
function write(id, whileOpen) {
  const commit = () => transaction(id, whileOpen);
  return id ? guard.write(id, commit) : guard.insert(commit, (made) => made);
}

const held = new Map();
const forEver = new Promise(() => {});

const commands = {
  write: (id, openMs) => write(id, () => sleep(openMs)),
  hold: (handle, id) =>
    new Promise((isOpen, reject) => {
      const whileOpen = () =>
        new Promise((commit) => {
          held.set(handle, { commit, writing });
          isOpen();
        });
      const writing = write(id, whileOpen);
      writing.catch(reject);
    }),
  commit(handle) {
    held.get(handle).commit();
    return held.get(handle).writing;
  },
  commitAndHang: () =>
    new Promise((committed) => {
      const commit = () => transaction(null, () => {}).then((id) => committed(id) ?? forEver);
      guard.insert(commit, (made) => made);
    }),
  // With the short lease, a guard could take this rebuild over on a busy machine.
  rebuild: (capacity) =>
    new RedisBloomFilter(client, table, { ...options, capacity, leaseMs: 30_000 }).rebuild(keys),
  rebuildAndHang: () =>
    new Promise((halfway) => {
      new RedisBloomFilter(client, table, options).rebuild(async function* () {
        yield (await keys()).slice(0, 10);
        yield halfway() ?? forEver;
      });
    }),
  async missingOf(ids) {
    const rows = await guard.getMany(ids);
    return ids.filter((_, i) => rows[i] === undefined);
  },
  async blocks(id) {
    await guard.ready();
    const before = guard.stats().blocked;
    await guard.get(id);
    return guard.stats().blocked > before;
  },
};

process.on("message", async ({ call, command, args }) => {
  try {
    process.send({ call, value: await commands[command](...args) });
  } catch ({ message, code }) {
    process.send({ call, error: { message, code } });
  }
});
process.on("disconnect", () => process.exit());
process.send("started");
