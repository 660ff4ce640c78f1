import type { Pool } from "pg";

export interface User {
  id: number;
  name: string;
}

const PAGE_ROWS = 50_000;

export class Database {
  /** How many times a user was looked up. */
  lookups = 0;
  readonly #pool: Pool;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  async seed(rows: number): Promise<void> {
    await this.#pool.query("create table users (id serial, name text not null)");
    await this.#pool.query(
      "insert into users (name) select 'user ' || n from generate_series(1, $1) as n",
      [rows],
    );
    await this.#pool.query("alter table users add primary key (id); analyze users");
  }

  async findUser(id: number): Promise<User | undefined> {
    this.lookups++;
    return (await this.#pool.query<User>("select id, name from users where id = $1", [id])).rows[0];
  }

  async createUser(name: string): Promise<User> {
    const insert = "insert into users (name) values ($1) returning id, name";
    return (await this.#pool.query<User>(insert, [name])).rows[0];
  }

  /** Pages by id and never by OFFSET, which skips a row whenever an earlier one is deleted. */
  async *allUserIds(): AsyncGenerator<number[]> {
    const select = "select id from users where id > $1 order by id limit $2";
    for (let after = 0; ; ) {
      const { rows } = await this.#pool.query<{ id: number }>(select, [after, PAGE_ROWS]);
      if (rows.length === 0) return;
      yield rows.map(({ id }) => id);
      after = rows[rows.length - 1].id;
    }
  }
}
