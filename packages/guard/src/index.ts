export type { Key } from "@maybeset/core";
export type { GuardFilter, KeySource } from "@maybeset/core/guard";
export { GuardOverloadedError, GuardWriteError } from "./errors.js";
export { createGuard, type Guard } from "./guard.js";
export {
  type SingleProcessFilterOptions,
  singleProcessFilter,
} from "./memory/single-process-filter.js";
export type { GuardOptions } from "./options.js";
export type { Cache, CacheLayer } from "./reads/cache-layers.js";
export type { GuardEvent, GuardStats } from "./report.js";
