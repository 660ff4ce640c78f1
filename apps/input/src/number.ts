const POWERS: Record<string, number> = { "": 0, "%": -2, k: 3, m: 6, g: 9, b: 9 };
const NUMBER = /^(\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?|\.\d+)(?:e([+-]?\d+))? ?([%kmgb]?)$/;

/** A capacity or error rate as people type it: 10M, 1e7, 10_000_000, 0.1%. NaN for anything else. */
export function parseNumber(text: string): number {
  const [, digits = "NaN", exponent = 0, suffix = ""] = NUMBER.exec(text.toLowerCase()) ?? [];
  // The suffix goes into the exponent, since 1.1 * 1e6 and 0.07 / 100 are not exact.
  return Number(`${digits.replaceAll("_", "")}e${Number(exponent) + POWERS[suffix]}`);
}
