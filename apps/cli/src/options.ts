// The options that commands share, and how their values are read.

import { MAX_ERROR_RATE, MIN_ERROR_RATE } from "@maybeset/core";
import { parseNumber } from "@maybeset/core/internal";
import { InvalidArgumentError, Option } from "commander";

/** Low, because a false positive in `dedupe` drops a line. */
export const DEFAULT_ERROR_RATE = 1e-9;

export interface ReportOptions {
  readonly json?: boolean;
}

export interface InputOptions extends ReportOptions {
  /** `utf-8`, `binary`, or another name as `TextDecoder` spells it. */
  readonly encoding: string;
  readonly zeroTerminated?: boolean;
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

function parseEncoding(name: string): string {
  if (name.toLowerCase() === "binary") return "binary";
  try {
    // iconv's and Node's spelling, utf16le, is not among the standard's labels.
    return new TextDecoder(name.replace(/^utf16/i, "utf-16")).encoding;
  } catch {
    throw new InvalidArgumentError(
      "Give a name such as utf-8, utf-16, gbk, big5, shift_jis, euc-kr, windows-1252 or binary.",
    );
  }
}

export const capacityOption = (help: string): Option =>
  new Option("-n, --capacity <N>", help).argParser(parseCapacity);

export const errorRateOption = (usual = "1e-9"): Option =>
  new Option("-p, --error-rate <P>", `chance of a false positive (default: ${usual})`).argParser(
    parseErrorRate,
  );

export const seedOption = (): Option =>
  new Option("--seed <N>", "changes every key's positions (default: 0)").argParser(parseSeed);

export const jsonOption = (where = "output"): Option =>
  new Option("--json", `print the figures as JSON on standard ${where}`);

export const inputOptions = (): Option[] => [
  new Option("-z, --zero-terminated", "keys end with NUL, not with a newline"),
  new Option("--encoding <NAME>", "of the input: utf-16, gbk, windows-1252, binary and others")
    .default("utf-8", "utf-8")
    .argParser(parseEncoding),
];
