// Adding and looking up keys of every shape, singly and in batches.

import type { Batch, Filter, Key } from "@maybeset/core";
import { BloomFilter } from "@maybeset/standard";
import { BloomFilter as PeerFilter } from "bloomfilter";
import type { Contest, Contests } from "./contest.js";

export const COUNT = 40_000;
const OPTIONS = { capacity: COUNT, errorRate: 0.01 };

export const list = <T>(make: (i: number) => T, length = COUNT): T[] =>
  Array.from({ length }, (_, i) => make(i));
export const flat = (make: (i: number) => string, length = COUNT): string[] =>
  JSON.parse(JSON.stringify(list(make, length)));
const ofLength = (length: number): string[] =>
  flat(
    (i) => `${i}`.padStart(length, "lorem-ipsum/").slice(-length),
    Math.min(COUNT, Math.ceil(4e6 / length)),
  );
export const order = (i: number): string => `order-${i * 7919}`;
export const path = (i: number): string =>
  `/srv/media/albums/${i % 977}/originals/photo-${i * 31}.jpeg`;

export const SHAPES: Record<string, () => Key[]> = {
  "1 byte": () => ofLength(1),
  "6 bytes": () => ofLength(6),
  "24 bytes": () => ofLength(24),
  "100 bytes": () => ofLength(100),
  "1 kB": () => ofLength(1000),
  "1 MB": () => ofLength(1e6),
  Russian: () => flat((i) => `пользователь-${i}`),
  emoji: () => flat((i) => `🙂🌍${i}🎉`),
  "accents in 1 of 20": () => flat((i) => path(i) + (i % 20 ? "" : "é")),
  "Japanese, 4 to 10": () =>
    flat((i) => "東京都渋谷区神南一".slice(i % 7) + String.fromCharCode(0x4e00 + (i % 9000))),
  "Chinese, 200": () => flat((i) => `${"春眠不觉晓，处处闻啼".repeat(20)}${i}`, 10_000),
  concatenated: () => list(path),
  "sliced from a file": () => list(path).join("\n").split("\n"),
  "16-digit integers": () => list((i) => 1e15 + i * 7919),
  "negative integers": () => list((i) => -1 - i * 7919),
  bigints: () => list((i) => 2n ** 62n + BigInt(i)),
  "16-byte arrays": () => list((i) => new Uint8Array(Float64Array.of(i, i).buffer)),
  "mixed types": () => list((i) => [i, order(i), BigInt(i), `名${i}`, path(i).slice(3)][i % 5]),
};

/** Answers are used, so that the compiler cannot drop the work behind them. */
const lost = (index: number): Error => new Error(`key ${index} was lost`);

export function addThenFind(filter: Filter, keys: Key[]): void {
  for (let i = 0; i < keys.length; i++) filter.add(keys[i]);
  for (let i = 0; i < keys.length; i++) if (!filter.has(keys[i])) throw lost(i);
}

export function inBatch(filter: Filter, batch: Batch): void {
  filter.addBatch(batch);
  filter.hasBatch(batch);
}

export const WAYS = [
  ["one by one", addThenFind],
  ["batch", inBatch],
] as const;

/** `run` adds the keys to a new filter and finds them again, as the peer then does. */
function againstPeer(
  make: () => Key[],
  run: (filter: Filter, keys: Key[]) => void,
  errorRate = 0.01,
): Contest {
  let keys = make();
  // Reading a concatenated string flattens it, so each run needs new ones.
  const prepare = make === SHAPES.concatenated ? () => (keys = make()) : undefined;
  return {
    units: 2 * keys.length,
    unit: "key",
    against: "bloomfilter",
    prepare,
    ours: () => run(new BloomFilter({ capacity: keys.length, errorRate }), keys),
    theirs() {
      const filter = PeerFilter.withTargetError(keys.length, errorRate);
      for (let i = 0; i < keys.length; i++) filter.add(keys[i] as string);
      for (let i = 0; i < keys.length; i++) if (!filter.test(keys[i] as string)) throw lost(i);
    },
  };
}

function againstLoop(keys: Key[], size: number): Contest {
  const batches = list((i) => keys.slice(i * size, (i + 1) * size), keys.length / size);
  const create = (): Filter => new BloomFilter({ capacity: keys.length, errorRate: 0.01 });
  const each = (run: (filter: Filter, keys: Key[]) => void) => () => {
    const filter = create();
    for (const batch of batches) run(filter, batch);
  };
  return {
    units: 2 * keys.length,
    unit: "key",
    against: "a loop",
    ours: each(inBatch),
    theirs: each(addThenFind),
  };
}

function againstStandard(
  create: () => Filter,
  run: (filter: Filter, keys: Key[]) => void,
): Contest {
  const keys = flat(order);
  return {
    units: 2 * COUNT,
    unit: "key",
    against: "the standard filter",
    ours: () => run(create(), keys),
    theirs: () => run(new BloomFilter(OPTIONS), keys),
  };
}

export function packed(keys: Key[]): Batch {
  const starts = new Uint32Array(keys.length);
  const ends = starts.map((_, i) => (starts[i + 1] = starts[i] + `${keys[i]}`.length));
  return { bytes: new TextEncoder().encode(keys.join("")), starts, ends };
}

function ofBatch(keys: Key[], batch: Batch): Contest {
  return againstPeer(
    () => keys,
    (filter) => inBatch(filter, batch),
  );
}

function streamed(source: (keys: Key[]) => Iterable<Key>): Contest {
  return againstPeer(
    () => flat(order),
    (filter, keys) => {
      filter.addAll(source(keys));
      filter.addAll(source(keys));
    },
  );
}

export const KEY_CONTESTS: Contests = {
  "batch: packed bytes": () => ofBatch(flat(path), packed(flat(path))),
  "batch: Uint32Array": () =>
    ofBatch(
      list((i) => i * 7919),
      Uint32Array.from(list((i) => i * 7919)),
    ),
  "batch: BigUint64Array": () =>
    ofBatch(SHAPES.bigints(), BigUint64Array.from(SHAPES.bigints() as bigint[])),
  "addAll: array": () => streamed((keys) => keys),
  "addAll: iterator": () => streamed((keys) => keys.values()),
  "batches of 10 million: integers": () =>
    againstLoop(
      list((i) => i, 1e7),
      1e7,
    ),
};

for (const [way, run] of WAYS) {
  for (const [shape, make] of Object.entries(SHAPES))
    KEY_CONTESTS[`${way}: ${shape}`] = () => againstPeer(make, run);
  for (const rate of [0.1, 1e-9])
    KEY_CONTESTS[`${way}: rate ${rate}`] = () => againstPeer(() => flat(order), run, rate);
  KEY_CONTESTS[`${way}: shared`] = () =>
    againstStandard(() => new BloomFilter({ ...OPTIONS, shared: true }), run);
}
for (const size of [1, 10, 100]) {
  KEY_CONTESTS[`batches of ${size}: integers`] = () =>
    againstLoop(
      list((i) => i * 7919),
      size,
    );
  KEY_CONTESTS[`batches of ${size}: short strings`] = () => againstLoop(flat(order), size);
  KEY_CONTESTS[`batches of ${size}: paths`] = () => againstLoop(flat(path), size);
  KEY_CONTESTS[`batches of ${size}: Japanese`] = () =>
    againstLoop(SHAPES["Japanese, 4 to 10"](), size);
}
