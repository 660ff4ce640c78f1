import type { AddressInfo } from "node:net";
import { startPostgres, startRedis } from "@maybeset/servers";
import { ensurePrograms } from "@maybeset/servers/programs";
import Table from "cli-table3";
import { Redis } from "ioredis";
import pg from "pg";
import { Database, type User } from "./database.js";
import { flood } from "./flood.js";
import { serve } from "./service.js";
import { guardedUsers, type Users, unguardedUsers } from "./users.js";

const ROWS = 1_000_000;
const missingIds = Array.from({ length: 20_000 }, (_, i) => 2 * ROWS + 7 * i);
const realIds = Array.from({ length: 1000 }, (_, i) => (i + 1) * (ROWS / 1000));

/** Serves these users, floods the service, and checks that it still finds the real ones. */
async function trial(db: Database, users: Users): Promise<string[]> {
  const server = await serve(users);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  db.lookups = 0;
  const start = performance.now();
  const notFound = await flood(origin, missingIds, 404);
  const perSecond = (1000 * missingIds.length) / (performance.now() - start);
  const { lookups } = db;

  const made = (await (await fetch(`${origin}/users?name=Ada`, { method: "POST" })).json()) as User;
  const found = await flood(origin, [...realIds, made.id], 200);
  server.close();
  await users.close();
  return [
    `${notFound} of ${missingIds.length}`,
    `${lookups}`,
    `${(100 - (100 * lookups) / missingIds.length).toFixed(1)}%`,
    perSecond.toFixed(0),
    `${found} of ${realIds.length + 1}`,
  ];
}

ensurePrograms("redis-server", "postgres");
console.log(`Starting Redis and PostgreSQL, and making ${ROWS} users...`);
const [redisServer, postgres] = await Promise.all([startRedis(), startPostgres()]);
const redis = new Redis(redisServer.port, "127.0.0.1");
const pool = new pg.Pool({ connectionString: postgres.url });
// The last connections may still be closing when the server stops.
pool.on("error", () => {});
try {
  const db = new Database(pool);
  await db.seed(ROWS);
  const without = await trial(db, unguardedUsers(db));
  const start = performance.now();
  // Barely larger than the table, so that the filter works at its full error rate of 1%.
  const users = await guardedUsers(db, redis, ROWS + 1000);
  console.log(`The guard filled its filter in ${Math.round(performance.now() - start)} ms.`);
  const guarded = await trial(db, users);

  const table = new Table({
    head: ["", "without the guard", "with the guard"],
    style: { head: [], border: [], compact: true },
  });
  const labels = [
    "missing ids answered 404",
    "queries that reached the database",
    "queries that never did",
    "requests a second",
    "real users found, one of them new",
  ];
  table.push(...labels.map((label, i) => [label, without[i], guarded[i]]));
  console.log(table.toString());
} finally {
  redis.disconnect();
  await pool.end();
  await Promise.all([redisServer.stop(), postgres.stop()]);
}
