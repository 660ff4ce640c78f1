import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { followTable } from "@maybeset/postgres";
import DataLoader from "dataloader";
import pg, { type Pool } from "pg";
import { median } from "simple-statistics";
import { flood, report, USERS } from "./measuring.js";

const ROUNDS = 3;
const ROUND_MS = 250;
const WRITE_PAUSE_MS = 1;

type Exists = (id: number) => Promise<boolean>;

/** The processor time, in microseconds, that the pool's server processes have used. Needs Linux. */
async function databaseTime(pool: Pool): Promise<number> {
  const { rows } = await pool.query(`select pid from pg_stat_activity
    where backend_type = 'client backend' and application_name <> 'writer'`);
  const nanoseconds = ({ pid }: { pid: number }): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10);
  return rows.reduce((sum, row) => sum + nanoseconds(row), 0) / 1000;
}

/** Inserts a row every millisecond or so while `work` runs, so that catch-ups have keys to bring. */
async function whileWriting<Result>(pool: Pool, work: () => Promise<Result>): Promise<Result> {
  const writer = new pg.Client({ ...pool.options, application_name: "writer" });
  await writer.connect();
  let isOver = false;
  const writing = (async () => {
    for (; !isOver; await sleep(WRITE_PAUSE_MS)) {
      await writer.query("insert into users select max(id) + 2 from users");
    }
  })();
  try {
    return await work();
  } finally {
    isOver = true;
    await writing;
    await writer.end();
  }
}

/** The contenders take turns. Each cell is the median of its rounds, after one to warm up. */
async function contest(
  pool: Pool,
  rows: number,
  callers: number,
  contenders: Exists[],
): Promise<string[]> {
  const results = contenders.map(() => ({ rates: [] as number[], costs: [] as number[] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [i, exists] of contenders.entries()) {
      const before = await databaseTime(pool);
      const { calls, perSecond } = await flood(callers, ROUND_MS, () =>
        exists(2 * Math.floor(Math.random() * rows) + 1),
      );
      if (round === 0) continue;
      results[i].rates.push(perSecond / 1000);
      results[i].costs.push(((await databaseTime(pool)) - before) / calls);
    }
  }
  return results.map(
    ({ rates, costs }) => `${median(rates).toFixed(1)}; ${median(costs).toPrecision(3)}`,
  );
}

export async function compareLookups(pool: Pool, rows: number): Promise<string> {
  const text = "select id from users where id = $1";
  const query: Exists = async (id) => (await pool.query(text, [id])).rowCount === 1;
  const prepared: Exists = async (id) =>
    (await pool.query({ name: "exists", text }, [id])).rowCount === 1;
  const loader = new DataLoader<number, boolean>(
    async (ids) => {
      const result = await pool.query("select id from users where id = any($1)", [ids]);
      const found = new Set(result.rows.map((row) => Number(row.id)));
      return ids.map((id) => found.has(id));
    },
    { cache: false },
  );
  const users = followTable(pool, USERS);
  await users.ready();
  const contenders: Record<string, Exists> = {
    "one query each": query,
    "the same, prepared": prepared,
    DataLoader: (id) => loader.load(id),
    has: (id) => users.has(id),
    "has, and a query if maybe": async (id) => (await users.has(id)) && query(id),
  };

  const lines: string[][] = [];
  const measure = async (writes: string): Promise<void> => {
    for (const callers of [1, 50, 1000]) {
      lines.push([
        `${callers}`,
        writes,
        ...(await contest(pool, rows, callers, Object.values(contenders))),
      ]);
    }
  };
  await measure("none");
  await whileWriting(pool, () => measure(`every ${WRITE_PAUSE_MS} ms`));
  await users.close();
  return report(
    "Missing ids: thousand lookups a second; microseconds of the database's time for each",
    ["callers", "inserts", ...Object.keys(contenders)],
    lines,
  );
}
