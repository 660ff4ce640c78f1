import { BIT, type Kind, pickOptions, planTable, type Spec, Table } from "@maybeset/core/internal";
import { BloomFilter } from "./bloom-filter.js";
import { OPTION_NAMES } from "./options.js";
import { STORED } from "./stored.js";

export interface StandardKind extends Kind<BloomFilter> {
  /**
   * Creates a filter that uses these words without copying them. They may come from another copy of
   * core.
   */
  around(spec: Spec, words: Int32Array): BloomFilter;
}

export const kind: StandardKind = {
  ...STORED,
  className: "BloomFilter",
  summary: "fixed size",
  can: { add: true, delete: false, merge: true, grow: false, expire: false, fillUp: true },
  Filter: BloomFilter,
  create: (options) => new BloomFilter(pickOptions(options, OPTION_NAMES)),
  from: (keys, options) => BloomFilter.from(keys, pickOptions(options, OPTION_NAMES)),
  plan: (options, keys) => planTable(BIT, options, keys),
  figures: ({ bits, hashes }) => ({ bits, hashes }),
  around: (spec, words) => new BloomFilter(new Table(spec, BIT, words)),
};
