import { figuresOf } from "../figures.js";
import { load } from "../filter-file.js";
import type { ReportOptions } from "../options.js";
import { print, printJSON } from "../output.js";
import { formatCount } from "../progress.js";

export default async function info(path: string, { json }: ReportOptions): Promise<void> {
  const figures = figuresOf(await load(path));
  if (json) return printJSON(figures);

  const { formatBytes, formatRate, formatTable } = await import("../format.js");
  const row = (name: string, value: number | null | undefined, format = formatCount): string[][] =>
    typeof value === "number" ? [[name, format(value)]] : [];
  const rows = [
    ["variant", figures.variant],
    ...row("size", figures.byteLength, formatBytes),
    ...row("keys, estimated", figures.estimatedKeyCount),
    ...row("capacity", figures.capacity),
    ["error rate now", formatRate(figures.estimatedErrorRate) + (figures.full ? " (full)" : "")],
    ...row("error rate asked", figures.errorRate, formatRate),
    ...row("bits", figures.bits),
    ...row("counters", figures.counters),
    ...row("hashes", figures.hashes),
    ...row("layers", figures.layerCount),
    ...row("seed", figures.seed, String),
  ];
  await print(formatTable(rows));
}
