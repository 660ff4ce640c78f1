// What the manifests repeat of one another, derived from each public package's name, entry points
// and dependencies.

import { readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { type Conditions, entriesOf, inCommonJS, readManifest } from "../manifest.js";
import { type Package, publicPackages, ROOT } from "../workspace.js";

type Fields = Record<string, unknown>;

/**
 * Node's `require` (by `module-sync`) and bundlers (by `module`) get the ES modules, so that a
 * program has one copy of each class however it is loaded. CommonJS is for all that cannot.
 */
function conditionsOf(file: string): Conditions {
  return { "module-sync": file, module: file, require: inCommonJS(file), default: file };
}

const typesOf = (file: string): string => inCommonJS(file).replace(/\.js$/, ".d.ts");

/** `main`, `types` and `typesVersions` are for tools that do not read `exports`. */
function entryFields(entries: [subpath: string, file: string][]): Fields {
  const main = entries.find(([subpath]) => subpath === ".")?.[1];
  const subpaths = entries
    .filter(([subpath]) => subpath !== ".")
    .map(([subpath, file]) => [subpath.slice("./".length), [typesOf(file)]]);
  return {
    exports: Object.fromEntries(entries.map(([subpath, file]) => [subpath, conditionsOf(file)])),
    main: main && inCommonJS(main),
    types: main && typesOf(main),
    typesVersions: subpaths.length > 0 ? { "*": Object.fromEntries(subpaths) } : undefined,
  };
}

function packageFields({ packageJson, relativeDir }: Package): Fields {
  const { repository } = readManifest(ROOT);
  return {
    repository: repository && { ...repository, directory: relativeDir.replaceAll(sep, "/") },
    ...(packageJson.exports && entryFields(entriesOf(packageJson))),
    scripts: { ...packageJson.scripts, build: "node ../../tooling/build/dist/main.js" },
  };
}

/** Where the facade has a package's file. */
export function inFacade(name: string, file: string): string {
  return `./${posix.join(name.replace("@maybeset", "dist"), file)}`;
}

function facadeFields(packages: Package[]): Fields {
  const manifests = packages.map(({ packageJson }) => packageJson);
  const entries = manifests.flatMap((manifest) =>
    entriesOf(manifest).map(([subpath, file]): [string, string] => [
      manifest.name.replace("@maybeset", ".") + subpath.slice(1),
      inFacade(manifest.name, file),
    ]),
  );
  const commands = manifests.flatMap(({ name, bin = {} }) =>
    Object.entries(bin).map(([command, file]) => [command, posix.normalize(inFacade(name, file))]),
  );
  const outside = manifests
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith("@maybeset/"));
  return {
    ...entryFields(entries.filter(([subpath]) => !subpath.endsWith("/internal"))),
    bin: Object.fromEntries(commands),
    dependencies: Object.fromEntries(outside.sort()),
  };
}

/** The derived fields of each JSON file, by its path from the root. */
export function derivedFields(): Record<string, Fields> {
  const packages = publicPackages().sort((a, b) =>
    a.packageJson.name.localeCompare(b.packageJson.name),
  );
  return {
    ...Object.fromEntries(
      packages.map((one) => [join(one.relativeDir, "package.json"), packageFields(one)]),
    ),
    "package.json": facadeFields(packages),
    // By name, because a pattern would take in the private packages, which have no version.
    ".changeset/config.json": { fixed: [packages.map(({ packageJson }) => packageJson.name)] },
  };
}

export function readFields(path: string): Fields {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}
