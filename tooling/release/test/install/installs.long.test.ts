// The README's commands on each npm, and the tools that the workspace itself does not install.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { publicPackages, ROOT, withDependencies } from "@maybeset/build/workspace";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { pages } from "../../dist/docs/pages.js";
import { runSteps } from "../../dist/docs/run-sample.js";
import { runsOf } from "../../dist/docs/samples.js";
import { linkPackages } from "../../dist/docs/sandbox.js";
import { packAll } from "../../dist/pack.js";
import { installProject } from "../../dist/project.js";
import { snapshot } from "../../dist/snapshot.js";
import { scratchFolder } from "../scratch.js";
import { expectCommand } from "./command.js";
import { COMMONJS, expectJest, expectToRun, expectTypes, withServers } from "./consumers.js";
import { MOST_PAGE_BYTES, pageBytes } from "./page.js";
import { writePrograms } from "./programs.js";
import { ENTRIES } from "./uses.js";

const folder = scratchFolder();
const repository = join(folder, "maybeset.git");
const readme = readFileSync(join(ROOT, "README.md"), "utf8");
const [FROM_TARBALLS, FROM_GIT] = [
  ...readme.split("\n## Install\n")[1].matchAll(/```sh\n(.*?)```/gs),
].map(([, commands]) => commands);

withServers();
beforeAll(() => snapshot(repository));

describe.each([
  ["10", "20.19.0"],
  ["11", "22.24.0"],
  ["12", "24.24.0"],
])("npm %s on Node %s", (npm, node) => {
  const home = join(folder, `npm-${npm}`);
  const clone = join(home, "maybeset");
  beforeAll(async () => {
    await installProject(join(home, "tools"), [`npm@${npm}`, `node@${node}`]);
    await execa`git clone ${repository} ${clone}`;
  });

  /** Types the commands into a new project, with none of the settings of the npm that runs this. */
  async function follow(commands: string, name: string, scope: string) {
    const cwd = join(home, name);
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    const env = {
      ...Object.fromEntries(
        Object.keys(process.env)
          .filter((key) => /^npm_/.test(key))
          .map((key) => [key]),
      ),
      PATH: [join(home, "tools/node_modules/.bin"), process.env.PATH].join(delimiter),
    };
    const script = `${commands.replaceAll("/path/to/maybeset", clone)}npm ci; npm --version`;
    const { stdout } = await execa({ cwd, env })`bash -e -c ${script}`;
    expect(stdout.split("\n").at(-1)).toMatch(new RegExp(`^${npm}\\.`));
    writePrograms(cwd, scope, ENTRIES);
    await expectToRun(cwd, ["all.mjs"]);
    await expectToRun(cwd, [COMMONJS, "all.cjs"]);
    await expectCommand(cwd);
    return cwd;
  }

  test("installs the tarballs", () => follow(FROM_TARBALLS, "tarballs", "@maybeset"));

  test("installs from a git URL", async () => {
    const project = await follow(FROM_GIT, "git", "maybeset");
    expect(await pageBytes(project, "maybeset/standard")).toBeLessThanOrEqual(MOST_PAGE_BYTES);
  });
});

describe("the tarballs", () => {
  let tarballs: Record<string, string>;
  beforeAll(async () => {
    tarballs = await packAll(folder);
  });

  test.each(publicPackages().map(({ packageJson }) => packageJson))(
    "give $name with only what it depends on",
    async ({ name, bin }) => {
      const needed = withDependencies(name).map((one) => tarballs[one]);
      const project = await installProject(join(folder, name), needed);
      if (bin) return expectCommand(project);
      const entries = ENTRIES.filter((entry) => entry.split("/")[0] === name.split("/")[1]);
      writePrograms(project, "@maybeset", entries);
      await expectToRun(project, ["all.mjs"], entries);
      await expectToRun(project, [COMMONJS, "all.cjs"], entries);
    },
  );

  test.each(["29", "30"])("work in Jest %s with ts-jest, and in TypeScript 5", async (jest) => {
    const project = await installProject(join(folder, `jest-${jest}`), [
      ...Object.values(tarballs),
      ...["jest", "jest-environment-jsdom", "@types/jest"].map((name) => `${name}@${jest}`),
      "ts-jest@29",
      "typescript@5",
    ]);
    writePrograms(project, "@maybeset", ENTRIES);
    for (const mode of ["commonjs", "node16", "nodenext"]) await expectTypes(project, mode);
    const compilerOptions = { module: "commonjs", target: "es2021", strict: true };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    await expectJest(project, "--preset=ts-jest");
  });

  test("run every sample in the docs", async () => {
    const project = await installProject(join(folder, "samples"), Object.values(tarballs));
    // This adds only what is missing, such as Redis clients.
    linkPackages(project);
    for (const page of pages()) {
      for (const steps of runsOf(page, readFileSync(join(ROOT, page), "utf8"))) {
        await runSteps(steps, project);
      }
    }
  });
});
