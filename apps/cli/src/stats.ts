import { type BigIntStats, fstatSync, statSync } from "node:fs";

export type Stats = BigIntStats;

/**
 * In bigints for two reasons. An inode number can pass 2^53. And Node's module loader reads the
 * array that a plain synchronous stat leaves behind: after one of a pipe, it stops following the
 * symbolic links that pnpm installs, and the next lazy import fails.
 */
export function statsOf(file: string | number): Stats {
  const options = { bigint: true } as const;
  return typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
}

/** Undefined for a file that is not there yet, or that will fail with a clearer error later. */
export function statsIfAny(path: string): Stats | undefined {
  try {
    return statsOf(path);
  } catch {
    return undefined;
  }
}

export const isSameFile = (a: Stats, b: Stats | undefined): boolean =>
  a.ino === b?.ino && a.dev === b.dev;
