// The three small filters, and the list of the keys that went in, which they do not keep themselves.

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
/** Enough to overfill the filters that cannot grow. */
export const FLOOD_KEYS = 180;

export interface Step {
  readonly action: "add" | "delete";
  readonly key: string;
  /** True if the page made the key up. */
  readonly example?: boolean;
}

export interface Filters {
  readonly standard: BloomFilter;
  readonly counting: CountingBloomFilter;
  readonly scalable: ScalableBloomFilter;
  /** Every key that was ever added, with its adds less its deletes. */
  readonly counts: Map<string, number>;
  /** How often each was deleted. */
  readonly deletes: Map<string, number>;
  /** The keys that the user added. The rest are examples. */
  readonly own: Set<string>;
  /** The layer that took each key. A key that already looked present went into none. */
  readonly layerOf: Map<string, number>;
}

/** Adds of `count` new example keys, or of as many as the drawing has room for. */
export function addingExamples(count: number, { counts }: Filters): Step[] {
  const keys = freshKeys(counts);
  return Array.from({ length: Math.min(count, MOST_KEYS - counts.size) }, () => ({
    action: "add",
    key: keys.next().value,
    example: true,
  }));
}

export function replay(steps: readonly Step[]): Filters {
  // They take keys past their capacity, so that one can watch what that does to them.
  const overfillable = { ...SIZING, whenFull: "degrade" } as const;
  const filters: Filters = {
    standard: new BloomFilter(overfillable),
    counting: new CountingBloomFilter(overfillable),
    scalable: new ScalableBloomFilter(SIZING),
    counts: new Map(),
    deletes: new Map(),
    own: new Set(),
    layerOf: new Map(),
  };
  const { standard, counting, scalable, counts, deletes, own, layerOf } = filters;
  for (const { action, key, example } of steps) {
    counts.set(key, (counts.get(key) ?? 0) + (action === "add" ? 1 : -1));
    if (action === "delete") {
      counting.delete(key);
      deletes.set(key, (deletes.get(key) ?? 0) + 1);
    } else {
      if (!example) own.add(key);
      standard.add(key);
      counting.add(key);
      if (scalable.add(key)) layerOf.set(key, scalable.layerCount - 1);
    }
  }
  return filters;
}

/** The keys that were added and not deleted. */
export function liveKeys({ counts }: Filters): string[] {
  return [...counts.keys()].filter((key) => counts.get(key));
}

/** The keys that the user added and has not deleted. */
export function ownKeys(filters: Filters): string[] {
  return liveKeys(filters).filter((key) => filters.own.has(key));
}

/** The steps, and then an add for each of the user's keys in `others` that they lack. */
export function withOwnKeysOf(others: readonly Step[], steps: readonly Step[]): Step[] {
  const present = new Set(ownKeys(replay(steps)));
  const missing = ownKeys(replay(others)).filter((key) => !present.has(key));
  return [...steps, ...missing.map((key): Step => ({ action: "add", key }))];
}
