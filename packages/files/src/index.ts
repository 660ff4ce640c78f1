export { type Filter, FormatError } from "@maybeset/core";
export type { AnyFilter, FilterOf, Variant } from "@maybeset/variants";
export { type Autosave, type AutosaveOptions, autosaveFilter } from "./autosave.js";
export type { FileErrorCode } from "./errors.js";
export type { UpdateOptions } from "./filter-file.js";
export {
  filterClass,
  type Header,
  type LoadFilterOptions,
  loadFilter,
  loadHeader,
} from "./load.js";
export type { LockOptions } from "./lock/acquire.js";
export { type OpenedFilter, type OpenFilterOptions, openFilter } from "./open.js";
export { saveFilter, updateFilter } from "./save.js";
export { syncFolder } from "./sync-folder.js";
export { checkReplaceable } from "./target.js";
