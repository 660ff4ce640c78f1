// What a user does with an installed package, whether it came as a tarball or from a git URL.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";
import { expect } from "vitest";

const filterUse = (name: string) => `
  const filter = new lib.${name}({ capacity: 100, errorRate: 1e-6 });
  filter.add("apple");
  const copy = lib.${name}.fromBytes(filter.toBytes());
  console.log(copy.has("apple") && !copy.has("pear"));`;

/**
 * For each library, code that is both JavaScript and strict TypeScript and prints "true", and a
 * misuse that its types must refuse.
 */
export const USES = {
  core: {
    use: "console.log(lib.planLayout({ capacity: 1000, errorRate: 0.01 }).hashes > 1);",
    misuse: 'lib.planLayout({ capacity: "1000", errorRate: 0.01 });',
  },
  standard: { use: filterUse("BloomFilter"), misuse: "filter.add({});" },
  counting: { use: filterUse("CountingBloomFilter"), misuse: "filter.toBloomFilter().add({});" },
  scalable: { use: filterUse("ScalableBloomFilter"), misuse: "filter.add({});" },
  measure: {
    use: 'console.log(new lib.KeySample(["a", "b", "a"]).distinct === 2);',
    misuse: "new lib.KeySample([{}]);",
  },
  files: {
    use: `
      lib.filterClass("standard")
        .then((Filter) => lib.saveFilter("a.bloom", new Filter({ capacity: 9, errorRate: 0.1 })))
        .then(() => lib.loadFilter("a.bloom", { variant: "standard" }))
        .then((filter) => console.log(filter.capacity === 9));`,
    misuse: 'lib.loadFilter("a.bloom", { variant: "cuckoo" });',
    platforms: ["node"],
  },
  redis: {
    use: 'console.log(typeof lib.RedisBloomFilter.prototype.rebuild === "function");',
    misuse: 'new lib.RedisBloomFilter({}, "users", { capacity: 9, errorRate: 0.1 });',
    platforms: ["node"],
  },
  guard: {
    use: `
      const guard = lib.createGuard({
        filter: lib.singleProcessFilter({ capacity: 100, errorRate: 1e-6 }),
        keys: () => ["a"],
        auditRate: 0,
        load: (id) => id,
      });
      guard.ready()
        .then(() => guard.getMany(["a", "b"]))
        .then(([a, b]) => console.log(a === "a" && b === undefined))
        .then(() => guard.close());`,
    misuse: "guard.get({});",
    platforms: ["node"],
  },
};

/** A project for browsers has no Node types, and one for Node has no DOM. */
const PLATFORMS = {
  node: {
    module: "nodenext",
    lib: ["es2022"],
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
  },
  browser: { module: "preserve", lib: ["es2022", "dom"], types: [] },
};

/** Uses a library of a project through `import`, `require` and strict TypeScript. */
export async function expectUsable(project: string, specifier: string) {
  const name = specifier.split("/").at(-1);
  expect(USES, "every public library needs an entry in USES").toHaveProperty(name);
  const { use, misuse, platforms = Object.keys(PLATFORMS) } = USES[name];
  const run = execa({ cwd: project });
  const write = (file, text) => writeFileSync(join(project, file), text);

  const imported = `import * as lib from "${specifier}";\n${use}`;
  write(`${name}.mjs`, imported);
  write(`${name}.cjs`, `const lib = require("${specifier}");\n${use}`);
  for (const file of [`${name}.mjs`, `${name}.cjs`]) {
    expect(await run`${process.execPath} ${file}`).toMatchObject({ stdout: "true", stderr: "" });
  }

  write(`${name}.ts`, `${imported}\n// @ts-expect-error\n${misuse}`);
  for (const platform of platforms) {
    const compilerOptions = {
      ...PLATFORMS[platform],
      target: "es2022",
      strict: true,
      skipLibCheck: false,
      noEmit: true,
    };
    write(`${name}.json`, JSON.stringify({ compilerOptions, files: [`${name}.ts`] }));
    await run`${join(ROOT, "node_modules/.bin/tsc")} --project ${name}.json`;
  }
}

/** Runs each subcommand, since each loads its own code and dependencies. */
export async function expectCommand(project: string, version: string) {
  const maybeset = async (args: string, input = "") => {
    const bin = join(project, "node_modules/.bin/maybeset");
    return (await execa(bin, args.split(" "), { cwd: project, input })).stdout;
  };
  expect(await maybeset("--version")).toBe(version);
  expect(await maybeset("dedupe", "a\nb\na\n")).toBe("a\nb");
  expect(await maybeset("dedupe --state seen.bloom", "a\n")).toBe("a");
  expect(await maybeset("dedupe --state seen.bloom", "a\nb\n")).toBe("b");

  await maybeset("build --variant counting --capacity 9 -o one.bloom", "a\nb\n");
  await maybeset("add one.bloom", "c\n");
  await maybeset("delete one.bloom", "a\n");
  await maybeset("merge one.bloom one.bloom -o two.bloom");
  expect(await maybeset("check two.bloom", "a\nb\nc\n")).toBe("b\nc");
  expect(await maybeset("info two.bloom")).toMatch(/counting/i);
  expect(await maybeset("plan --capacity 1M")).toMatch(/scalable/i);
  expect(await maybeset("measure -", "a\nb\nc\n")).toMatch(/scalable/i);
}
