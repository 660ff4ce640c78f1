// How figures are written, everywhere on the page.

import type { MeasuredRate } from "@maybeset/measure";
import prettyBytes from "pretty-bytes";
import prettyMs from "pretty-ms";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

export const formatCount: (count: number) => string = whole.format;
export const formatRounded: (value: number) => string = rounded.format;

export function formatBytes(bytes: number): string {
  return prettyBytes(bytes);
}

/** Below this, a percentage has too many zeros to count. */
export const LEAST_PERCENTAGE = 1e-5;

export function formatExponent(rate: number): string {
  return Number(rate.toPrecision(2)).toExponential().replace("e+0", "");
}

export function formatRate(rate: number): string {
  return rate === 0 || rate >= LEAST_PERCENTAGE ? percent.format(rate) : formatExponent(rate);
}

/** Fewer false positives than this say little about the rate. */
export const FEWEST_FOR_A_RATE = 10;

/** A few false positives are enough, though, where next to none were allowed. */
export function isMeasurable({ falsePositives, verdict }: MeasuredRate): boolean {
  return falsePositives >= FEWEST_FOR_A_RATE || verdict === "broken";
}

export function formatDuration(ms: number): string {
  return prettyMs(ms, { verbose: true, secondsDecimalDigits: 3 });
}

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
