import {
  COUNTER,
  filled,
  type Kind,
  type KindOptions,
  pickOptions,
  planTable,
  sizedFor,
} from "@maybeset/core/internal";
import { CountingBloomFilter, OPTION_NAMES, STORED } from "./counting-bloom-filter.js";

const create = (options: KindOptions): CountingBloomFilter =>
  new CountingBloomFilter(pickOptions(options, OPTION_NAMES));

export const kind: Kind<CountingBloomFilter> = {
  ...STORED,
  className: "CountingBloomFilter",
  summary: "can delete",
  can: { add: true, delete: true, merge: true, grow: false, expire: false, fillUp: true },
  Filter: CountingBloomFilter,
  create,
  from: (keys, options) =>
    options.capacity === undefined
      ? sizedFor(keys, (capacity) => create({ ...options, capacity }))
      : filled(create(options), keys),
  plan: (options, keys) => planTable(COUNTER, options, keys),
  figures: ({ counters, hashes }) => ({ counters, hashes }),
};
