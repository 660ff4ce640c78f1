import { followTable } from "@maybeset/postgres";
import type { Pool } from "pg";
import prettyBytes from "pretty-bytes";
import { report, secondsFor, USERS } from "./measuring.js";

const SAMPLE = 200_000;

/** The first follower scans and saves, and the second loads. Both are checked on a sample. */
export async function timeStarts(pool: Pool, rows: number): Promise<string> {
  const present = Array.from(
    { length: SAMPLE },
    (_, i) => 2 * Math.ceil(((i + 1) * rows) / SAMPLE),
  );
  const missing = present.map((_, i) => 2 * i + 1);
  const count = (answers: Uint8Array): number => answers.reduce((sum, answer) => sum + answer, 0);
  const lines: string[][] = [];
  for (const name of ["the first", "a later one"]) {
    const users = followTable(pool, { ...USERS, timeoutMs: 60_000 });
    const seconds = await secondsFor(() => users.ready());
    const { scans, byteLength } = users.stats();
    lines.push([
      `${name}, which ${scans ? "scans" : "loads"}`,
      seconds.toFixed(2),
      prettyBytes(byteLength),
      `${SAMPLE - count(await users.hasBatch(present))} of ${SAMPLE}`,
      `${((100 * count(await users.hasBatch(missing))) / SAMPLE).toFixed(2)}%`,
    ]);
    await users.close();
  }
  const head = ["follower", "seconds", "filter", "rows reported absent", "false positives"];
  return report("Until ready() resolves", head, lines);
}
