// Builds the `maybeset` package that an install from a git URL gives. `workspace:` dependencies
// cannot be installed that way, so all public packages are compiled into the root's dist/, where
// they import each other by relative path.
//
// This is plain JavaScript because it runs before anything is built, with only the root's
// dependencies installed.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// pnpm runs `prepare` on every install in the workspace, which has no use for the facade. When it
// installs from a git URL it runs `prepack` as well.
const { npm_lifecycle_event: script, npm_execpath: manager = "" } = process.env;
if (script === "prepare" && basename(manager).startsWith("pnpm")) process.exit();

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const readJSON = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

if (!existsSync(join(root, "node_modules"))) {
  console.error(
    "maybeset cannot be built here, since npm has not installed its compiler. That happens with " +
      "`npm install --global GIT_URL`: run `npm pack GIT_URL`, and install the tarball instead.",
  );
  process.exit(1);
}

const facade = readJSON(root, "package.json");
const packages = Object.values({ ...facade.exports, ...facade.bin }).map((entry) => {
  const [, folder] = entry.match(/dist\/(.+)\/src\//);
  return { folder, ...readJSON(root, folder, "package.json") };
});

/** From "@maybeset/core/internal" to "packages/core/src/internal.js", and so on. */
const entries = new Map(
  packages.flatMap(({ folder, name, exports = {} }) =>
    Object.entries(exports).map(([subpath, file]) => [
      name + subpath.slice(1),
      join(folder, file.replace("dist", "src")),
    ]),
  ),
);

function compile() {
  const config = join(dist, "tsconfig.json");
  const paths = Object.fromEntries([...entries].map(([name, file]) => [name, [join(root, file)]]));
  writeFileSync(
    config,
    JSON.stringify({
      extends: "../tsconfig.base.json",
      compilerOptions: { types: ["node"], rootDir: "..", outDir: ".", paths },
      include: packages.map(({ folder }) => `../${folder}/src`),
      exclude: [],
    }),
  );
  const typescript = dirname(fileURLToPath(import.meta.resolve("typescript/package.json")));
  const tsc = join(typescript, readJSON(typescript, "package.json").bin.tsc);
  execFileSync(process.execPath, [tsc, "--project", config], { stdio: ["ignore", 2, 2] });
  rmSync(config);
}

function linkImports(file) {
  const code = readFileSync(file, "utf8").replace(
    /(?<=\b(?:from |import |import\(|require\()")@maybeset\/[^"]+/g,
    (name) => relative(dirname(file), join(dist, entries.get(name))).replaceAll(sep, "/"),
  );
  writeFileSync(file, code);
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
compile();
for (const file of readdirSync(dist, { recursive: true })) {
  if (/\.(js|d\.ts)$/.test(file)) linkImports(join(dist, file));
}
// The command reads its version from here, and bundlers read `sideEffects`.
for (const { folder, version, type, sideEffects } of packages) {
  writeFileSync(join(dist, folder, "package.json"), JSON.stringify({ version, type, sideEffects }));
}
