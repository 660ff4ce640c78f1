import { execFile } from "node:child_process";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startPostgres, startRedis } from "@maybeset/servers";
import { ensurePrograms } from "@maybeset/servers/programs";
import Table from "cli-table3";
import { drizzle } from "drizzle-orm/node-postgres";
import { Redis } from "ioredis";
import { type Database, seed, type User } from "./database.js";
import { flood } from "./flood.js";
import { serve } from "./service.js";
import { createUserGuard, guardedUsers, type Users, unguardedUsers } from "./users.js";

const ROWS = 1_000_000;
const missingIds = Array.from({ length: 20_000 }, (_, i) => 2 * ROWS + 7 * i);
const realIds = Array.from({ length: 1000 }, (_, i) => (i + 1) * (ROWS / 1000));

/** Serves these users, signs one up twice, floods the service, and looks for the real ones. */
async function trial(
  db: Database,
  users: Users,
  name: string,
  imported: number[],
): Promise<string[]> {
  const server = await serve(db, users);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const post = (): Promise<Response> => fetch(`${origin}/users?name=${name}`, { method: "POST" });
  const made = (await (await post()).json()) as User;
  const again = await post();

  const start = performance.now();
  const notFound = await flood(origin, missingIds, 404);
  const perSecond = (1000 * missingIds.length) / (performance.now() - start);
  const lookups = users.lookups();
  const found = await flood(origin, [...realIds, made.id], 200);
  const foundImported = await flood(origin, imported, 200);
  server.close();
  return [
    `${again.status}`,
    `${notFound} of ${missingIds.length}`,
    `${lookups}`,
    `${(100 - (100 * lookups) / missingIds.length).toFixed(1)}%`,
    perSecond.toFixed(0),
    `${found} of ${realIds.length + 1}`,
    `${foundImported} of ${imported.length}`,
  ];
}

async function runImportJob(env: NodeJS.ProcessEnv): Promise<number[]> {
  const program = fileURLToPath(new URL("./import-job.js", import.meta.url));
  const job = promisify(execFile)(process.execPath, [program], { env });
  job.child.stdin?.end(Array.from({ length: 1000 }, (_, i) => `imported ${i}\n`).join(""));
  return (await job).stdout.trim().split("\n").map(Number);
}

ensurePrograms("redis-server", "postgres");
console.log(`Starting Redis and PostgreSQL, and making ${ROWS} users...`);
const [redisServer, postgres] = await Promise.all([startRedis(), startPostgres()]);
const env = { REDIS_URL: `redis://127.0.0.1:${redisServer.port}`, DATABASE_URL: postgres.url };
const redis = new Redis(env.REDIS_URL);
const db = drizzle(env.DATABASE_URL);
// The last connections may still be closing when the server stops.
db.$client.on("error", () => {});
try {
  await seed(db, ROWS);
  const start = performance.now();
  const guard = createUserGuard(db, redis);
  await guard.ready();
  console.log(`The guard filled its filter in ${Math.round(performance.now() - start)} ms.`);
  const imported = await runImportJob({ ...process.env, ...env });
  const guarded = await trial(db, guardedUsers(guard), "Ada", imported);
  await guard.close();
  const without = await trial(db, unguardedUsers(db), "Grace", imported);

  const table = new Table({
    head: ["", "without the guard", "with the guard"],
    style: { head: [], border: [], compact: true },
  });
  const labels = [
    "status for a name that is taken",
    "missing ids answered 404",
    "queries that reached the database",
    "queries that never did",
    "requests a second",
    "real users found, one of them new",
    "imported users found",
  ];
  table.push(...labels.map((label, i) => [label, without[i], guarded[i]]));
  console.log(table.toString());
} finally {
  redis.disconnect();
  await db.$client.end();
  await Promise.all([redisServer.stop(), postgres.stop()]);
}
