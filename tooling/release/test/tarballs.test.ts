import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { publicPackages, ROOT, withDependencies } from "@maybeset/build/workspace";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { packAll } from "../dist/pack.js";
import { installedIn, installProject } from "../dist/project.js";
import { MOST_PAGE_BYTES, pageBytes } from "./page.js";
import { scratchFolder } from "./scratch.js";
import { expectCommand, expectUsable } from "./usage.js";

/** These run anywhere, and so may bring nothing with them but these siblings. */
const SELF_CONTAINED = {
  "@maybeset/core": [],
  "@maybeset/standard": ["@maybeset/core"],
  "@maybeset/counting": ["@maybeset/core", "@maybeset/standard"],
  "@maybeset/scalable": ["@maybeset/core"],
  "@maybeset/measure": ["@maybeset/core"],
};

const folder = scratchFolder();
const tool = execa({ preferLocal: true, localDir: import.meta.dirname, cwd: folder });
let tarballs: Record<string, string>;
beforeAll(async () => {
  tarballs = await packAll(folder);
});

for (const { dir, packageJson } of publicPackages()) {
  const { name, version, bin, exports } = packageJson;

  describe(name, () => {
    const project = join(folder, name);
    const installed = join(project, "node_modules", name);
    beforeAll(() =>
      installProject(
        project,
        withDependencies(name).map((one) => tarballs[one]),
      ),
    );

    test("has its README, licence, types and source maps, and nothing stray", () => {
      const files = readdirSync(installed, { recursive: true }).filter((file) =>
        statSync(join(installed, file)).isFile(),
      );
      const built = readdirSync(join(dir, "src"), { recursive: true })
        .filter((source) => /(?<!\.d)\.ts$/.test(source))
        .flatMap((source) =>
          [".js", ".js.map", ".d.ts"].map((end) => join("dist", source.slice(0, -3) + end)),
        );
      const expected = [
        "LICENSE",
        "README.md",
        "package.json",
        ...Object.values(bin ?? {}),
        ...built,
      ];
      expect(files.sort()).toEqual(expected.sort());

      const read = (...path) => readFileSync(join(...path), "utf8");
      expect(read(installed, "LICENSE")).toBe(read(ROOT, "LICENSE"));
      expect(read(installed, "README.md")).toContain(name);
      // src/ is not packed, so a map is of use only if it holds the source.
      for (const map of files.filter((file) => file.endsWith(".map"))) {
        expect(JSON.parse(read(installed, map)).sourcesContent).toEqual([expect.any(String)]);
      }
    });

    test("passes publint and attw", async () => {
      await tool`publint --strict ${tarballs[name]}`;
      // A command has no entry point for types to resolve to.
      if (exports) await tool`attw --profile esm-only --no-definitely-typed ${tarballs[name]}`;
    });

    if (name in SELF_CONTAINED) {
      test("brings no outside package", async () => {
        expect(await installedIn(project)).toEqual([name, ...SELF_CONTAINED[name]].sort());
      });
    }
    if (exports)
      test("works through import, require and TypeScript", () => expectUsable(project, name));
    if (name === "@maybeset/standard") {
      test("keeps a page with only BloomFilter within its size", async () => {
        expect(await pageBytes(project, name)).toBeLessThanOrEqual(MOST_PAGE_BYTES);
      });
    }
    if (bin) test("gives the command", () => expectCommand(project, version));
  });
}
