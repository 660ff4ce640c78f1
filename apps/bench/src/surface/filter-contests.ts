// Calls on whole filters: making, estimating, combining, saving and loading.

import { BitArray, type Filter, type ReadonlyFilter } from "@maybeset/core";
import { CountingBloomFilter } from "@maybeset/counting";
import { BloomFilter } from "@maybeset/standard";
import { BloomFilter as PeerFilter } from "bloomfilter";
import type { Contest, Contests } from "./contest.js";

const errorRate = 0.01;

function repeat(times: number, call: (i: number) => unknown): () => Promise<void> {
  return async () => {
    for (let i = 0; i < times; i++) {
      const result = call(i);
      if (result instanceof Promise) await result;
    }
  };
}

function tinyFilters(capacity: (i: number) => number): Contest {
  const fill = (filter: { add(key: number): unknown }): void => {
    for (let key = 0; key < 10; key++) filter.add(key);
  };
  return {
    units: 100_000,
    unit: "call",
    against: "bloomfilter",
    ours: repeat(100_000, (i) => fill(new BloomFilter({ capacity: capacity(i), errorRate }))),
    theirs: repeat(100_000, (i) => fill(PeerFilter.withTargetError(capacity(i), errorRate))),
  };
}

/** With up to a million keys: quick, and enough that no page of it is untouched. */
export function filled<F extends Filter>(filter: F, capacity: number): F {
  filter.addBatch(new Uint32Array(Math.min(capacity, 1e6)).map((_, i) => i));
  return filter;
}

/** A call on a filter, against the peer's call or, where it has none, against copying the bytes. */
export function onFilter<F extends ReadonlyFilter>(
  filter: F,
  prepare: (filter: F) => () => unknown,
  peerCall?: (peer: PeerFilter) => () => unknown,
): Contest {
  const times = Math.ceil(4e6 / (filter.byteLength + 1000));
  const bytes = filter.toBytes();
  const words = new Uint32Array(bytes.slice(-filter.byteLength).buffer);
  return {
    units: times * filter.byteLength,
    unit: "byte",
    against: peerCall ? "bloomfilter" : "a copy",
    ours: repeat(times, prepare(filter)),
    theirs: repeat(times, peerCall ? peerCall(new PeerFilter(words, 7)) : () => words.slice()),
  };
}

const using =
  <F, T>(make: (filter: F) => T, call: (filter: F, made: T) => unknown) =>
  (filter: F) => {
    const made = make(filter);
    return () => call(filter, made);
  };
const plain = <F>(call: (filter: F) => unknown) => using<F, void>(() => {}, call);
const bytesOf = (filter: Filter): Uint8Array => filter.toBytes();

export const FILTER_CONTESTS: Contests = {
  "100,000 tiny filters, alike": () => tinyFilters(() => 10),
  "100,000 tiny filters, 1,000 sizes": () => tinyFilters((i) => 10 + (i % 1000)),
  "BitArray: set and get": () => {
    const bits = new BitArray(2 ** 20);
    const flags = new Uint8Array(2 ** 20);
    const at = (i: number): number => Math.imul(i, 0x9e3779b9) >>> 12;
    return {
      units: 1e6,
      unit: "call",
      against: "an array",
      ours: repeat(5e5, (i) => bits.set(at(i)) === bits.get(at(i + 9))),
      theirs: repeat(5e5, (i) => {
        flags[at(i)] = 1;
        return flags[at(i + 9)];
      }),
    };
  },
};

for (const [size, capacity] of [
  ["1 kB", 800],
  ["12 MB", 1e7],
] as const) {
  const standard = (): BloomFilter => filled(new BloomFilter({ capacity, errorRate }), capacity);
  const counting = (): CountingBloomFilter =>
    filled(new CountingBloomFilter({ capacity: capacity / 4, errorRate }), capacity / 4);
  const contests: Contests = {
    estimatedKeyCount: () =>
      onFilter(
        standard(),
        plain((f) => f.estimatedKeyCount()),
        plain((p) => p.size()),
      ),
    estimatedErrorRate: () =>
      onFilter(
        standard(),
        plain((f) => f.estimatedErrorRate()),
        plain((p) => p.error()),
      ),
    union: () =>
      onFilter(
        standard(),
        plain((f) => f.union(f)),
        plain((p) => PeerFilter.union(p, p)),
      ),
    intersection: () =>
      onFilter(
        standard(),
        plain((f) => f.intersection(f)),
        plain((p) => PeerFilter.intersection(p, p)),
      ),
    toJSON: () => onFilter(standard(), plain(JSON.stringify), plain(JSON.stringify)),
    fromJSON: () =>
      onFilter(
        standard(),
        using(JSON.stringify, (_, text: string) => BloomFilter.fromJSON(text)),
        using(JSON.stringify, (_, text: string) => PeerFilter.fromJSON(text)),
      ),
    clone: () =>
      onFilter(
        standard(),
        plain((f) => f.clone()),
      ),
    clear: () =>
      onFilter(
        standard(),
        plain((f) => f.clear()),
      ),
    equals: () =>
      onFilter(
        standard(),
        using(
          (f) => f.clone(),
          (f, copy) => f.equals(copy),
        ),
      ),
    toBytes: () => onFilter(standard(), plain(bytesOf)),
    toChunks: () =>
      onFilter(
        standard(),
        plain((f) => [...f.toChunks()]),
      ),
    fromBytes: () =>
      onFilter(
        standard(),
        using(bytesOf, (_, bytes) => BloomFilter.fromBytes(bytes)),
      ),
    fromChunks: () =>
      onFilter(
        standard(),
        using(
          (f) => [...f.toChunks()],
          (_, chunks) => BloomFilter.fromChunks(chunks),
        ),
      ),
    "counting toBloomFilter": () =>
      onFilter(
        counting(),
        plain((f) => f.toBloomFilter()),
      ),
    "counting fullCounterCount": () =>
      onFilter(
        counting(),
        plain((f) => f.fullCounterCount()),
      ),
  };
  for (const name in contests) FILTER_CONTESTS[`${name}: ${size}`] = contests[name];
}
