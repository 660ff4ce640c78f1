// What there is to say about a filter.

import { sourceInShell } from "@maybeset/input";
import { type AnyFilter, figuresOf } from "@maybeset/variants";
import { formatDuration, type ReportOptions } from "../options.js";
import { formatCount, progress } from "../progress.js";
import { print, printJSON } from "./output.js";

async function jsonOf(filter: AnyFilter): Promise<Record<string, unknown>> {
  const { own, ...figures } = await figuresOf(filter);
  return { ...figures, ...own };
}

/** How a figure of one variant is shown, unless as a count under its own name. */
const OWN_ROWS: Record<string, (value: number) => string[]> = {
  layerCount: (count) => ["layers", formatCount(count)],
  windowMs: (ms) => ["window", formatDuration(ms)],
};

export async function printFigures(filter: AnyFilter, { json }: ReportOptions): Promise<void> {
  if (json) return printJSON(await jsonOf(filter));
  const figures = await figuresOf(filter);
  const { formatBytes, formatRate, formatTable } = await import("./format.js");
  const row = (name: string, value: number | null, format = formatCount): string[][] =>
    value === null ? [] : [[name, format(value)]];
  const rows = [
    ["variant", figures.variant],
    ...row("size", figures.byteLength, formatBytes),
    ...row("keys, estimated", figures.estimatedKeyCount),
    ...row("capacity", figures.capacity),
    ["error rate now", formatRate(figures.estimatedErrorRate) + (figures.full ? " (full)" : "")],
    ...row("error rate asked", figures.errorRate, formatRate),
    ...Object.entries(figures.own).map(
      ([name, value]) => OWN_ROWS[name]?.(value) ?? [name, formatCount(value)],
    ),
    ...(figures.normalize.length > 0 ? [["normalize", figures.normalize.join(", ")]] : []),
    ...(figures.source ? [["keys from", sourceInShell(figures.source)]] : []),
    ...(figures.keyed ? [["secret", "yes"]] : []),
    ...row("seed", figures.seed, String),
  ];
  await print(formatTable(rows));
}

/** Ends a command that wrote a filter. `counts` are its own figures, such as lines read. */
export async function reportWritten(
  path: string,
  filter: AnyFilter,
  counts: Record<string, number>,
  { json }: ReportOptions,
): Promise<void> {
  progress.clear();
  if (json) return printJSON({ ...counts, seconds: progress.seconds, ...(await jsonOf(filter)) });
  await progress.summarise(async () => {
    const { formatBytes, formatRate } = await import("./format.js");
    const { variant, byteLength, estimatedKeyCount, estimatedErrorRate } = await figuresOf(filter);
    const done = Object.entries(counts).map(([name, count]) => `${formatCount(count)} ${name}`);
    return (
      `${done.join(", ")}; ${path} is a ${variant} filter of ${formatBytes(byteLength)} with about ` +
      `${formatCount(estimatedKeyCount)} keys, at an error rate of ${formatRate(estimatedErrorRate)}`
    );
  });
}
