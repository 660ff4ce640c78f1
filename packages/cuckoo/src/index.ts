export {
  type Batch,
  type Chunks,
  type Filter,
  FilterFullError,
  type FilterJSON,
  FormatError,
  type Key,
  type LoadOptions,
  type Normalization,
  type PackedKeys,
  type ReadonlyFilter,
} from "@maybeset/core";
export { CuckooFilter, type CuckooOptions } from "./cuckoo-filter.js";
export { kind } from "./kind.js";
