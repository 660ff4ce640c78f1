// Numbers as people type them: 10M, 1e7, 10,000,000, 0.1%.

import { MAX_ERROR_RATE, MIN_ERROR_RATE } from "@maybeset/core";
import { parseNumber } from "@maybeset/input/number";
import { formatCount, formatRate } from "../figures.js";

export type Parsed<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** Only in groups of three, so that a decimal comma is refused and not misread. */
const GROUPED = /^[1-9]\d{0,2}([,_ ]\d{3})+$/;

function numberOf(text: string): number {
  return parseNumber(GROUPED.test(text) ? text.replace(/\D/g, "") : text);
}

export function parseCount(typed: string, most: number): Parsed<number> {
  const text = typed.trim();
  // "1.000" is a thousand in much of the world.
  const value = /%|\.\d*$/.test(text) ? Number.NaN : numberOf(text);
  if (value > most) return { error: `This page goes up to ${formatCount(most)} here.` };
  if (Number.isInteger(value) && value >= 1) return { value };
  return { error: "Enter a whole number from 1 up, such as 50000, 50k or 1e6." };
}

export function parseRate(typed: string): Parsed<number> {
  const text = typed.trim();
  const value = numberOf(text);
  if (value >= MIN_ERROR_RATE && value <= MAX_ERROR_RATE) return { value };
  if (/^\d*,\d+ ?%?$/.test(text)) {
    return { error: `Enter a point in place of the comma: ${text.replace(",", ".")}` };
  }
  const range = `Enter a rate from ${formatRate(MIN_ERROR_RATE)} to ${formatRate(MAX_ERROR_RATE)}`;
  const meantPercent = value >= 1 && value <= 50 && !text.endsWith("%");
  return {
    error: meantPercent
      ? `${range}. For ${value} in 100, type ${value}%.`
      : `${range}, such as 1%, 0.001 or 1e-6.`,
  };
}

export function parseChoice<T extends string>(text: string, choices: readonly T[]): Parsed<T> {
  const value = choices.find((choice) => choice === text);
  return value ? { value } : { error: "The link names a choice that is not here. Pick one." };
}
