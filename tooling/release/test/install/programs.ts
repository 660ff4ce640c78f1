// Writes the jobs of uses.ts into a project, as ES modules, CommonJS and TypeScript.

import { writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { useOf } from "./uses.js";

const importLine = (name, from) => `import * as ${name} from ${JSON.stringify(from)};`;
const requireLine = (name, from) => `const ${name} = require(${JSON.stringify(from)});`;

export const fileOf = (entry: string) => entry.replace("/", "-");

/**
 * For each entry, NAME.mjs, NAME.cjs, NAME.mts, NAME.cts and NAME.ts export its job as `use`. Then
 * all.mjs and all.cjs print the results of all, and a test for Jest checks them. `scope` is
 * "@maybeset" or "maybeset".
 */
export function writePrograms(project: string, scope: string, entries: string[]) {
  const write = (file, ...lines) => writeFileSync(join(project, file), lines.join("\n"));
  for (const entry of entries) {
    const { use, misuse, imports } = useOf(entry);
    const head = (line) =>
      Object.entries(imports)
        .map(([name, from]) => line(name, isAbsolute(from) ? from : `${scope}/${from}`))
        .join("\n");
    const file = fileOf(entry);
    write(`${file}.mjs`, head(importLine), `export async function use() {${use}}`);
    write(`${file}.cjs`, head(requireLine), `exports.use = async () => {${use}};`);
    const refused = `function refused() {\n// @ts-expect-error\n${misuse}\n}`;
    const typed = `export async function use(): Promise<boolean> {${refused}${use}}`;
    for (const type of ["ts", "mts", "cts"])
      write(`${file}-typed.${type}`, head(importLine), typed);
  }

  const loads = (line, ending, some = entries) =>
    some.map((entry, i) => line(`job${i}`, `./${fileOf(entry)}${ending}`));
  const results = entries.map((entry, i) => `"${entry}": await job${i}.use()`);
  const print = `(async () => console.log(JSON.stringify({ ${results} })))();`;
  write("all.mjs", ...loads(importLine, ".mjs"), print);
  write("all.cjs", ...loads(requireLine, ".cjs"), print);

  const tests = (some) =>
    some.map(
      (entry, i) => `test("${entry}", () => expect(job${i}.use()).resolves.toBe(true), 60000);`,
    );
  const portable = entries.filter((entry) => !useOf(entry).needsNode);
  const jsdom = "/** @jest-environment jsdom */";
  write("node.test.js", ...loads(requireLine, ".cjs"), ...tests(entries));
  write("jsdom.test.js", jsdom, ...loads(requireLine, ".cjs", portable), ...tests(portable));
  write("typed.test.ts", ...loads(importLine, "-typed"), ...tests(entries));
}
