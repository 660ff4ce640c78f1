export {
  type Batch,
  type Chunks,
  type FilterJSON,
  FormatError,
  type Key,
  type LoadOptions,
  type Normalization,
  type PackedKeys,
  type ReadonlyFilter,
} from "@maybeset/core";
export { kind } from "./kind.js";
export type { StaticOptions } from "./options.js";
export { StaticFilter } from "./static-filter.js";
