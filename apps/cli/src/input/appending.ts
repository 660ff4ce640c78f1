import { closeSync, openSync, readSync } from "node:fs";
import { statsOf } from "../stats.js";

/** True if standard output is a file that starts with these bytes, as after an earlier run with `>>`. */
export function outputStartsWith(bytes: Uint8Array): boolean {
  const stats = statsOf(1);
  if (!stats.isFile() || stats.size < bytes.length) return false;
  const start = Buffer.alloc(bytes.length);
  let fd: number | undefined;
  try {
    fd = openSync("/dev/stdout", "r");
    return readSync(fd, start, 0, start.length, 0) === start.length && start.equals(bytes);
  } catch {
    // Only Linux lets a file that is open for writing be read in this way.
    return false;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
