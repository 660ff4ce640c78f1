import type { KeyBuffer } from "./key-buffer.js";
import type { Records } from "./splitter.js";

/**
 * Extracts the key from each record of one input. The caller adds the line number to any
 * `InputError`.
 */
export interface KeyExtractor {
  /**
   * Appends the key of record `index` to `keys`, and calls `endPart` after each of its parts.
   * Returns false if the record should be skipped, as an empty row or a repeated header is.
   */
  extract(records: Records, index: number, keys: KeyBuffer): boolean;
}
