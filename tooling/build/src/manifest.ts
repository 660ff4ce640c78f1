import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The files of one entry point, by the condition that selects each. */
export type Conditions = Record<"module-sync" | "module" | "require" | "default", string>;

/** What the build reads of a package.json. */
export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  license?: string;
  repository?: { type: string; url: string };
  type?: string;
  sideEffects?: boolean;
  bin?: Record<string, string>;
  exports?: Record<string, string | Conditions>;
  files?: string[];
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Each entry point's subpath and ES module, such as `[".", "./dist/index.js"]`. */
export function entriesOf({ exports = {} }: Manifest): [subpath: string, file: string][] {
  return Object.entries(exports).map(([subpath, entry]) => [
    subpath,
    typeof entry === "string" ? entry : entry.default,
  ]);
}

/** Where the CommonJS build has what the ES module build has in `file`. */
export function inCommonJS(file: string): string {
  return file.replace(/dist\/(?!.*dist\/)/, "dist/cjs/");
}
