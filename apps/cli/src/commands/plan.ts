import { loadKinds, MAX_PLANNED_KEYS, planVariants } from "@maybeset/variants";
import { DEFAULT_ERROR_RATE, type ReportOptions, type SizeOptions } from "../options.js";
import { print, printJSON } from "../output/output.js";
import { formatCount } from "../progress.js";

interface PlanOptions extends ReportOptions, SizeOptions {
  readonly capacity: number;
}

export default async function plan(options: PlanOptions): Promise<void> {
  const { capacity, errorRate = DEFAULT_ERROR_RATE } = options;
  if (capacity > MAX_PLANNED_KEYS) {
    throw new Error(`plan takes a --capacity of at most 100G, got ${capacity}`);
  }
  const variants = await planVariants(capacity, errorRate);
  if (options.json) return printJSON({ capacity, errorRate, variants });

  const { formatBytes, formatRate, formatTable } = await import("../output/format.js");
  const kinds = await loadKinds();
  const rows = variants.map(({ variant, byteLength, bitsPerKey, hashes, layerCount, fits }, i) => [
    variant,
    formatBytes(byteLength),
    bitsPerKey.toFixed(1),
    `${hashes ?? ""}`,
    `${layerCount ?? ""}`,
    fits ? kinds[i].summary : "past the limit of 4 GiB",
  ]);
  const table = formatTable(rows, ["variant", "memory", "bits per key", "hashes", "layers", ""]);
  await print(
    `${formatCount(capacity)} keys at an error rate of ${formatRate(errorRate)}\n${table}`,
  );
}
