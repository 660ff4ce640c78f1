import { startPostgres } from "@maybeset/servers";
import Table from "cli-table3";
import pg, { type Pool } from "pg";

/** The benchmark's table. Its ids are the even numbers from 2 up. */
export const USERS = { table: "users", column: "id" };

/** Runs `work` with a pool on a new server, which waits for the disk only with `fsync=on`. */
export async function withServer<Result>(
  settings: string[],
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const server = await startPostgres(
    "shared_buffers=1GB",
    "max_wal_size=4GB",
    "autovacuum=off",
    ...settings,
  );
  // Connections are kept, so that their processor time can be added up.
  const pool = new pg.Pool({ connectionString: server.url, idleTimeoutMillis: 0 });
  // The last connections may still be closing when the server stops.
  pool.on("error", () => {});
  try {
    return await work(pool);
  } finally {
    await pool.end();
    await server.stop();
  }
}

export function report(title: string, head: string[], rows: string[][]): string {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(...rows);
  return `\n${title}\n${table}`;
}

export async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Has each caller repeat `call` for about this long. Gives the number of calls, and their rate. */
export async function flood(
  callers: number,
  ms: number,
  call: () => Promise<unknown>,
): Promise<{ calls: number; perSecond: number }> {
  let calls = 0;
  let isOver = false;
  setTimeout(() => (isOver = true), ms);
  const caller = async (): Promise<void> => {
    for (; !isOver; calls++) await call();
  };
  const seconds = await secondsFor(() => Promise.all(Array.from({ length: callers }, caller)));
  return { calls, perSecond: calls / seconds };
}
