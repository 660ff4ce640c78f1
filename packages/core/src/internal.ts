// For maybeset's own packages. Anything here may change in any release.

export * from "./batch.js";
export * from "./drivers.js";
export * from "./errors.js";
export * from "./estimates.js";
export * from "./format/header.js";
export * from "./format/json.js";
export * from "./format/load.js";
export * from "./format/save.js";
export * from "./fullness.js";
export * from "./guard-port.js";
export * from "./hash.js";
export * from "./key.js";
export * from "./layout.js";
export * from "./limits.js";
export * from "./murmur.js";
export * from "./options.js";
export * from "./parse-number.js";
export * from "./positions.js";
export * from "./prefetch.js";
export * from "./probe-bits.js";
export * from "./rate.js";
export * from "./sizing.js";
export * from "./source.js";
export * from "./spec.js";
export * from "./table.js";
export * from "./words.js";
