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
export { type CountersOptions, CountingBloomFilter } from "./counting-bloom-filter.js";
export { kind } from "./kind.js";
