import { filled, type Kind, type KindOptions, pickOptions } from "@maybeset/core/internal";
import { OPTION_NAMES, planGrown } from "./plan.js";
import { STORED } from "./saving.js";
import { ScalableBloomFilter } from "./scalable-bloom-filter.js";

const create = (options: KindOptions): ScalableBloomFilter =>
  new ScalableBloomFilter(pickOptions(options, OPTION_NAMES));

export const kind: Kind<ScalableBloomFilter> = {
  ...STORED,
  className: "ScalableBloomFilter",
  summary: "grown from 1,000 keys",
  can: { add: true, delete: false, merge: false, grow: true, expire: false, fillUp: false },
  Filter: ScalableBloomFilter,
  create,
  from: (keys, options) => filled(create(options), keys),
  plan: planGrown,
  figures: ({ layerCount }) => ({ layerCount }),
};
