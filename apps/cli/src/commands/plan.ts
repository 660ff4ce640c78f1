import { type Layout, planLayout, positionCount, type Variant } from "@maybeset/core";
import { BIT, type Cell, COUNTER, exceedsLimit } from "@maybeset/core/internal";
import { planLayers } from "@maybeset/scalable";
import { DEFAULT_ERROR_RATE, type ReportOptions, type SizeOptions } from "../options.js";
import { print, printJSON } from "../output.js";
import { formatCount } from "../progress.js";

interface PlanOptions extends ReportOptions, SizeOptions {
  readonly capacity: number;
}

interface Cost {
  readonly variant: Variant;
  readonly byteLength: number;
  readonly bitsPerKey: number;
  /** Of the last layer. */
  readonly hashes: number;
  readonly layerCount: number;
  /** False past the limit of 4 GiB for a filter or a layer. */
  readonly fits: boolean;
}

/** As far as `planLayers` goes, and far more than any machine's memory holds at a low rate. */
const MAX_PLANNED_KEYS = 1e11;

const USES = { standard: "fixed size", counting: "can delete", scalable: "grown from 1,000 keys" };

function costsOf(capacity: number, errorRate: number): Cost[] {
  const cost = (variant: Variant, cell: Cell, layouts: Layout[]): Cost => {
    const bits = layouts.reduce((sum, layout) => sum + cell.bits * positionCount(layout), 0);
    return {
      variant,
      byteLength: bits / 8,
      bitsPerKey: bits / capacity,
      hashes: layouts[layouts.length - 1].hashes,
      layerCount: layouts.length,
      fits: !layouts.some((layout) => exceedsLimit(layout, cell)),
    };
  };
  const layout = planLayout({ capacity, errorRate });
  const layers = planLayers({ errorRate }, capacity).map((layer) => layer.layout);
  return [
    cost("standard", BIT, [layout]),
    cost("counting", COUNTER, [layout]),
    cost("scalable", BIT, layers),
  ];
}

export default async function plan(options: PlanOptions): Promise<void> {
  const { capacity, errorRate = DEFAULT_ERROR_RATE } = options;
  if (capacity > MAX_PLANNED_KEYS) {
    throw new Error(`plan takes a --capacity of at most 100G, got ${capacity}`);
  }
  const variants = costsOf(capacity, errorRate);
  if (options.json) return printJSON({ capacity, errorRate, variants });

  const { formatBytes, formatRate, formatTable } = await import("../format.js");
  const rows = variants.map(({ variant, byteLength, bitsPerKey, hashes, layerCount, fits }) => [
    variant,
    formatBytes(byteLength),
    bitsPerKey.toFixed(1),
    `${hashes}`,
    `${layerCount}`,
    fits ? USES[variant] : "past the limit of 4 GiB",
  ]);
  const table = formatTable(rows, ["variant", "memory", "bits per key", "hashes", "layers", ""]);
  await print(
    `${formatCount(capacity)} keys at an error rate of ${formatRate(errorRate)}\n${table}`,
  );
}
