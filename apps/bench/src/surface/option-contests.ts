// What `normalize`, `secret`, `source` and `seekable` cost, against the same filter without them.

import type { Filter, HasherOptions, Key } from "@maybeset/core";
import { BloomFilter } from "@maybeset/standard";
import { StaticFilter } from "@maybeset/static";
import { readFilter } from "@maybeset/static/reader";
import type { Contest, Contests } from "./contest.js";
import { COUNT, flat, inBatch, order, packed, path, SHAPES, WAYS } from "./key-contests.js";

const OPTIONS: Record<string, HasherOptions> = {
  normalize: { normalize: ["trim", "lowercase", "nfc"] },
  secret: { secret: new Uint8Array(32).fill(7) },
};

const KEYS: Record<string, () => Key[]> = {
  "short strings": () => flat(order),
  "e-mail addresses": () => flat((i) => `First.Last${i}@Example.com`),
  paths: () => flat(path),
  "1 kB": SHAPES["1 kB"],
  integers: SHAPES["negative integers"],
  Russian: SHAPES.Russian,
  "Russian with capitals": () => flat((i) => `Пользователь-${i}`),
  Japanese: SHAPES["Japanese, 4 to 10"],
};

function costOf(
  options: HasherOptions,
  keys: Key[],
  run: (filter: Filter, keys: Key[]) => void,
): Contest {
  const size = { capacity: COUNT, errorRate: 0.01 };
  return {
    units: 2 * keys.length,
    unit: "key",
    against: "no options",
    ours: () => run(new BloomFilter({ ...size, ...options }), keys),
    theirs: () => run(new BloomFilter(size), keys),
  };
}

export const OPTION_CONTESTS: Contests = {};

for (const [name, options] of Object.entries(OPTIONS)) {
  for (const [way, run] of WAYS) {
    for (const [shape, make] of Object.entries(KEYS)) {
      OPTION_CONTESTS[`${name}, ${way}: ${shape}`] = () => costOf(options, make(), run);
    }
  }
  OPTION_CONTESTS[`${name}, batch: packed paths`] = () => {
    const keys = flat(path);
    const batch = packed(keys);
    return costOf(options, keys, (filter) => inBatch(filter, batch));
  };
}

const ROWS: Record<string, (i: number) => string> = {
  "no quotes": (i) => `${i},Ann Lee,ann${i}@example.com`,
  "needed quotes": (i) => `${i},"Lee, Ann",ann${i}@example.com`,
  "needless quotes": (i) => `"${i}","Ann Lee","ann${i}@example.com"`,
};

for (const [way, run] of WAYS) {
  for (const [shape, make] of Object.entries(ROWS)) {
    OPTION_CONTESTS[`whole rows, ${way}: ${shape}`] = () =>
      costOf({ source: { kind: "rows" } }, flat(make), run);
  }
}

/** `prepare` is given a static filter's options, and returns the call to time. */
function costOfSeekable(
  prepare: (keys: Key[], options: { errorRate: number; seekable: boolean }) => () => unknown,
): Contest {
  const keys = flat(order);
  const [ours, theirs] = [true, false].map((seekable) =>
    prepare(keys, { errorRate: 1e-6, seekable }),
  );
  return { units: keys.length, unit: "key", against: "no options", ours, theirs };
}

OPTION_CONTESTS["seekable: from"] = () =>
  costOfSeekable((keys, options) => () => StaticFilter.from(keys, options));

OPTION_CONTESTS["seekable: hasBatch, loaded"] = () =>
  costOfSeekable((keys, options) => {
    const filter = StaticFilter.from(keys, options);
    return () => filter.hasBatch(keys);
  });

OPTION_CONTESTS["readFilter: from JSON, against from bytes"] = () => {
  const filter = StaticFilter.from(flat(order, 1_000_000), { errorRate: 1e-6 });
  const [json, bytes] = [filter.toJSON(), filter.toBytes()];
  return {
    units: bytes.length,
    unit: "byte",
    against: "no options",
    ours: () => readFilter(json),
    theirs: () => readFilter(bytes),
  };
};
