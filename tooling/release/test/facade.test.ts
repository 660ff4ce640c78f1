import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publicPackages, ROOT } from "@maybeset/build/workspace";
import { beforeAll, describe, expect, test } from "vitest";
import { installProject } from "../dist/project.js";
import { snapshot } from "../dist/snapshot.js";
import { MOST_PAGE_BYTES, pageBytes } from "./page.js";
import { scratchFolder } from "./scratch.js";
import { expectCommand, expectUsable } from "./usage.js";

const facade = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const packages = publicPackages();
const folder = scratchFolder();

describe("the root package.json", () => {
  test("exports every public library", () => {
    const entries = packages
      .filter(({ packageJson }) => packageJson.exports)
      .map(({ packageJson, relativeDir }) => [
        packageJson.name.replace("@maybeset", "."),
        `./dist/${relativeDir}/src/index.js`,
      ]);
    expect(facade.exports).toEqual(Object.fromEntries(entries));
  });

  test("has the outside dependencies of the public packages, and no others", () => {
    const specs = (dependencies = {}) => Object.entries(dependencies).map((pair) => pair.join("@"));
    const needed = packages
      .flatMap(({ packageJson }) => specs(packageJson.dependencies))
      .filter((spec) => !spec.startsWith("@maybeset/"));
    expect(new Set(specs(facade.dependencies))).toEqual(new Set(needed));
  });

  test("pins every version, since npm does not read pnpm's lockfile", () => {
    for (const version of Object.values({ ...facade.dependencies, ...facade.devDependencies })) {
      expect(version).toMatch(/^\d+\.\d+\.\d+$/);
    }
  });
});

describe("an install from a git URL", () => {
  const project = join(folder, "project");
  beforeAll(async () => {
    const repository = await snapshot(join(folder, "maybeset.git"));
    await installProject(project, [`git+${pathToFileURL(repository)}`]);
  }, 600_000);

  test.each(Object.keys(facade.exports).map((subpath) => subpath.replace(".", "maybeset")))(
    "gives %s through import, require and TypeScript",
    (specifier) => expectUsable(project, specifier),
  );

  test("gives the command", () => expectCommand(project, packages[0].packageJson.version));

  test("keeps a page with only BloomFilter within its size", async () => {
    expect(await pageBytes(project, "maybeset/standard")).toBeLessThanOrEqual(MOST_PAGE_BYTES);
  });
});
