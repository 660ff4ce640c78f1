import { describe, rangeError, typeError } from "./errors.js";
import { MAX_ERROR_RATE, MIN_ERROR_RATE } from "./limits.js";

export type WhenFull = "throw" | "degrade";

/** Refuses anything but an object with only the known options, so that a typo cannot pass. */
export function checkOptions(options: unknown, known: readonly string[]): Record<string, unknown> {
  if (typeof options !== "object" || options === null) {
    throw typeError(`options must be an object { ${known.join(", ")} }, got ${describe(options)}`);
  }
  for (const name in options) {
    if (!known.includes(name)) {
      const advice = /^(window|ttl)/.test(name)
        ? " (for keys that expire, use WindowedFilter with windowMs)"
        : "";
      throw typeError(
        `unknown option ${describe(name)}; the options are ${known.join(", ")}${advice}`,
      );
    }
  }
  return options as Record<string, unknown>;
}

export function badOption(name: string, value: unknown, allowed: string, advice = ""): Error {
  const error = typeof value === "number" ? rangeError : typeError;
  return error(`${name} must be ${allowed}, got ${describe(value)}${advice}`);
}

export function isWholeIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function checkWhole(name: string, value: unknown, min: number, max: number): number {
  if (isWholeIn(value, min, max)) return value;
  const top = max === Number.MAX_SAFE_INTEGER ? "up" : `to ${max}`;
  throw badOption(name, value, `a whole number from ${min} ${top}`);
}

export function checkCapacity(capacity: unknown): number {
  return checkWhole("capacity", capacity, 1, Number.MAX_SAFE_INTEGER);
}

export function checkSeed(seed: unknown = 0): number {
  return checkWhole("seed", seed, 0, 0xffff_ffff) >>> 0;
}

export function isErrorRate(value: unknown): value is number {
  return typeof value === "number" && value >= MIN_ERROR_RATE && value <= MAX_ERROR_RATE;
}

export function checkErrorRate(errorRate: unknown): number {
  if (isErrorRate(errorRate)) return errorRate;
  const rate = Number(typeof errorRate === "number" && errorRate);
  const advice = rate >= 1 && rate <= 50 ? ` (for ${rate}%, pass ${rate / 100})` : "";
  throw badOption(
    "errorRate",
    errorRate,
    `between ${MIN_ERROR_RATE} and ${MAX_ERROR_RATE}`,
    advice,
  );
}

export function checkWhenFull(whenFull: unknown = "throw"): WhenFull {
  if (whenFull === "throw" || whenFull === "degrade") return whenFull;
  throw badOption("whenFull", whenFull, '"throw" or "degrade"');
}

export function checkFlag(name: string, value: unknown = false): boolean {
  if (typeof value === "boolean") return value;
  throw badOption(name, value, "true or false");
}
