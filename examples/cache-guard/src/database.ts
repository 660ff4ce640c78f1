import { eq, gt, sql } from "drizzle-orm";
import type { NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import { integer, type PgDatabase, pgTable, serial, text } from "drizzle-orm/pg-core";

/** The database, or a transaction in it. */
export type Database = PgDatabase<NodePgQueryResultHKT>;

export const users = pgTable("users", {
  id: serial().primaryKey(),
  name: text().notNull().unique(),
});
export const welcomeMails = pgTable("welcome_mails", { userId: integer("user_id").notNull() });

export type User = typeof users.$inferSelect;

const PAGE_ROWS = 50_000;

export async function seed(db: Database, rows: number): Promise<void> {
  await db.execute(sql`create table users (id serial, name text collate "C" not null)`);
  await db.execute(sql`create table welcome_mails (user_id integer not null)`);
  await db.execute(
    sql`insert into users (name) select 'user ' || n from generate_series(1, ${rows}) as n`,
  );
  await db.execute(sql`alter table users add primary key (id), add unique (name); analyze users`);
}

export async function findUser(db: Database, id: number): Promise<User | undefined> {
  return (await db.select().from(users).where(eq(users.id, id)))[0];
}

export async function insertUser(db: Database, name: string): Promise<User> {
  return (await db.insert(users).values({ name }).returning())[0];
}

/** Pages by id and never by OFFSET, which skips a row whenever an earlier one is deleted. */
export async function* allUserIds(db: Database): AsyncGenerator<number[]> {
  for (let after = 0; ; ) {
    const rows = await db
      .select({ id: users.id })
      .from(users)
      .where(gt(users.id, after))
      .orderBy(users.id)
      .limit(PAGE_ROWS);
    if (rows.length === 0) return;
    yield rows.map(({ id }) => id);
    after = rows[rows.length - 1].id;
  }
}
