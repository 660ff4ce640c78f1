import { CountingBloomFilter } from "@maybeset/counting";
import { CuckooFilter } from "@maybeset/cuckoo";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { WindowedFilter } from "@maybeset/windowed";
import bloomFilters from "bloom-filters";
import { LRUCache } from "lru-cache";

export type BenchKeys = Float64Array | string[];

export interface Contender {
  add(key: string | number): unknown;
  has(key: string | number): boolean;
  addBatch?(keys: BenchKeys): Uint8Array;
  hasBatch?(keys: BenchKeys): Uint8Array;
}

/** Longer than any run, so that every key is still there to be found. */
const DAY = 86_400_000;

export const CONTENDERS = {
  cuckoo: (errorRate) => new CuckooFilter({ errorRate }),
  "cuckoo with a ceiling": (errorRate, capacity) => new CuckooFilter({ errorRate, capacity }),
  windowed: (errorRate) => new WindowedFilter({ errorRate, windowMs: DAY }),
  // Shows how much of the time goes to `Date.now`.
  "windowed, clock stopped": (errorRate) =>
    new WindowedFilter({ errorRate, windowMs: DAY, now: () => 1.8e12 }),
  scalable: (errorRate) => new ScalableBloomFilter({ errorRate }),
  counting: (errorRate, capacity) => new CountingBloomFilter({ errorRate, capacity }),
  "bloom-filters": (errorRate, capacity) =>
    bloomFilters.CuckooFilter.create(capacity, errorRate) as Contender,
  "lru-cache"(_, max) {
    const cache = new LRUCache<string | number, true>({ max, ttl: DAY });
    return { add: (key) => cache.set(key, true), has: (key) => cache.has(key) };
  },
} satisfies Record<string, (errorRate: number, keys: number) => Contender>;

export type ContenderName = keyof typeof CONTENDERS;
