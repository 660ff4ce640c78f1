/** Past this many zeros, a number keeps its exponent. */
const MAX_ZEROS = 400n;

/**
 * Returns the canonical spelling of a JSON number, with every digit kept: `7`, `7.0` and `0.7e1`
 * are all `7`.
 */
export function plainNumber(text: string): string {
  const [mantissa, exponent = "0"] = text.toLowerCase().split("e");
  const sign = mantissa.startsWith("-") ? "-" : "";
  const [whole, fraction = ""] = mantissa.slice(sign.length).split(".");
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  if (first < 0) return "0";
  let last = all.length;
  while (all[last - 1] === "0") last--;
  const digits = all.slice(first, last);
  // No real number has such an exponent, and reading it would take long.
  if (exponent.length > 100) return text;
  const power = BigInt(exponent) + BigInt(whole.length - last);
  const point = power + BigInt(digits.length);
  if (power > MAX_ZEROS || -point > MAX_ZEROS) return `${sign}${digits}e${power}`;
  if (power >= 0n) return sign + digits + "0".repeat(Number(power));
  if (point <= 0n) return `${sign}0.${"0".repeat(Number(-point))}${digits}`;
  return `${sign}${digits.slice(0, Number(point))}.${digits.slice(Number(point))}`;
}
