import { setupSql } from "@maybeset/postgres";
import { startPostgres } from "@maybeset/servers";
import { ensurePrograms } from "@maybeset/servers/programs";
import { Option, program } from "commander";
import pg from "pg";
import { compareLookups } from "./lookups.js";
import { timeStarts } from "./starts.js";
import { USERS } from "./table.js";
import { compareWrites } from "./writes.js";

const PARTS = { starts: timeStarts, lookups: compareLookups, writes: compareWrites };
type Part = keyof typeof PARTS;

program
  .name("npm run bench:postgres --")
  .description("Times a follower beside plain queries and DataLoader, on a server of its own.")
  .option("--rows <count>", "the size of the table", Number, 10_000_000)
  .addOption(new Option("--parts <names...>").choices(Object.keys(PARTS)))
  .parse();
const { rows, parts = Object.keys(PARTS) as Part[] } = program.opts<{
  rows: number;
  parts?: Part[];
}>();
if (!Number.isSafeInteger(rows) || rows < 1)
  program.error("--rows must be a whole number from 1 up");

ensurePrograms("postgres");
const server = await startPostgres("shared_buffers=1GB", "max_wal_size=4GB", "autovacuum=off");
// Connections are kept, so that their processor time can be added up.
const pool = new pg.Pool({ connectionString: server.url, idleTimeoutMillis: 0 });
// The last connections may still be closing when the server stops.
pool.on("error", () => {});
try {
  const version = (await pool.query("show server_version")).rows[0].server_version;
  console.log(`PostgreSQL ${version}, Node ${process.version}. Making ${rows} rows...`);
  // The ids are even, so that the missing ones lie among them.
  await pool.query(
    `create table users as select 2 * n as id from generate_series(1::bigint, ${rows}) n`,
  );
  await pool.query("alter table users add primary key (id)");
  await pool.query("vacuum analyze users");
  await pool.query(setupSql(USERS));
  for (const part of parts) console.log(await PARTS[part](pool, rows));
} finally {
  await pool.end();
  await server.stop();
}
