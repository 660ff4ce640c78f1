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
import { checkSettings, type Settings } from "@maybeset/cuckoo/internal";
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
   * The most distinct keys that will come within one window. It is a ceiling and allocates nothing,
   * but a tight one saves bits on every key. Default, and at most, 4 billion.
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
 * Two windows' keys can be present at once, if each came in a burst. With a little more than that, a
 * steady stream at capacity still fits the table one doubling short of its largest.
 */
export const HEADROOM = 2.625;

/** Times and windows within this, some 17,000 years, make slices that a double holds exactly. */
export const MAX_MS: number = 2 ** 49;

export interface WindowSettings extends Settings {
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

export function checkWindowSettings(given: unknown): WindowSettings {
  const options = checkOptions(given, OPTION_NAMES);
  return {
    ...checkSettings(options, HEADROOM),
    windowMs: checkWindow(options.windowMs),
    now: checkClock(options.now),
  };
}

/** The slice that a time lies in. `demand` starts the message for what is no time. */
export function sliceOf(demand: string, time: unknown, windowMs: number): number {
  if (typeof time === "number" && Math.abs(time) <= MAX_MS) {
    return Math.floor((time * WINDOW_SLICES) / windowMs);
  }
  throw typeError(`${demand} a number of milliseconds, as Date.now() does, got ${describe(time)}`);
}
