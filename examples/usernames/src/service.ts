import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { followTable } from "@maybeset/postgres";
import { eq, sql } from "drizzle-orm";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { USERNAMES, users } from "./schema.js";

export interface Service {
  readonly origin: string;
  /** How many statements the checks have cost, of each kind. */
  statements(): { lookups: number; catchUps: number };
  stop(): Promise<void>;
}

/** `GET /?name=ada` answers "free" or "taken". `POST /?name=ada` answers "created" or "taken". */
export async function startService(db: NodePgDatabase): Promise<Service> {
  const names = followTable((text) => db.execute(text), USERNAMES);
  await names.ready();
  let lookups = 0;

  async function check(name: string): Promise<string> {
    if (!(await names.has(name))) return "free";
    lookups++;
    const count = await db.$count(users, eq(sql`lower(${users.name})`, sql`lower(${name})`));
    return count > 0 ? "taken" : "free";
  }

  // An ordinary insert. The filter needs no help from it, and the unique index has the last word.
  async function signUp(name: string): Promise<string> {
    const made = await db.insert(users).values({ name }).onConflictDoNothing().returning();
    return made.length > 0 ? "created" : "taken";
  }

  const server = createServer((request, response) => {
    const name = new URLSearchParams(request.url?.split("?")[1]).get("name");
    if (!name) return void response.writeHead(400).end("give a name");
    (request.method === "POST" ? signUp(name) : check(name)).then(
      (answer) => response.end(answer),
      () => response.writeHead(500).end("try again"),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    statements: () => ({ lookups, catchUps: names.stats().catchUps }),
    async stop() {
      server.close();
      await names.close();
    },
  };
}
