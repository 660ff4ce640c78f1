export {
  type Batch,
  FilterFullError,
  FormatError,
  type Key,
  type Normalization,
  type PackedKeys,
} from "@maybeset/core";
export type { KeySource } from "@maybeset/core/guard";
export type { FilterInfo, StoredInfo } from "./bloom/calls/info.js";
export type { RedisBloomFilterOptions } from "./bloom/options.js";
export { RedisBloomFilter, type UploadOptions } from "./bloom/redis-bloom-filter.js";
export type { RedisClient } from "./client/driver.js";
export {
  FilterExistsError,
  FilterUnavailableError,
  type UnavailableReason,
} from "./client/errors.js";
export type { OnceOptions, ReplicatedFilterOptions } from "./replicated/options.js";
export { ReplicatedFilter } from "./replicated/replicated-filter.js";
