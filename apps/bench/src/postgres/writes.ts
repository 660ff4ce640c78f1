import { followTable, setupSql } from "@maybeset/postgres";
import type { Pool } from "pg";
import { median } from "simple-statistics";
import { flood, report, secondsFor } from "./measuring.js";

const ROUNDS = 7;
const ROUND_MS = 200;
const TABLES = ["plain", "followed"];
const FOLLOWED = { table: "followed", column: "id" };

/** Inserts into two new tables, of which one has the trigger and a follower. */
export async function compareWrites(pool: Pool, setting: string): Promise<string> {
  for (const table of TABLES)
    await pool.query(`create table ${table} (id bigserial primary key, name text)`);
  await pool.query(setupSql(FOLLOWED));
  const follower = followTable(pool, FOLLOWED);
  await follower.ready();

  const lines: string[][] = [];
  for (const writers of [1, 8]) {
    const rates: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, table] of TABLES.entries()) {
        const insert = `insert into ${table} (name) values ($1)`;
        rates[i].push(
          (await flood(writers, ROUND_MS, () => pool.query(insert, ["Ada"]))).perSecond,
        );
      }
    }
    lines.push([
      `single inserts a second, ${writers} at once`,
      ...rates.map((some) => median(some).toFixed(0)),
    ]);
  }

  // The first fits in the log of a small table. The second is ten times its room.
  for (const rows of [90_000, 1_000_000]) {
    await follower.rescan();
    const times: string[] = [];
    for (const table of TABLES) {
      const insert = `insert into ${table} (name) select 'Ada' from generate_series(1, ${rows})`;
      times.push((await secondsFor(() => pool.query(insert))).toFixed(2));
    }
    lines.push([`seconds for one insert of ${rows} rows`, ...times]);
  }
  await follower.close();
  return report(`The cost to writers, with ${setting}`, ["", "no trigger", "followed"], lines);
}
