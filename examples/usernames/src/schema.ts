import { setupSql } from "@maybeset/postgres";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { pgTable, serial, text } from "drizzle-orm/pg-core";

export const users = pgTable("users", { id: serial().primaryKey(), name: text().notNull() });

export const USERNAMES = { table: "users", column: "name" };

/** In a real project, each statement is a migration file. */
export async function migrate(db: NodePgDatabase): Promise<void> {
  await db.execute("create table users (id serial primary key, name text not null)");
  // Names are unique whatever their case. The follower sees this index, and ignores case too.
  await db.execute("create unique index on users (lower(name))");
  await db.execute(setupSql(USERNAMES));
}
