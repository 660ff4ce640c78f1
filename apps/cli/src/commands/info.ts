import { figuresOf } from "@maybeset/variants";
import { jsonOf } from "../figures.js";
import { load } from "../filter-file.js";
import type { ReportOptions } from "../options.js";
import { print, printJSON } from "../output.js";
import { formatCount } from "../progress.js";

export default async function info(path: string, { json }: ReportOptions): Promise<void> {
  const filter = await load(path);
  if (json) return printJSON(await jsonOf(filter));
  const figures = await figuresOf(filter);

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
    ...Object.entries(figures.own).flatMap(([name, value]) =>
      row(name === "layerCount" ? "layers" : name, value),
    ),
    ...row("seed", figures.seed, String),
  ];
  await print(formatTable(rows));
}
