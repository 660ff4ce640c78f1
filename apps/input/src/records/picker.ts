import type { KeyBuffer } from "./key-buffer.js";
import type { Records } from "./splitter.js";

/** Finds the key in each record of one input. An `InputError` from it lacks the line. */
export interface Picker {
  /** Writes the parts of a record's key, and ends each. False if it is no record after all. */
  pick(records: Records, start: number, end: number, keys: KeyBuffer): boolean;
}
