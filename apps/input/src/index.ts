export { type Decoded, decode } from "./bytes/decode.js";
export type { Chunks, Platform } from "./bytes/platform.js";
export { InputError, type Problem, type Remedy } from "./error.js";
export { type Format, formatOf, type ReadOptions, type Settings } from "./options.js";
export { createReader, type Place, type Reader, type Rows } from "./records/reader.js";
export { CHUNK_BYTES } from "./records/splitter.js";
export { explainInShell } from "./shell.js";
export { foldName } from "./table/header.js";
export type { Head } from "./table/layout.js";
