export { type Filter, FormatError, type Header, type Variant } from "@maybeset/core";
export type { FileErrorCode } from "./errors.js";
export {
  type AnyFilter,
  type FilterOf,
  filterClass,
  type LoadFilterOptions,
  loadFilter,
  loadHeader,
} from "./load.js";
export type { LockOptions } from "./lock.js";
export { saveFilter, type UpdateOptions, updateFilter } from "./save.js";
export { syncFolder } from "./sync-folder.js";
export { checkReplaceable } from "./target.js";
