// The README's install: all the tarballs in one project.

import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, relative } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publicPackages, ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { packAll } from "../../dist/pack.js";
import { installProject } from "../../dist/project.js";
import { scratchFolder } from "../scratch.js";
import { expectCommand } from "./command.js";
import {
  COMMONJS,
  expectBundle,
  expectJest,
  expectToRun,
  expectTraced,
  expectTypes,
  MODULE_MODES,
  withServers,
} from "./consumers.js";
import { MOST_PAGE_BYTES, pageBytes } from "./page.js";
import { writePrograms } from "./programs.js";
import { ENTRIES, useOf } from "./uses.js";

const IMPORTED =
  /(?:^(?:import|export)\b[^"\n]*\bfrom |^import |\bimport\(|\brequire\()"((?:@[\w-]+\/)?\w[^"/]*)/gm;

const folder = scratchFolder();
const project = join(folder, "project");
const read = (...path) => readFileSync(join(...path), "utf8");
let tarballs: Record<string, string>;

withServers();
beforeAll(async () => {
  tarballs = await packAll(folder);
  await installProject(project, Object.values(tarballs));
  writePrograms(project, "@maybeset", ENTRIES);
});

describe.each(publicPackages())("$packageJson.name", ({ packageJson }) => {
  const { name, exports, dependencies, peerDependencies } = packageJson;
  const installed = join(project, "node_modules", name);
  const files = () =>
    readdirSync(installed, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(installed, join(entry.parentPath, entry.name)))
      .filter((file) => !file.startsWith("node_modules"));

  test("has its README, licence and source maps, and nothing stray", () => {
    const built =
      /^(bin\.cjs|dist\/.*\.(c?js|js\.map|d\.ts)|dist\/(cjs\/)?(package\.json|LICENSES\.txt))$/;
    const others = files().filter((file) => !built.test(file));
    expect(others.sort()).toEqual(["LICENSE", "README.md", "package.json"]);
    expect(read(installed, "LICENSE")).toBe(read(ROOT, "LICENSE"));
    expect(read(installed, "README.md")).toContain(name);
    // src/ is not packed, so a map is of use only if it holds the source.
    for (const map of files().filter((file) => file.endsWith(".map"))) {
      expect(JSON.parse(read(installed, map)).sourcesContent).toEqual([expect.any(String)]);
    }
  });

  test("imports only what it depends on, so that it can be installed alone", () => {
    const imported = files()
      .filter((file) => /\.(c?js|d\.ts)$/.test(file))
      .flatMap((file) => [...read(installed, file).matchAll(IMPORTED)].map(([, found]) => found))
      .filter((found) => !isBuiltin(found));
    const declared = Object.keys({ ...dependencies, ...peerDependencies });
    expect([...new Set(imported)].sort()).toEqual(declared.sort());
  });

  if (exports && !useOf(name.split("/")[1]).needsNode) {
    test("brings no outside package", () => {
      expect(Object.keys(dependencies ?? {}).filter((one) => !/^@maybeset\//.test(one))).toEqual(
        [],
      );
    });
  }

  test("passes publint", async () => {
    const { messages } = await publint({ pkgDir: installed, pack: false, level: "warning" });
    expect(messages).toEqual([]);
  });

  // A command has no entry point for types to resolve to.
  if (exports) {
    test("passes attw in every mode", async () => {
      const result = await checkPackage(createPackageFromTarballData(readFileSync(tarballs[name])));
      expect(result).toMatchObject({ types: { kind: "included" }, problems: [] });
    });
  }
});

describe("every library works", () => {
  test("by import", () => expectToRun(project, ["all.mjs"]));
  test("by require", () => expectToRun(project, ["all.cjs"]));
  test("as CommonJS", () => expectToRun(project, [COMMONJS, "all.cjs"]));
  test("in Jest, with and without jsdom", () => expectJest(project, ".test.js"));

  test.each(Object.keys(MODULE_MODES))("in TypeScript, for %s", (mode) =>
    expectTypes(project, mode),
  );

  test.each([
    ["all.mjs", "esm"],
    ["all.mjs", "cjs"],
    ["all.cjs", "cjs"],
  ])("when esbuild bundles %s as %s", (entry, format) => expectBundle(project, entry, format));

  test.each(["all.mjs", "all.cjs"])("when @vercel/nft traces %s", (entry) =>
    expectTraced(project, entry),
  );
});

test("import and require give the same classes", async () => {
  const input = `import("@maybeset/core").then(({ FormatError }) =>
    console.log("" + (FormatError === require("@maybeset/core").FormatError)))`;
  expect((await execa({ cwd: project, input })`${process.execPath}`).stdout).toBe("true");
});

test("filters of both builds work together", async () => {
  copyFileSync(join(import.meta.dirname, "both-builds.mjs"), join(project, "both-builds.mjs"));
  const { stdout } = await execa({ cwd: project })`${process.execPath} ${COMMONJS} both-builds.mjs`;
  expect(Number(stdout)).toBeGreaterThan(2);
});

test("a page with only BloomFilter stays within its size", async () => {
  expect(await pageBytes(project, "@maybeset/standard")).toBeLessThanOrEqual(MOST_PAGE_BYTES);
});

test("the command works", () => expectCommand(project));
