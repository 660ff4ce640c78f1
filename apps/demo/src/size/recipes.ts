// Whole programs that do a job with a filter, and what they need.

import type { Kind, KindOptions } from "@maybeset/variants";
import type { Choice } from "../sizing.js";
import type { Needs } from "./needs.js";

export interface RecipeFile {
  readonly name: string;
  /** What to do with it once it is saved. */
  readonly use: string;
  readonly code: string;
}

export interface Recipe {
  /** What it needs besides Node, in a sentence. */
  readonly requires?: string;
  /** Packages to install beside maybeset's own. */
  readonly packages: readonly string[];
  readonly files: readonly RecipeFile[];
}

const RUN = "run it with node";

export function installOf({ packages }: Recipe): string {
  return [
    "(cd /path/to/maybeset && npm run tarballs)",
    ["npm install /path/to/maybeset/tarballs/*.tgz", ...packages].join(" "),
  ].join("\n");
}

function literalOf(value: number | boolean): string {
  if (typeof value === "boolean") return `${value}`;
  if (value >= 1) return value.toLocaleString("en").replaceAll(",", "_");
  return value < 1e-4 ? value.toExponential() : `${value}`;
}

function objectOf(options: KindOptions): string {
  const lines = Object.entries(options).map(([name, value]) => `  ${name}: ${literalOf(value)},`);
  return ["{", ...lines, "}"].join("\n");
}

function usesOf({ can }: Kind, wait = ""): string {
  return [
    ...(can.add ? [`${wait}filter.add("mango");`] : []),
    `console.log(${wait}filter.has("mango")); // true`,
    ...(can.delete ? [`${wait}filter.delete("mango");`] : []),
  ].join("\n");
}

/** The shortest program that makes this filter in memory. */
export function programOf(kind: Kind, options: KindOptions): string {
  const { name, className, can } = kind;
  const making = can.add
    ? `const filter = new ${className}(${objectOf(options)});`
    : `const keys = ["mango", "papaya"];
const filter = ${className}.from(keys, ${objectOf(options)});`;
  return `import { ${className} }
  from "@maybeset/${name}";

${making}
${usesOf(kind)}`;
}

function sharedRecipe({ kind, options }: Choice): Recipe {
  // Two recipes may be run on one Redis, so each name holds all that sets its filter apart.
  const settings = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  const code = `import { ${kind.className} } from "@maybeset/${kind.name}";
import { ReplicatedFilter } from "@maybeset/redis";
import { createClient } from "redis";

const client = createClient({ url: process.env.REDIS_URL });
// Without a listener, one dropped connection ends the program.
client.on("error", (error) => console.error(error.message));
await client.connect();

// A stored filter keeps its settings, so other ones need a new name.
const name =
  "${["fruit", kind.name, ...settings].join(":")}";
const create = () => new ${kind.className}(${objectOf(options)});
const filter = await ReplicatedFilter.open(client, name, { create });
${usesOf(kind, "await ")}
await filter.close();
await client.close();`;
  return {
    requires: "This needs a running Redis, at REDIS_URL or else on this machine’s port 6379.",
    packages: ["redis"],
    files: [{ name: "filter.mjs", use: RUN, code }],
  };
}

/** A list that is built once, saved as a file, and read in a page. */
function listRecipe({ kind, options }: Choice): Recipe {
  const build = `import { mkdir, writeFile } from "node:fs/promises";
import { ${kind.className} } from "@maybeset/${kind.name}";

const keys = ["mango", "papaya"];
const filter = ${kind.className}.from(keys, ${objectOf(options)});
await mkdir("public", { recursive: true });
await writeFile("public/blocklist.maybeset", filter.toChunks());`;
  const reading = options.seekable
    ? `import { openFilter } from "@maybeset/${kind.name}/remote";

  const list = await openFilter("blocklist.maybeset");
  document.body.append(await list.has("mango")); // true`
    : `import { readFilter } from "@maybeset/${kind.name}/reader";

  const response = await fetch("blocklist.maybeset");
  if (!response.ok) throw new Error(\`HTTP \${response.status}\`);
  const list = readFilter(await response.arrayBuffer());
  document.body.append(list.has("mango")); // true`;
  const page = `<!doctype html>
<script type="module">
  ${reading}
</script>`;
  return {
    ...(options.seekable && {
      requires:
        "This needs a host that answers HTTP range requests, and does not compress the file.",
    }),
    packages: ["vite"],
    files: [
      { name: "build.mjs", use: RUN, code: build },
      { name: "index.html", use: "serve it with npx vite", code: page },
    ],
  };
}

function postgresRecipe({ options: { errorRate } }: Choice): Recipe {
  const connecting = `import pg from "pg";

const connectionString = process.env.DATABASE_URL;
const pool = new pg.Pool({ connectionString });
// Without a listener, one dropped connection ends the program.
pool.on("error", (error) => console.error(error.message));
`;
  const setup = `import { setupSql } from "@maybeset/postgres";
${connecting}
await pool.query(
  "create table if not exists fruit (name text primary key)",
);
// This adds a trigger. In your own project, put it in a migration.
await pool.query(setupSql({ table: "fruit", column: "name" }));
await pool.end();`;
  const follow = `import { followTable } from "@maybeset/postgres";
${connecting}
const filter = followTable(pool, {
  table: "fruit",
  column: "name",
  errorRate: ${literalOf(errorRate)},
});
await filter.ready();
await pool.query(
  "insert into fruit values ('mango') on conflict do nothing",
);
console.log(await filter.has("mango")); // true
await filter.close();
await pool.end();`;
  return {
    requires:
      "This needs PostgreSQL 13 or later at DATABASE_URL, where it makes a table named fruit.",
    packages: ["pg"],
    files: [
      { name: "setup.mjs", use: "run it once with node", code: setup },
      { name: "filter.mjs", use: RUN, code: follow },
    ],
  };
}

export function recipeOf(choice: Choice, needs: Needs): Recipe {
  if (needs.postgres) return postgresRecipe(choice);
  if (needs.fixed) return listRecipe(choice);
  if (needs.shared) return sharedRecipe(choice);
  const code = programOf(choice.kind, choice.options);
  return { packages: [], files: [{ name: "filter.mjs", use: RUN, code }] };
}
