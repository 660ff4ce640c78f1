// The `maybeset` package, made of what is built. installs.long.test.ts gets it from a git URL.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFields } from "@maybeset/build/manifests";
import { ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";
import { beforeAll, test } from "vitest";
import { installProject } from "../../dist/project.js";
import { scratchFolder } from "../scratch.js";
import { expectCommand } from "./command.js";
import { COMMONJS, expectToRun, expectTraced, expectTypes, withServers } from "./consumers.js";
import { writePrograms } from "./programs.js";
import { ENTRIES } from "./uses.js";

const folder = scratchFolder();
const project = join(folder, "project");

withServers();
beforeAll(async () => {
  await execa({ cwd: ROOT })`${process.execPath} tooling/build/dist/root/facade.js`;
  const facade = join(folder, "maybeset");
  cpSync(join(ROOT, "dist"), join(facade, "dist"), { recursive: true });
  const manifest = { ...readFields("package.json"), scripts: {} };
  writeFileSync(join(facade, "package.json"), JSON.stringify(manifest));
  await installProject(project, ["--install-links", facade]);
  writePrograms(project, "maybeset", ENTRIES);
});

test("every library works by import", () => expectToRun(project, ["all.mjs"]));
test("every library works as CommonJS", () => expectToRun(project, [COMMONJS, "all.cjs"]));
test("every library works when traced", () => expectTraced(project, "all.cjs"));
test("every library works in TypeScript", () => expectTypes(project, "node16"));
test("the command works", () => expectCommand(project));
