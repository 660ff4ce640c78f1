import { formatBytes, formatCount } from "../figures.js";
import { readKeys } from "../keys/read.js";
import { MAX_FILTER_BYTES } from "../limits.js";
import { planOf } from "../plan.js";
import type { Variant } from "../variants.js";
import { CLASSES, type Sizing } from "../variants.js";

export interface Built {
  readonly file: File;
  readonly keys: number;
}

function checkRoom(variant: Variant, sizing: Sizing, keys: readonly string[]): void {
  const { bytes } = planOf(variant, sizing);
  if (bytes > MAX_FILTER_BYTES) {
    throw new RangeError(
      `A ${variant} filter of this capacity takes ${formatBytes(bytes)}, past the ` +
        `${formatBytes(MAX_FILTER_BYTES)} that a tab can hold. Lower it, or use the command line.`,
    );
  }
  if (variant === "scalable" || keys.length <= sizing.capacity) return;
  const distinct = new Set(keys).size;
  if (distinct <= sizing.capacity) return;
  throw new RangeError(
    `There are ${formatCount(distinct)} distinct keys, so a capacity of ` +
      `${formatCount(sizing.capacity)} would miss the error rate. Raise it, or build a scalable filter.`,
  );
}

export async function buildFilter(source: File, variant: Variant, sizing: Sizing): Promise<Built> {
  const keys = await readKeys(source);
  checkRoom(variant, sizing, keys);
  const filter = new CLASSES[variant](sizing);
  filter.addAll(keys);
  const name = `${source.name.replace(/(\.\w+)?(\.gz)?$/, "") || "keys"}.bloom`;
  const file = new File([...filter.toChunks()], name, { type: "application/octet-stream" });
  return { file, keys: keys.length };
}
