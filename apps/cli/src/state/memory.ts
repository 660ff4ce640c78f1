import type { HashedKeys } from "@maybeset/core/internal";
import type { Batch } from "../input/read.js";

/** Prints the records that a filter lacks and adds them, so that no save keeps one that was not written. */
export interface Memory {
  printNew(batch: Batch): Promise<void>;
  /** Comes before the filter is read for a save, and `confirm` after. */
  startSave?(): void;
  /** Resolves once the keys that are in the filter now may be saved for good. */
  confirm(): Promise<void>;
  /** Resolves once all that was printed is written out and in the filter. */
  end(): Promise<void>;
}

/** `addIfAbsentBatch`, which throws in the command's words if the filter is full. */
export type Remember = (hashes: HashedKeys) => Uint8Array;
