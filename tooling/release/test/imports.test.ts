import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allPackages, publicPackages, ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";
import { expect, test } from "vitest";
import { tokensOf } from "../dist/docs/pages.js";
import { scratchFolder } from "./scratch.js";

const folder = scratchFolder();

const table = tokensOf(readFileSync(join(ROOT, "docs/architecture.md"), "utf8")).findLast(
  ({ type }) => type === "table",
);
const RULES = table.rows.map((cells) => {
  const [[name], , imports] = cells.map(({ text }) => text.match(/[a-z]+/g) ?? []);
  const [node, libraries] = cells.slice(3).map(({ text }) => text === "yes");
  return { name, imports: imports.sort(), node, libraries };
});

/** What the files in a folder import, whether by `import`, `import()` or `export from`. */
function importsIn(dir: string): string[] {
  const statement = /(?:^(?:import|export|\})[^"`=(\n]*\bfrom |^import |\bimport\()"([^"]+)"/gm;
  return readdirSync(dir, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(join(dir, file), "utf8").matchAll(statement)])
    .map(([, specifier]) => specifier);
}

test("the table of imports has every published package", () => {
  const names = publicPackages().map(({ packageJson }) => packageJson.name.split("/")[1]);
  expect(RULES.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test.each(RULES)("$name imports what the table says", (rule) => {
  const { dir } = allPackages().find((one) => one.packageJson.name === `@maybeset/${rule.name}`);
  const all = importsIn(join(dir, "src"));
  const own = all.flatMap((specifier) => /^@maybeset\/([a-z]+)/.exec(specifier)?.[1] ?? []);
  expect({
    name: rule.name,
    imports: [...new Set(own)].sort(),
    node: all.some((specifier) => specifier.startsWith("node:")),
    libraries: all.some((specifier) => !/^(\.|node:|@maybeset\/)/.test(specifier)),
  }).toEqual(rule);
});

test.each([
  ["client", /\/(bloom|replicated)\//],
  ["bloom", /\/replicated\//],
  ["replicated", /\/bloom\//],
])("in the Redis package, %s does not import a filter beside it", (name, other) => {
  const all = importsIn(join(ROOT, "packages/redis/src", name));
  expect(all).not.toEqual([]);
  expect(all.filter((specifier) => other.test(specifier))).toEqual([]);
});

// The rule is not in biome.json, since with it every run of Biome reads the whole project first.
const lint = (cwd: string) =>
  execa({ cwd, preferLocal: true, localDir: ROOT, all: true, reject: false })`biome lint
    --only=suspicious/noImportCycles --error-on-warnings --colors=off`;

test("no files import one another in a cycle", async () => {
  const { failed, all } = await lint(ROOT);
  expect(failed, all).toBe(false);
});

test("a cycle would be found", async () => {
  writeFileSync(join(folder, "a.ts"), 'import "./b.js";');
  writeFileSync(join(folder, "b.ts"), 'import "./a.js";');
  expect(await lint(folder)).toMatchObject({ failed: true, all: expect.stringContaining("cycle") });
});
