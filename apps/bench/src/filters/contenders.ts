import { pathToFileURL } from "node:url";
import type { Filter } from "@maybeset/core";
import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import bloomFilters from "bloom-filters";
import { BloomFilter as PeerFilter } from "bloomfilter";
import { BloomFilter as MnemonistFilter } from "mnemonist";
import type { BenchKey } from "./keys.js";

export const ERROR_RATE = 0.01;
/** Scalable filters start here, and so grow 500-fold to 500 thousand keys. */
const FIRST_LAYER = 1000;

/** One filter, driven as its users would. Lookups give an answer for each key, or how many passed. */
export interface Subject {
  add(keys: BenchKey[]): unknown;
  has(keys: BenchKey[]): number | Uint8Array;
}

export interface Contender {
  create(capacity: number): Subject | Promise<Subject>;
  /** Takes microseconds a key, so it is filled once and timed on fewer keys. */
  slow?: boolean;
  /** The largest filter in a default run. */
  usualLimit?: number;
  /** The most keys that it can hold at all. */
  limit?: number;
}

// A process runs one contender, so the calls in these loops only ever see one class.

function addEach(filter: { add(key: BenchKey): unknown }, keys: BenchKey[]): void {
  for (let i = 0; i < keys.length; i++) filter.add(keys[i]);
}

function hasEach(filter: { has(key: BenchKey): boolean }, keys: BenchKey[]): number {
  let present = 0;
  for (let i = 0; i < keys.length; i++) if (filter.has(keys[i])) present++;
  return present;
}

function testEach(filter: { test(key: BenchKey): boolean }, keys: BenchKey[]): number {
  let present = 0;
  for (let i = 0; i < keys.length; i++) if (filter.test(keys[i])) present++;
  return present;
}

type Lookup = { has(key: never): boolean } | { test(key: never): boolean };

function oneByOne(filter: { add(key: never): unknown } & Lookup): Subject {
  return {
    add: (keys) => addEach(filter, keys),
    has: (keys) => ("has" in filter ? hasEach(filter, keys) : testEach(filter, keys)),
  };
}

function inBatches(filter: Filter): Subject {
  return { add: (keys) => filter.addBatch(keys), has: (keys) => filter.hasBatch(keys) };
}

const toText = (key: BenchKey): string =>
  Buffer.isBuffer(key) ? key.toString("latin1") : String(key);

/** For packages that do not take keys of some types, whose users have to turn those into text. */
function asText({ add, has }: Subject, types = ["number", "object"]): Subject {
  const text = (keys: BenchKey[]): BenchKey[] =>
    types.includes(typeof keys[0]) ? keys.map(toText) : keys;
  return { add: (keys) => add(text(keys)), has: (keys) => has(text(keys)) };
}

/** The name of the contender that `--peer` brings. */
export const PEER = "peer";

/**
 * A filter from outside the project. The module's default export takes a capacity and an error rate,
 * and gives or resolves to a filter with `add`, and `has` or `test`, for strings and bytes.
 */
export async function loadPeer(path: string): Promise<Contender> {
  const { default: create } = await import(pathToFileURL(path).href);
  if (typeof create !== "function") throw new Error("its default export is not a function");
  return {
    create: async (capacity) => asText(oneByOne(await create(capacity, ERROR_RATE)), ["number"]),
  };
}

const errorRate = ERROR_RATE;
const SMALL_ONLY = { usualLimit: 1e6 };
const SLOW = { ...SMALL_ONLY, slow: true };

export const CONTENDERS: Record<string, Contender> = {
  maybeset: { create: (capacity) => oneByOne(new BloomFilter({ capacity, errorRate })) },
  "maybeset/batch": { create: (capacity) => inBatches(new BloomFilter({ capacity, errorRate })) },
  bloomfilter: {
    create: (capacity) =>
      asText(oneByOne(PeerFilter.withTargetError(capacity, errorRate)), ["object"]),
  },
  mnemonist: {
    create: (capacity) => asText(oneByOne(new MnemonistFilter({ capacity, errorRate }))),
  },
  "bloom-filters": {
    ...SLOW,
    create: (capacity) => asText(oneByOne(bloomFilters.BloomFilter.create(capacity, errorRate))),
  },
  Set: { limit: 2 ** 24, create: () => asText(oneByOne(new Set()), ["object"]) },
  "maybeset/counting": {
    ...SMALL_ONLY,
    create: (capacity) => oneByOne(new CountingBloomFilter({ capacity, errorRate })),
  },
  "bloom-filters/counting": {
    ...SLOW,
    create: (capacity) =>
      asText(oneByOne(bloomFilters.CountingBloomFilter.create(capacity, errorRate))),
  },
  "maybeset/scalable": {
    ...SMALL_ONLY,
    create: () => oneByOne(new ScalableBloomFilter({ capacity: FIRST_LAYER, errorRate })),
  },
  "bloom-filters/scalable": {
    slow: true,
    // It counts its bits at every add, so filling it with 500 thousand keys takes over 13 minutes.
    usualLimit: 20_000,
    create: () => asText(oneByOne(bloomFilters.ScalableBloomFilter.create(FIRST_LAYER, errorRate))),
  },
};
