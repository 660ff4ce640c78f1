// From the names on the command line to the files that they stand for.

import { accessSync, constants } from "node:fs";
import { aboutFile } from "../failure.js";
import { type Stats, statsOf } from "../stats.js";

export interface Source {
  /** Undefined for standard input. */
  readonly path: string | undefined;
  readonly name: string;
  readonly stats: Stats;
}

function sourceOf(file: string): Source {
  const path = file === "-" ? undefined : file;
  const name = path ?? "standard input";
  try {
    if (path !== undefined) accessSync(path, constants.R_OK);
    const stats = statsOf(path ?? 0);
    if (stats.isDirectory()) throw new Error(`${name}: is a directory`);
    return { path, name, stats };
  } catch (error) {
    throw aboutFile(name, error);
  }
}

/** Checks them all now, so that a typo in the last name does not waste the work on the others. */
export function sourcesOf(files: readonly string[]): Source[] {
  return (files.length > 0 ? files : ["-"]).map(sourceOf);
}
