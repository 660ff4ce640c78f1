// For maybeset's own packages. Anything here may change in any release.

export * from "./batch/batch.js";
export * from "./batch/drivers.js";
export { hashPacked } from "./batch/hash-round.js";
export * from "./bloom/estimates.js";
export * from "./bloom/fullness.js";
export * from "./bloom/layout.js";
export * from "./bloom/positions.js";
export * from "./bloom/prefetch.js";
export * from "./bloom/probe-bits.js";
export * from "./bloom/rate.js";
export * from "./bloom/saving.js";
export * from "./bloom/sizing.js";
export * from "./bloom/spec.js";
export * from "./bloom/table.js";
export * from "./contents.js";
export * from "./errors.js";
export * from "./format/bloom-header.js";
export * from "./format/checksum.js";
export * from "./format/envelope.js";
export * from "./format/header.js";
export * from "./format/json.js";
export * from "./format/load.js";
export * from "./format/reader.js";
export * from "./format/save.js";
export { readSource } from "./format/source.js";
export {
  CAPACITY_AND_RATE as CAPACITY_AND_RATE_TAG,
  checkKind,
  checkTags,
  readHashing,
  SECTIONS as SECTIONS_TAG,
  type StoredHashing,
  type StoredKind,
  WHOLE_ROWS as WHOLE_ROWS_TAG,
} from "./format/tags.js";
export * from "./hash/hash.js";
export * from "./hash/hasher.js";
export * from "./hash/murmur.js";
export { makeOneWay } from "./hash/one-way.js";
export * from "./keys/key.js";
export { normalizeBytes } from "./keys/normalize.js";
export { areSourceNames } from "./keys/source.js";
export * from "./keys/text.js";
export * from "./kind.js";
export * from "./limits.js";
export * from "./options.js";
export { checkAsCreated } from "./stored-options.js";
export * from "./words.js";
