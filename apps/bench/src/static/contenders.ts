import { BloomFilter } from "@maybeset/standard";
import { StaticFilter } from "@maybeset/static";
import { readFilter } from "@maybeset/static/reader";
import bloomFilters from "bloom-filters";
import type { BenchKey } from "../filters/keys.js";

export interface Built {
  readonly byteLength: number;
  has(key: BenchKey): boolean;
  hasBatch?(keys: BenchKey[]): Uint8Array;
}

export interface Contender {
  build(keys: BenchKey[], errorRate: number): Built;
  /** Undefined if it takes any number of keys, and any rate. */
  readonly mostKeys?: number;
  readonly lowestRate?: number;
}

export const CONTENDERS: Record<string, Contender> = {
  static: { build: (keys, errorRate) => StaticFilter.from(keys, { errorRate }) },
  standard: { build: (keys, errorRate) => BloomFilter.from(keys, { errorRate }) },
  "static/reader": {
    build(keys, errorRate) {
      const bytes = StaticFilter.from(keys, { errorRate }).toBytes();
      return { byteLength: bytes.length, has: readFilter(bytes).has };
    },
    mostKeys: 1e6,
  },
  // Its rate is that of its fingerprints, which have 8 or 16 bits. Its bytes are theirs alone: in
  // memory each is a Buffer of its own.
  XorFilter: {
    build(keys, errorRate) {
      const bits = errorRate < 2 ** -8 ? 16 : 8;
      const filter = bloomFilters.XorFilter.create(keys.map(String), bits);
      return { byteLength: (filter._filter.length * bits) / 8, has: (key) => filter.has(`${key}`) };
    },
    mostKeys: 2e4,
    lowestRate: 2 ** -16,
  },
};
