import {
  filled,
  type Kind,
  type KindOptions,
  type Plan,
  pickOptions,
} from "@maybeset/core/internal";
import { checkSettings, errorRateAt, plannedBytes } from "@maybeset/cuckoo/internal";
import { HEADROOM, OPTION_NAMES } from "./options.js";
import { STORED } from "./saving.js";
import { WindowedFilter } from "./windowed-filter.js";

const create = (options: KindOptions): WindowedFilter =>
  new WindowedFilter(pickOptions(options, OPTION_NAMES));

function plan(options: KindOptions, keys: number): Plan {
  const { shape, capacity } = checkSettings({ ...options }, HEADROOM);
  const errorRate = errorRateAt(shape, Math.min(keys, capacity));
  return { byteLength: plannedBytes(shape, 4, keys), errorRate, fits: keys <= capacity };
}

export const kind: Kind<WindowedFilter> = {
  ...STORED,
  className: "WindowedFilter",
  summary: "forgets after a time",
  can: { add: true, delete: false, merge: false, grow: true, expire: true },
  Filter: WindowedFilter,
  create,
  from: (keys, options) => filled(create(options), keys),
  plan,
  figures: ({ windowMs }) => ({ windowMs }),
};
