// Figures as people read them.

import Table from "cli-table3";
import prettyBytes from "pretty-bytes";

export const formatBytes = (bytes: number): string => prettyBytes(bytes);

/** A form that `--error-rate` takes too. */
export function formatRate(rate: number): string {
  if (rate === 0) return "0";
  if (rate >= 1e-5) return `${Number((100 * rate).toPrecision(3))}%`;
  return Number(rate.toPrecision(2)).toExponential();
}

/** The first column is aligned left. With a `head`, the others are figures and aligned right. */
export function formatTable(rows: string[][], head: string[] = []): string {
  const table = new Table({
    head,
    colAligns: head.map((_, i) => (i === 0 ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows);
  return table.toString();
}
