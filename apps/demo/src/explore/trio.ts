// The three small filters, and the truth that they do not keep: which keys went in.

import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { freshKeys } from "./words.js";

/** The variants that are made of cells, which can be drawn. */
export const DRAWN = ["standard", "counting", "scalable"] as const;
export type Drawn = (typeof DRAWN)[number];

/** Each variant starts as one block of 512 cells, the smallest that a filter can be. */
export const SIZING = { capacity: 30, errorRate: 0.01 } as const;
/** Four layers. More would not fit beside the other filters. */
export const MOST_KEYS = 450;

export interface Step {
  readonly action: "add" | "delete";
  readonly key: string;
  /** True if the page made the key up. */
  readonly example?: boolean;
}

export interface Trio {
  readonly standard: BloomFilter;
  readonly counting: CountingBloomFilter;
  readonly scalable: ScalableBloomFilter;
  /** Every key that was ever added, with its adds less its deletes. */
  readonly counts: Map<string, number>;
  /** Those of them that the user added. The rest are examples. */
  readonly own: Set<string>;
  /** The layer that took each key. A key that already looked present went into none. */
  readonly layerOf: Map<string, number>;
}

export function addingExamples(count: number, taken: { has(key: string): boolean }): Step[] {
  const keys = freshKeys(taken);
  return Array.from({ length: count }, () => ({
    action: "add",
    key: keys.next().value,
    example: true,
  }));
}

export function replay(steps: readonly Step[]): Trio {
  // They take keys past their capacity, so that one can watch what that does to them.
  const overfillable = { ...SIZING, whenFull: "degrade" } as const;
  const trio: Trio = {
    standard: new BloomFilter(overfillable),
    counting: new CountingBloomFilter(overfillable),
    scalable: new ScalableBloomFilter(SIZING),
    counts: new Map(),
    own: new Set(),
    layerOf: new Map(),
  };
  const { standard, counting, scalable, counts, own, layerOf } = trio;
  for (const { action, key, example } of steps) {
    counts.set(key, (counts.get(key) ?? 0) + (action === "add" ? 1 : -1));
    if (action === "delete") {
      counting.delete(key);
    } else {
      if (!example) own.add(key);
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
