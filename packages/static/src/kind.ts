import { type BuiltOnceKind, checkErrorRate, pickOptions } from "@maybeset/core/internal";
import { buildFromParts } from "./build/build.js";
import { checkBuildOptions, OPTION_NAMES } from "./options.js";
import { expectedWords, MAX_KEYS, MAX_WORDS, rateOf, shapeOf } from "./shape.js";
import { StaticFilter } from "./static-filter.js";
import { STORED } from "./stored.js";

export const kind: BuiltOnceKind<StaticFilter> = {
  ...STORED,
  className: "StaticFilter",
  summary: "built once, the smallest",
  can: { add: false, delete: false, merge: false, grow: false, expire: false, fillUp: false },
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
