// A program of its own, which takes a name on each line of its input and prints the new ids.

import { text } from "node:stream/consumers";
import { drizzle } from "drizzle-orm/node-postgres";
import { Redis } from "ioredis";
import { users } from "./database.js";
import { createUserGuard } from "./users.js";

const ROWS_PER_INSERT = 10_000;

const rows = (await text(process.stdin))
  .split(/\r?\n/)
  .filter(Boolean)
  .map((name) => ({ name }));
const db = drizzle(`${process.env.DATABASE_URL}`);
const redis = new Redis(`${process.env.REDIS_URL}`);
const guard = createUserGuard(db, redis);
try {
  // No server blocks while this runs, and the filter is rebuilt before it resolves.
  await guard.bypass(async () => {
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
      const part = rows.slice(from, from + ROWS_PER_INSERT);
      const made = await db.insert(users).values(part).returning({ id: users.id });
      console.log(made.map(({ id }) => id).join("\n"));
    }
  });
} finally {
  await guard.close();
  redis.disconnect();
  await db.$client.end();
}
