// Finds the file that a save replaces, and checks that replacing it is safe.

import { open, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type FormatError, readHeader } from "@maybeset/core";
import { PREFIX_BYTES } from "@maybeset/core/internal";
import { fileError, ignoring } from "./errors.js";
import { checkNotMounted } from "./mounts.js";

/**
 * Resolves symbolic links, even if the file does not exist yet, so that all names for one file
 * share a lock.
 */
export async function realTarget(path: string | URL): Promise<string> {
  const real = await realpath(path).catch(ignoring("ENOENT"));
  if (real !== undefined) return real;
  const name = path instanceof URL ? fileURLToPath(path) : path;
  // A name that ends in a slash refers to a folder, which is missing, so `realpath` throws.
  const folder = await realpath(name.endsWith("/") ? name : dirname(name));
  // EINVAL means that another writer has just created the file.
  const link = await readlink(name).catch(ignoring("ENOENT")).catch(ignoring("EINVAL"));
  return link === undefined ? join(folder, basename(name)) : realTarget(resolve(folder, link));
}

/**
 * The file stats that a save needs. It is a separate type so that users do not need Node's types.
 */
export interface OldFile {
  readonly size: number;
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
}

export async function startsAsFilter(path: string | URL): Promise<boolean> {
  // Opened for writing too, since a rename would replace a read-only file without complaint.
  const file = await open(path, "r+");
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(PREFIX_BYTES));
    readHeader(buffer.subarray(0, bytesRead));
    return true;
  } catch (error) {
    if ((error as FormatError).code !== "MAYBESET_FORMAT") throw error;
    return (error as FormatError).reason !== "not-a-filter";
  } finally {
    await file.close();
  }
}

/**
 * Throws unless `saveFilter` may write here: the path must be free, an empty file or a filter,
 * even a damaged one. Call it to fail before long work. Returns the file's stats, if it exists.
 */
export async function checkReplaceable(path: string | URL): Promise<OldFile | undefined> {
  const target = await realTarget(path);
  const stats = await stat(target).catch(ignoring("ENOENT"));
  if (stats === undefined) return undefined;
  if (stats.isFile() && (await startsAsFilter(path))) {
    await checkNotMounted(target);
    return stats;
  }
  const what = stats.isDirectory() ? "is a directory" : "is not a filter file";
  throw fileError("MAYBESET_NOT_REPLACEABLE", `${path}: ${what}, so it will not be overwritten`);
}

/** A hidden name next to the target, on the same file system. */
export function beside(target: string, suffix: string): string {
  return join(dirname(target), `.${basename(target)}.${suffix}`);
}
