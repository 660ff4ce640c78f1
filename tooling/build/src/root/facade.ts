// Fills the root's dist/ for the `maybeset` package, which an install from a git URL gives.
// `workspace:` dependencies cannot be installed that way, so it holds a copy of each built package,
// and the copies import one another by relative path.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { entriesOf, inCommonJS } from "../manifest.js";
import { type Package, publicPackages, ROOT } from "../workspace.js";
import { inFacade } from "./manifests.js";

const SIBLING = /(?<=\b(?:from |import |import\(|require\()")@maybeset\/[^"]+/g;

const packages = publicPackages();

/** From "@maybeset/core/internal" to "./dist/core/dist/internal.js", and so on. */
const entries = new Map(
  packages.flatMap(({ packageJson }) =>
    entriesOf(packageJson).map(([subpath, file]) => [
      packageJson.name + subpath.slice(1),
      inFacade(packageJson.name, file),
    ]),
  ),
);

function linkSiblings(file: string): void {
  const isCommonJS = relative(ROOT, file).split(sep).includes("cjs");
  const code = readFileSync(file, "utf8").replace(SIBLING, (specifier) => {
    const entry = entries.get(specifier);
    // A comment or a message may show an import too.
    if (entry === undefined) return specifier;
    const target = join(ROOT, isCommonJS ? inCommonJS(entry) : entry);
    return `./${relative(dirname(file), target).replaceAll(sep, "/")}`;
  });
  writeFileSync(file, code);
}

function copy({ dir, packageJson }: Package): void {
  const { name, version, type, sideEffects, bin = {}, exports } = packageJson;
  const folder = join(ROOT, inFacade(name, "."));
  const built = readdirSync(join(dir, "dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && (exports || /\.(cjs|txt)$/.test(entry.name)))
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)));
  for (const file of [...Object.values(bin), ...built]) {
    cpSync(join(dir, file), join(folder, file));
    if (/\.(js|d\.ts)$/.test(file)) linkSiblings(join(folder, file));
  }
  // The command reads its version from here, and bundlers read `sideEffects`.
  writeFileSync(join(folder, "package.json"), JSON.stringify({ version, type, sideEffects }));
}

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
packages.forEach(copy);
