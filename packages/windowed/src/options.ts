import {
  badOption,
  checkOptions,
  describe,
  HASHER_OPTIONS,
  type HasherOptions,
  isWholeIn,
  type LoadOptions,
  typeError,
} from "@maybeset/core/internal";
import { type CuckooSpec, checkCuckooSpec } from "@maybeset/cuckoo/internal";
import { WINDOW_SLICES } from "./stamps.js";

export interface ClockOption {
  /** The time in milliseconds, for tests and replays. Default `Date.now`. It is not saved. */
  now?: (() => number) | undefined;
}

export interface WindowedOptions extends HasherOptions, ClockOption {
  /** The most that the chance of a false positive may be, from 1e-12 to 0.5. */
  errorRate: number;
  /** A key is present for at least this long after its last `add`, and gone by 1.125 times it. */
  windowMs: number;
  /**
   * The most distinct keys that will be added within one window. This is a ceiling and allocates
   * nothing, but a lower one saves bits on every key. The default and the maximum are 4 billion.
   */
  capacity?: number | undefined;
}

export interface WindowedLoadOptions extends LoadOptions, ClockOption {}

export const OPTION_NAMES: readonly string[] = [
  "errorRate",
  "windowMs",
  "capacity",
  "now",
  ...HASHER_OPTIONS,
];

/**
 * The table is planned for this many times the capacity. It needs twice, because two bursts of keys
 * a window apart can both be present. The remaining margin lets a steady stream at capacity fit in
 * the table one doubling below its largest size.
 */
export const HEADROOM = 2.625;

/**
 * The largest time or window, about 17,000 years. Up to here a double holds slice numbers exactly.
 */
export const MAX_MS: number = 2 ** 49;

export interface WindowSpec extends CuckooSpec {
  readonly windowMs: number;
  readonly now: () => number;
}

/** Looks `Date.now` up at each call, so that a test's fake timers work. */
const wallClock = (): number => Date.now();

export function checkClock(now: unknown = wallClock): () => number {
  if (typeof now === "function") return now as () => number;
  throw typeError(`now must be a function that returns milliseconds, got ${describe(now)}`);
}

function checkWindow(windowMs: unknown): number {
  if (isWholeIn(windowMs, 1, MAX_MS)) return windowMs;
  const allowed = "a whole number of milliseconds from 1 to 2^49";
  throw badOption("windowMs", windowMs, allowed, " (for a day, pass 86400000)");
}

export function checkWindowSpec(given: unknown): WindowSpec {
  const options = checkOptions(given, OPTION_NAMES);
  return {
    ...checkCuckooSpec(options, HEADROOM),
    windowMs: checkWindow(options.windowMs),
    now: checkClock(options.now),
  };
}

/**
 * Returns the slice that a time falls in. If it is not a valid time, the error begins with
 * `messageStart`.
 */
export function sliceOf(messageStart: string, time: unknown, windowMs: number): number {
  if (typeof time === "number" && Math.abs(time) <= MAX_MS) {
    return Math.floor((time * WINDOW_SLICES) / windowMs);
  }
  throw typeError(
    `${messageStart} a number of milliseconds, as Date.now() does, got ${describe(time)}`,
  );
}
