// The options that commands share, and how their values are read.

import type { KeySource } from "@maybeset/core";
import { MAX_ERROR_RATE, MIN_ERROR_RATE } from "@maybeset/core";
import { parseNumber } from "@maybeset/input/number";
import { InvalidArgumentError, Option } from "commander";

/** Low, because a false positive in `dedupe` drops a line. */
export const DEFAULT_ERROR_RATE = 1e-9;

export interface ReportOptions {
  readonly json?: boolean;
}

/** What makes two keys the same, and how they are hashed. */
export interface KeyOptions {
  /** Not a flag: it follows from the others and from the names of the inputs. */
  readonly source?: KeySource;
  readonly ignoreCase?: boolean;
  readonly trim?: boolean;
  readonly secretFile?: string;
}

export interface SizeOptions {
  readonly capacity?: number;
  readonly errorRate?: number;
}

function parseCapacity(text: string): number {
  const value = parseNumber(text);
  if (Number.isSafeInteger(value) && value >= 1 && !text.endsWith("%")) return value;
  throw new InvalidArgumentError("Give a whole number from 1 up, such as 10M, 1e7 or 10_000_000.");
}

function parseErrorRate(text: string): number {
  const value = parseNumber(text);
  if (value >= MIN_ERROR_RATE && value <= MAX_ERROR_RATE) return value;
  throw new InvalidArgumentError(
    `Give a rate from ${MIN_ERROR_RATE} to ${MAX_ERROR_RATE}, such as 0.001, 0.1% or 1e-9.`,
  );
}

function parseSeed(text: string): number {
  const value = parseNumber(text);
  if (value === value >>> 0) return value;
  throw new InvalidArgumentError("Give a whole number from 0 to 4294967295.");
}

function parseThreads(text: string): number {
  if (/^[1-9]\d?$/.test(text) && Number(text) <= 64) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 64.");
}

const UNITS: Record<string, number> = { d: 864e5, h: 36e5, m: 6e4, s: 1000, ms: 1 };

/** In milliseconds. A bare number is refused: tools disagree on its unit. */
function parseDuration(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)(d|h|m|s|ms)$/.exec(text) ?? [];
  const value = Math.round(Number(amount) * UNITS[unit]);
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new InvalidArgumentError("Give a time with its unit, such as 90s, 15m, 24h or 7d.");
}

/** A form that `--window` takes too. */
export function formatDuration(ms: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => ms % size === 0) ?? ["ms", 1];
  return `${ms / size}${unit}`;
}

export const capacityOption = (help: string): Option =>
  new Option("-n, --capacity <N>", help).argParser(parseCapacity);

export const errorRateOption = (usual = "1e-9"): Option =>
  new Option("-p, --error-rate <P>", `chance of a false positive (default: ${usual})`).argParser(
    parseErrorRate,
  );

export const seedOption = (): Option =>
  new Option("--seed <N>", "changes every key's positions (default: 0)").argParser(parseSeed);

export const windowOption = (help: string): Option =>
  new Option("--window <TIME>", `${help}: 90s, 15m, 24h, 7d`).argParser(parseDuration);

export const threadsOption = (): Option =>
  new Option("--threads <N>", "for large input (default: one for each core, up to 8)").argParser(
    parseThreads,
  );

export const secretOption = (): Option =>
  new Option("--secret-file <FILE>", "hash keys with the secret in this file, of 16 bytes or more");

export const keyOptions = (): Option[] => [
  new Option("-i, --ignore-case", "keys that differ only in case are the same"),
  new Option("--trim", "spaces at the ends of a key do not count"),
  secretOption(),
];

export const jsonOption = (where = "output"): Option =>
  new Option("--json", `print the figures as JSON on standard ${where}`);
