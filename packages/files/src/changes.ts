// Whether a filter differs from its file. Filters keep no count of changes, since that would slow
// every add. But a saved filter ends in its checksum, so the two checksums can be compared.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { ReadonlyFilter } from "@maybeset/core";

const CHECKSUM_BYTES = 16;

/** Reads a file's checksum. Returns undefined if the file cannot be read or is too short. */
function checksumOnDisk(path: string): Buffer | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(path, "r");
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    readSync(fd, checksum, 0, CHECKSUM_BYTES, fstatSync(fd).size - CHECKSUM_BYTES);
    return checksum;
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/**
 * Computes the filter's checksum and compares it with the file's, awaiting `pause` after each
 * mebibyte. Without `pause` it schedules nothing on the event loop, so it can run as a program is
 * about to end without keeping the program alive.
 */
export async function differsFromFile(
  filter: ReadonlyFilter,
  path: string,
  pause?: () => Promise<void>,
): Promise<boolean> {
  let last = new Uint8Array(0);
  for (last of filter.toChunks()) await pause?.();
  return !checksumOnDisk(path)?.equals(last.subarray(-CHECKSUM_BYTES));
}
