// The filter that `dedupe` remembers keys in.

import { type AnyMutableFilter, loadKind } from "@maybeset/variants";
import { DEFAULT_ERROR_RATE, formatDuration } from "../options.js";
import type { PrintOptions } from "../output/printer.js";
import { hashingOf } from "./hasher.js";

export interface DedupeOptions extends PrintOptions {
  readonly errorRate?: number;
  readonly state?: string;
  /** In milliseconds. */
  readonly window?: number;
}

/** It takes no capacity, which would be a ceiling: its memory follows the keys. */
export async function createSeen(options: DedupeOptions): Promise<AnyMutableFilter> {
  const { errorRate = DEFAULT_ERROR_RATE, window: windowMs } = options;
  const kind = await loadKind(windowMs === undefined ? "cuckoo" : "windowed");
  return kind.create({ errorRate, windowMs, ...hashingOf(options) }) as AnyMutableFilter;
}

/** A state keeps the rate and window that it was made with. Throws if the flags ask for more. */
export function checkState(
  name: string,
  filter: { readonly errorRate: number | undefined; readonly windowMs?: number | undefined },
  { errorRate, window }: DedupeOptions,
): void {
  const refuse = (made: string, flag: string): never => {
    throw new Error(`${name}: was made ${made}: leave out ${flag}, or start a new state`);
  };
  if (errorRate !== undefined && errorRate < (filter.errorRate ?? 1)) {
    const rate = filter.errorRate ?? "its own";
    refuse(`for an error rate of ${rate}, and cannot keep ${errorRate}`, "--error-rate");
  }
  if (window === undefined || window === filter.windowMs) return;
  const made = filter.windowMs ? `a window of ${formatDuration(filter.windowMs)}` : "no window";
  refuse(`with ${made}, and cannot forget after ${formatDuration(window)}`, "--window");
}
