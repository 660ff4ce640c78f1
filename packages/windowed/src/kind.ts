import {
  filled,
  type Kind,
  type KindOptions,
  type Plan,
  pickOptions,
} from "@maybeset/core/internal";
import { errorRateAt, fits, plannedBytes, plannedSpec } from "@maybeset/cuckoo/internal";
import { HEADROOM, OPTION_NAMES } from "./options.js";
import { STORED } from "./saving.js";
import { WINDOW_SLICES } from "./stamps.js";
import { WindowedFilter } from "./windowed-filter.js";

const create = (options: KindOptions): WindowedFilter =>
  new WindowedFilter(pickOptions(options, OPTION_NAMES));

/**
 * Plans for a steady flow of `keys` keys a window. The filter then holds one extra slice of keys.
 */
function plan(options: KindOptions, keys: number): Plan {
  const { shape, capacity } = plannedSpec(options, HEADROOM);
  const overlap = 1 + 1 / WINDOW_SLICES;
  return {
    byteLength: plannedBytes(shape, 4, overlap * keys),
    errorRate: errorRateAt(shape, overlap * Math.min(keys, capacity)),
    fits: fits(options, keys),
  };
}

export const kind: Kind<WindowedFilter> = {
  ...STORED,
  className: "WindowedFilter",
  summary: "forgets after a time",
  can: { add: true, delete: false, merge: true, grow: true, expire: true, fillUp: true },
  Filter: WindowedFilter,
  create,
  from: (keys, options) => filled(create(options), keys),
  plan,
  figures: ({ windowMs }) => ({ windowMs }),
};
