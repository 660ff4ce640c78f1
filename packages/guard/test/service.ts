// A table in PostgreSQL, and two servers that guard it, each with its own connections.

import { CLIENTS } from "@maybeset/servers";
import pg from "pg";
import { closeLater, filterOn, guardOf, PATIENT } from "./fixtures.js";

let names = 0;

export function servicesOn(postgres, redis) {
  const pool = new pg.Pool({ connectionString: postgres.url, max: 40 });
  pool.on("error", () => {});
  closeLater(() => pool.end());
  const sql = async (text, ...values) => (await pool.query(text, values)).rows;

  function lookupBy(table, column) {
    const lookup = {
      scans: 0,
      async keys() {
        lookup.scans++;
        return (await sql(`select ${column} as key from ${table}`)).map(({ key }) => key);
      },
      load: async (id) => (await sql(`select * from ${table} where ${column} = $1`, id))[0],
    };
    return lookup;
  }

  /**
   * `rows` is a query for the first rows. The servers look rows up by the column `id`. They wait for
   * the filter, since a read that went on without it would find a row that the filter hides.
   */
  async function service({ columns = "id serial primary key", rows, filter, ...options } = {}) {
    const table = `table_${names++}`;
    await sql(`create table ${table} (${columns})`);
    if (rows) await sql(`insert into ${table} ${rows}`);
    const lookup = lookupBy(table, "id");
    const filters = await Promise.all(
      CLIENTS.map((client) => filterOn(redis, table, { client, ...filter })),
    );
    const servers = filters.map((one) => guardOf(one, lookup, { ...PATIENT, ...options }));
    const ready = () => Promise.all(servers.map((server) => server.ready()));
    await ready();
    return {
      table,
      lookup,
      filters,
      servers,
      ready,
      total: (count) => servers.reduce((sum, server) => sum + server.stats()[count], 0),
      /** The ids that some server reports missing. */
      async hidden(ids) {
        const rows = await Promise.all(servers.map((server) => server.getMany(ids)));
        return ids.filter((_, i) => rows.some((found) => found[i] === undefined));
      },
    };
  }

  /** An open transaction. */
  async function begin() {
    const connection = await pool.connect();
    await connection.query("begin");
    return {
      sql: async (text, ...values) => (await connection.query(text, values)).rows,
      commit: () => connection.query("commit").finally(() => connection.release()),
    };
  }

  return { sql, begin, service, lookupBy };
}
