// A second program, which knows nothing of the filter. Usage: node import-job.js NAME...

import pg from "pg";

const client = new pg.Client(process.env.DATABASE_URL);
await client.connect();
await client.query("insert into users (name) select unnest($1::text[])", [process.argv.slice(2)]);
await client.end();
