import {
  filled,
  type Kind,
  type KindOptions,
  type Plan,
  pickOptions,
} from "@maybeset/core/internal";
import { CuckooFilter, OPTION_NAMES } from "./cuckoo-filter.js";
import { STORED } from "./saving.js";
import { fits, plannedSpec } from "./spec.js";
import { plannedBytes } from "./table/plan.js";
import { errorRateAt } from "./table/shape.js";

const create = (options: KindOptions): CuckooFilter =>
  new CuckooFilter(pickOptions(options, OPTION_NAMES));

function plan(options: KindOptions, keys: number): Plan {
  const { shape, capacity } = plannedSpec(options, 1);
  const errorRate = errorRateAt(shape, Math.min(keys, capacity));
  // A key that has the same fingerprint as an earlier key counts as a repeat.
  const repeats = Math.round((keys * errorRate) / 2);
  const repeatBytes = repeats > 0 ? plannedBytes(shape, 32, repeats) : 0;
  const byteLength = plannedBytes(shape, 0, keys - repeats) + repeatBytes;
  return { byteLength, errorRate, fits: fits(options, keys) };
}

export const kind: Kind<CuckooFilter> = {
  ...STORED,
  className: "CuckooFilter",
  summary: "grows, deletes and merges",
  can: { add: true, delete: true, merge: true, grow: true, expire: false, fillUp: true },
  Filter: CuckooFilter,
  create,
  from: (keys, options) => filled(create(options), keys),
  plan,
  figures: () => ({}),
};
