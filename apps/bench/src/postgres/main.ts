import { setupSql } from "@maybeset/postgres";
import { ensurePrograms } from "@maybeset/servers/programs";
import { Option, program } from "commander";
import type { Pool } from "pg";
import { compareLookups } from "./lookups.js";
import { USERS, withServer } from "./measuring.js";
import { timeStarts } from "./starts.js";
import { compareWrites } from "./writes.js";

const PARTS = ["starts", "lookups", "writes"];

async function makeUsers(pool: Pool, rows: number): Promise<void> {
  const version = (await pool.query("show server_version")).rows[0].server_version;
  console.log(`PostgreSQL ${version}, Node ${process.version}. Making ${rows} rows...`);
  // The ids are even, so that the missing ones lie among them.
  await pool.query(`create table users as select 2 * generate_series(1::bigint, ${rows}) as id`);
  await pool.query("alter table users add primary key (id)");
  await pool.query("vacuum analyze users");
  await pool.query(setupSql(USERS));
}

program
  .name("npm run bench:postgres --")
  .description("Times a follower beside plain queries and DataLoader, on a server of its own.")
  .option("--rows <count>", "the size of the table", Number, 10_000_000)
  .addOption(new Option("--parts <names...>").choices(PARTS).default(PARTS, "all"))
  .parse();
const { rows, parts } = program.opts<{ rows: number; parts: string[] }>();
if (!Number.isSafeInteger(rows) || rows < 1)
  program.error("--rows must be a whole number from 1 up");

ensurePrograms("postgres");
if (parts.includes("starts") || parts.includes("lookups")) {
  // With no WAL for the new table, a large one is made sooner and takes less disk.
  await withServer(["wal_level=minimal", "max_wal_senders=0"], async (pool) => {
    await makeUsers(pool, rows);
    if (parts.includes("starts")) console.log(await timeStarts(pool, rows));
    if (parts.includes("lookups")) console.log(await compareLookups(pool, rows));
  });
}
if (parts.includes("writes")) {
  for (const fsync of ["fsync=on", "fsync=off"]) {
    console.log(await withServer([fsync], (pool) => compareWrites(pool, fsync)));
  }
}
