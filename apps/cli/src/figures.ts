// What there is to say about a filter.

import { type AnyFilter, figuresOf } from "@maybeset/variants";
import type { ReportOptions } from "./options.js";
import { printJSON } from "./output.js";
import { formatCount, type Progress } from "./progress.js";

export async function jsonOf(filter: AnyFilter): Promise<Record<string, unknown>> {
  const { own, ...figures } = await figuresOf(filter);
  return { ...figures, ...own };
}

/** Ends a command that wrote a filter. `counts` are its own figures, such as lines read. */
export async function reportWritten(
  path: string,
  filter: AnyFilter,
  counts: Record<string, number>,
  { json }: ReportOptions,
  progress: Progress,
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
