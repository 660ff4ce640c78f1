export {
  type Batch,
  type Chunks,
  type Filter,
  FilterFullError,
  type FilterJSON,
  FormatError,
  type Key,
  type Normalization,
  type PackedKeys,
  type ReadonlyFilter,
} from "@maybeset/core";
export { kind } from "./kind.js";
export type { WindowedLoadOptions, WindowedOptions } from "./options.js";
export { WindowedFilter } from "./windowed-filter.js";
