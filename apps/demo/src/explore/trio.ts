// The three small filters, and the truth that they do not keep: which keys went in.

import type { CountingBloomFilter } from "@maybeset/counting";
import type { ScalableBloomFilter } from "@maybeset/scalable";
import type { BloomFilter } from "@maybeset/standard";
import { overfillable, type Sizing, VARIANTS } from "../variants.js";

/** Each variant starts as one block of 512 cells, the smallest that a filter can be. */
export const SIZING: Sizing = { capacity: 30, errorRate: 0.01 };
/** Four layers. More would not fit beside the other filters. */
export const MOST_KEYS = 450;

export interface Step {
  readonly action: "add" | "delete";
  readonly key: string;
}

export interface Trio {
  readonly standard: BloomFilter;
  readonly counting: CountingBloomFilter;
  readonly scalable: ScalableBloomFilter;
  /** Every key that was ever added, with its adds less its deletes. */
  readonly counts: Map<string, number>;
  /** The layer that took each key. A key that already looked present went into none. */
  readonly layerOf: Map<string, number>;
}

export function adding(keys: readonly string[]): Step[] {
  return keys.map((key) => ({ action: "add", key }));
}

export function replay(steps: readonly Step[]): Trio {
  const filters = VARIANTS.map((variant) => [variant, overfillable(variant, SIZING)]);
  const trio: Trio = { ...Object.fromEntries(filters), counts: new Map(), layerOf: new Map() };
  const { standard, counting, scalable, counts, layerOf } = trio;
  for (const { action, key } of steps) {
    counts.set(key, (counts.get(key) ?? 0) + (action === "add" ? 1 : -1));
    if (action === "delete") {
      counting.delete(key);
    } else {
      standard.add(key);
      counting.add(key);
      if (scalable.add(key)) layerOf.set(key, scalable.layerCount - 1);
    }
  }
  return trio;
}

/** The keys that were added and not deleted. */
export function liveKeys({ counts }: Trio): string[] {
  return [...counts.keys()].filter((key) => counts.get(key));
}
