// V8 aborts the whole program, with no error to catch, if a new thread cannot reserve its memory.

import { readFileSync } from "node:fs";

/**
 * Limits for worker threads, which by default reserve far more address space for code than they
 * need.
 */
export const THREAD_LIMITS = { codeRangeSizeMb: 16 } as const;

/** The most that a thread with those limits was seen to reserve on Node 20 and 26, rounded up. */
const THREAD_BYTES = 400 * 2 ** 20;

/** How many more threads `ulimit -v` leaves room for. Infinite with no limit, or outside Linux. */
export function threadsThatFit(): number {
  try {
    const limit = /^Max address space\s+(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"));
    if (limit === null) return Number.POSITIVE_INFINITY;
    const used = /^VmSize:\s+(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"));
    return Math.floor((Number(limit[1]) - 1024 * Number(used?.[1] ?? 0)) / THREAD_BYTES);
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}
