// What the summary of `build` adds when the filter is larger than its input.

import { type AnyFilter, type AnyKind, type KindOptions, loadKinds } from "@maybeset/variants";
import { formatBytes, formatRate } from "./format.js";

const USUAL_RATES = [1e-9, 1e-6, 1e-4, 1e-3, 0.01];

/** Names the lowest usual rate at which it would be smaller, or else the next, and the smallest variant. */
export async function oversizeAdvice(
  filter: AnyFilter,
  kind: AnyKind,
  settings: KindOptions,
  inputBytes: number,
): Promise<string> {
  const fact = `That is larger than the ${formatBytes(inputBytes)} of input.`;
  const keys = settings.capacity ?? Math.max(Math.round(filter.estimatedKeyCount()), 1);
  const bytesOf = (one: AnyKind, errorRate: number): number =>
    one.plan({ ...settings, errorRate }, keys).byteLength;
  const higher = USUAL_RATES.filter((rate) => rate > settings.errorRate);
  const rate =
    higher.find((usual) => bytesOf(kind, usual) < inputBytes) ??
    higher[0] ??
    Math.min(10 * settings.errorRate, 0.5);
  if (rate === settings.errorRate) return fact;

  const rivals = (await loadKinds()).filter(({ can }) => can.expire === kind.can.expire);
  const smallest = rivals.reduce((a, b) => (bytesOf(b, rate) < bytesOf(a, rate) ? b : a), kind);
  const sizeOf = (one: AnyKind): string => formatBytes(bytesOf(one, rate));
  const other =
    smallest === kind ? "" : `, or ${sizeOf(smallest)} with --variant ${smallest.name} too`;
  return `${fact} With --error-rate ${formatRate(rate)} it would take ${sizeOf(kind)}${other}.`;
}
