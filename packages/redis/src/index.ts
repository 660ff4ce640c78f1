export { type Batch, FilterFullError, type Key, type PackedKeys } from "@maybeset/core";
export type { KeySource } from "@maybeset/core/internal";
export type { RedisClient } from "./client.js";
export { FilterExistsError, FilterUnavailableError, type UnavailableReason } from "./errors.js";
export type { FilterInfo, StoredInfo } from "./info.js";
export type { RedisBloomFilterOptions } from "./options.js";
export { RedisBloomFilter, type UploadOptions } from "./redis-bloom-filter.js";
