import { checkErrorRate, type Kind, type KindOptions, pickOptions } from "@maybeset/core/internal";
import { buildFromParts, type Parts } from "./build/build.js";
import { checkBuildOptions, OPTION_NAMES } from "./options.js";
import { expectedWords, MAX_KEYS, MAX_WORDS, rateOf, shapeOf } from "./shape.js";
import { StaticFilter } from "./static-filter.js";
import { STORED } from "./stored.js";

export interface StaticKind extends Kind<StaticFilter> {
  /** As `from`, for more hashes than memory holds. They must have been made with these options. */
  fromParts(parts: Parts, options: KindOptions): StaticFilter;
}

export const kind: StaticKind = {
  ...STORED,
  className: "StaticFilter",
  summary: "built once, the smallest",
  can: { add: false, delete: false, merge: false, grow: false, expire: false },
  Filter: StaticFilter,
  create: (options) => kind.from([], options),
  from: (keys, options) => StaticFilter.from(keys, pickOptions(options, OPTION_NAMES)),
  fromParts(parts, options) {
    const checked = checkBuildOptions(pickOptions(options, OPTION_NAMES));
    return new StaticFilter(buildFromParts(parts, checked));
  },
  plan({ errorRate, seekable }, keys) {
    const shape = shapeOf(keys, checkErrorRate(errorRate), seekable);
    const words = expectedWords(keys, shape);
    return {
      byteLength: 4 * words,
      errorRate: keys === 0 ? 0 : rateOf(shape),
      fits: keys <= MAX_KEYS && words <= MAX_WORDS,
    };
  },
  figures: () => ({}),
};
