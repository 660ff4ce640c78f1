// A small job for each entry point of the public libraries.

import { entriesOf, publicPackages } from "@maybeset/build/workspace";

/** Such as "core" and "static/reader". */
export const ENTRIES = publicPackages()
  .flatMap(({ packageJson }) =>
    entriesOf(packageJson).map(([subpath]) => packageJson.name.split("/")[1] + subpath.slice(1)),
  )
  // These are for maybeset's own packages, whose jobs use them.
  .filter((entry) => !/\/internal$|^core\/guard$/.test(entry));

/** For every package that is not in USES. */
const VARIANT = {
  use: `
    const keys = ["apple", "小狗", 7, Uint8Array.of(255)];
    const filter = lib.kind.from(keys, { errorRate: 1e-9, windowMs: 3_600_000 });
    const copies = [
      lib.kind.Filter.fromBytes(filter.toBytes()),
      lib.kind.Filter.fromJSON(JSON.stringify(filter)),
      await lib.kind.Filter.fromChunks(filter.toChunks()),
    ];
    return copies.every((copy) => copy.hasBatch([...keys, "pear"]).join("") === "11110");`,
  misuse: "filter.has({});",
};

const reader = (variant) => ({
  use: `
    const saved = variant.kind.from(["apple"], { errorRate: 1e-9 }).toBytes();
    const filter = lib.readFilter(saved);
    return filter.has("apple") && !filter.has("pear");`,
  misuse: "filter.has({});",
  imports: { variant },
});

/**
 * `use` is the body of an async function that returns true, in what is both JavaScript and strict
 * TypeScript. It has the entry as `lib`. `misuse` is a line that the types must refuse.
 */
const USES = {
  core: {
    use: `
      const words = lib.hash128("小狗");
      return lib.planLayout({ capacity: 1000, errorRate: 0.01 }).hashes > 1 && words.length === 4;`,
    misuse: 'lib.planLayout({ capacity: "1000", errorRate: 0.01 });',
  },
  "standard/reader": reader("standard"),
  "static/reader": reader("static"),
  "static/remote": {
    use: `
      const saved = variant.StaticFilter.from(["apple"], { errorRate: 1e-9, seekable: true }).toBytes();
      // Jest's jsdom has no Response, so this has only the parts of one that are read.
      const fetch = async (_url = "", init = {}) => {
        const [, first, last] = Object(init).headers.Range.split(/[=-]/).map(Number);
        const chunks = [saved.slice(first, last + 1)];
        const reader = { read: async () => ({ value: chunks.pop() }), cancel: async () => {} };
        return Object({ status: 206, headers: new Map(), body: { getReader: () => reader } });
      };
      const filter = await lib.openFilter("list.maybeset", { fetch });
      return (await filter.has("apple")) && !(await filter.has("pear"));`,
    misuse: "filter.has({});",
    imports: { variant: "static" },
  },
  variants: {
    use: `
      const kinds = await lib.loadKinds();
      const filters = kinds.map((kind) => kind.from(["a"], { errorRate: 1e-9, windowMs: 3_600_000 }));
      return filters.every((filter, i) => filter.has("a") && filter.variant === lib.VARIANTS[i]);`,
    misuse: "kinds[0].from([{}], { errorRate: 0.1 });",
  },
  measure: {
    use: 'return new lib.KeySample(["a", "b", "a"]).distinct === 2;',
    misuse: "new lib.KeySample([{}]);",
  },
  files: {
    use: `
      const path = \`\${Math.random()}.bloom\`;
      const Filter = await lib.filterClass("standard");
      await lib.saveFilter(path, new Filter({ capacity: 9, errorRate: 1e-6 }));
      await lib.updateFilter(path, (filter) => filter.add("apple"), { variant: "standard" });
      const filter = await lib.loadFilter(path);
      const List = await lib.filterClass("static");
      await lib.saveFilter(\`\${path}.list\`, List.from(["apple"], { errorRate: 1e-9, seekable: true }));
      const list = await lib.openFilter(\`\${path}.list\`);
      const answers = await list.hasBatch(["apple", "pear"]);
      await list.close();
      return filter.has("apple") && !filter.has("pear") && answers.join("") === "10";`,
    misuse: 'lib.loadFilter(path, { variant: "quotient" });',
    needsNode: true,
  },
  redis: {
    use: `
      const client = redis.connect();
      const options = { capacity: 100, errorRate: 1e-6 };
      const filter = new lib.RedisBloomFilter(client, \`\${Math.random()}\`, options);
      await filter.rebuild(() => ["apple"]);
      const answers = await filter.hasBatch(["apple", "pear"]);
      await client.quit();
      return answers.join("") === "10";`,
    misuse: 'new lib.RedisBloomFilter({}, "users", options);',
    imports: { redis: `${import.meta.dirname}/connect.cjs` },
    needsNode: true,
  },
  postgres: {
    use: `
      const pool = clients.pool();
      const options = { table: \`t\${Math.random()}\`.replace(".", ""), column: "id" };
      await pool.query(\`create table \${options.table} (id int); \${lib.setupSql(options)}\`);
      const rows = lib.followTable(pool, { ...options, timeoutMs: 60_000 });
      await rows.ready();
      await pool.query(\`insert into \${options.table} values (1)\`);
      const answers = await rows.hasBatch([1, 2]);
      await rows.close();
      await pool.end();
      return answers.join("") === "10";`,
    misuse: "lib.followTable({}, options);",
    imports: { clients: `${import.meta.dirname}/connect.cjs` },
    needsNode: true,
  },
  guard: {
    use: `
      const guard = lib.createGuard({
        filter: lib.singleProcessFilter({ capacity: 100, errorRate: 1e-6 }),
        keys: () => ["a"],
        auditRate: 0,
        load: (id) => id,
      });
      await guard.ready();
      const [a, b] = await guard.getMany(["a", "b"]);
      await guard.close();
      return a === "a" && b === undefined;`,
    misuse: "guard.get({});",
    needsNode: true,
  },
};

export function useOf(entry: string) {
  const { imports, ...use } = USES[entry] ?? VARIANT;
  return { ...use, imports: { lib: entry, ...imports } };
}
