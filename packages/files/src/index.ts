export { type Filter, FormatError, type Variant } from "@maybeset/core";
export type { FileErrorCode } from "./errors.js";
export { type AnyFilter, type FilterOf, type LoadFilterOptions, loadFilter } from "./load.js";
export type { LockOptions } from "./lock.js";
export { saveFilter, type UpdateOptions, updateFilter } from "./save.js";
export { checkReplaceable } from "./target.js";
