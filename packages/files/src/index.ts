export { type Filter, FormatError, type Header, type Variant } from "@maybeset/core";
export { type Autosave, type AutosaveOptions, autosaveFilter } from "./autosave.js";
export type { FileErrorCode } from "./errors.js";
export type { UpdateOptions } from "./filter-file.js";
export {
  type AnyFilter,
  type FilterOf,
  filterClass,
  type LoadFilterOptions,
  loadFilter,
  loadHeader,
} from "./load.js";
export type { LockOptions } from "./lock/take.js";
export { saveFilter, updateFilter } from "./save.js";
export { syncFolder } from "./sync-folder.js";
export { checkReplaceable } from "./target.js";
