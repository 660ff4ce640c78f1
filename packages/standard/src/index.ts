export {
  type Batch,
  type CapacityOptions,
  type Chunks,
  type Filter,
  FilterFullError,
  type FilterJSON,
  FormatError,
  type Key,
  type Layout,
  type LoadOptions,
  type Normalization,
  type PackedKeys,
  type ReadonlyFilter,
} from "@maybeset/core";
export { BloomFilter } from "./bloom-filter.js";
export { kind } from "./kind.js";
export type { BitsOptions, BloomFilterOptions, FromOptions, SharedOption } from "./options.js";
export type { SharedHandle } from "./shared.js";
