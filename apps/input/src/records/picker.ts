import type { KeyBuffer } from "./key-buffer.js";
import type { Records } from "./splitter.js";

/** Finds the key in each record of one input. An `InputError` from it lacks the line. */
export interface Picker {
  /** Writes the parts of the key of one of the records, and ends each. False if it is left out. */
  pick(records: Records, index: number, keys: KeyBuffer): boolean;
}
