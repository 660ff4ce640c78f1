// Loading code is most of a short job's time, and `require` is about a third quicker at it.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const commander: typeof import("commander") = require("commander");

export const { version }: { version: string } = require("../package.json");

/** Loads one of this folder's modules. Node 21 and early 22 cannot require them. */
export async function loadModule<Module>(path: string): Promise<Module> {
  return process.features.require_module ? require(path) : import(path);
}
