import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startPostgres } from "@maybeset/servers";
import { ensurePrograms } from "@maybeset/servers/programs";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "./schema.js";
import { startService } from "./service.js";

const ROWS = 50_000;
const VISITORS = 100;

const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => `${prefix}${i}`);

async function ask(origin: string, name: string, method = "GET"): Promise<string> {
  return (await fetch(`${origin}/?${new URLSearchParams({ name })}`, { method })).text();
}

/** Many visitors check these names between them. Gives how many got this answer. */
async function countAnswers(origin: string, names: string[], answer: string): Promise<number> {
  const queue = names.values();
  let count = 0;
  const visitor = async (): Promise<void> => {
    for (const name of queue) if ((await ask(origin, name)) === answer) count++;
  };
  await Promise.all(Array.from({ length: VISITORS }, visitor));
  return count;
}

ensurePrograms("postgres");
console.log(`Starting PostgreSQL, and making ${ROWS} users...`);
const postgres = await startPostgres();
const db = drizzle(postgres.url);
// The last connections may still be closing when the server stops.
db.$client.on("error", () => {});
try {
  await migrate(db);
  await db.execute(`insert into users (name) select 'user' || generate_series(1, ${ROWS})`);
  const { origin, statements, stop } = await startService(db);

  const free = await countAnswers(origin, numbered("newcomer", 2000), "free");
  const { lookups, catchUps } = statements();
  console.log(
    `${free} of 2000 new names are free, for ${lookups} lookups and ${catchUps} catch-ups.`,
  );

  console.log(`Ada is ${await ask(origin, "Ada")}.`);
  console.log(`Ada signs up: ${await ask(origin, "Ada", "POST")}.`);
  console.log(`ADA is ${await ask(origin, "ADA")}.`);

  const imported = numbered("Imported", 50);
  const job = fileURLToPath(new URL("./import-job.js", import.meta.url));
  const env = { ...process.env, DATABASE_URL: postgres.url };
  await promisify(execFile)(process.execPath, [job, ...imported], { env });
  const taken = await countAnswers(origin, imported, "taken");
  console.log(`Another program has added 50 names, and ${taken} of them are taken.`);
  await stop();
} finally {
  await db.$client.end();
  await postgres.stop();
}
