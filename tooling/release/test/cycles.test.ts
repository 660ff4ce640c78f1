import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratchFolder } from "./scratch.js";

const folder = scratchFolder();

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
