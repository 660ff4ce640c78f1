// What there is to say about a filter.

import { positionCount, type Variant } from "@maybeset/core";
import type { AnyFilter } from "@maybeset/files";
import { variantOf } from "./filter-file.js";
import { isFull } from "./fullness.js";
import type { ReportOptions } from "./options.js";
import { printJSON } from "./output.js";
import { formatCount, type Progress } from "./progress.js";

/** Named as in the library. Null stands for what does not apply. */
export interface Figures {
  readonly variant: Variant;
  readonly byteLength: number;
  readonly estimatedKeyCount: number;
  readonly capacity: number | null;
  readonly errorRate: number | null;
  readonly estimatedErrorRate: number;
  readonly full: boolean;
  readonly seed: number;
  readonly bits?: number;
  readonly counters?: number;
  readonly hashes?: number;
  readonly layerCount?: number;
}

export function figuresOf(filter: AnyFilter): Figures {
  const variant = variantOf(filter);
  const cells = variant === "counting" ? "counters" : "bits";
  return {
    variant,
    byteLength: filter.byteLength,
    estimatedKeyCount: Math.round(filter.estimatedKeyCount()),
    capacity: filter.capacity ?? null,
    errorRate: filter.errorRate ?? null,
    estimatedErrorRate: filter.estimatedErrorRate(),
    full: isFull(filter),
    seed: filter.seed,
    ...("layerCount" in filter
      ? { layerCount: filter.layerCount }
      : { [cells]: positionCount(filter.layout), hashes: filter.hashes }),
  };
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
  if (json) return printJSON({ ...counts, seconds: progress.seconds, ...figuresOf(filter) });
  await progress.summarise(async () => {
    const { formatBytes, formatRate } = await import("./format.js");
    const { variant, byteLength, estimatedKeyCount, estimatedErrorRate } = figuresOf(filter);
    const done = Object.entries(counts).map(([name, count]) => `${formatCount(count)} ${name}`);
    return (
      `${done.join(", ")}; ${path} is a ${variant} filter of ${formatBytes(byteLength)} with about ` +
      `${formatCount(estimatedKeyCount)} keys, at an error rate of ${formatRate(estimatedErrorRate)}`
    );
  });
}
