// What `normalize` and `secret` cost, against the same filter with neither.

import type { Filter, HasherOptions, Key } from "@maybeset/core";
import { BloomFilter } from "@maybeset/standard";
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
