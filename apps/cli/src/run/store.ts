// What the run loop asks about keys: a filter in memory, a state file, or a filter in Redis.

import type { Hasher } from "@maybeset/core/internal";
import type { Batch } from "../input/read.js";
import type { StateInfo } from "../output/named.js";
import type { Output } from "../output/output.js";

export interface Store {
  readonly hasher: Hasher;
  /** It wants each batch's hashes sorted by cell. */
  readonly sorts?: boolean;
  /** Present if the store outlives the run. */
  readonly state?: State;
  /**
   * Fills in `batch.records.answers`. It is called in the order of the input, perhaps before earlier
   * calls have resolved. `written` resolves once the batch's records have left this process.
   */
  answer(batch: Batch, written: Promise<void>): Promise<void>;
}

/** The store of `dedupe`. It answers 1 for a key that is new, and remembers it. */
export interface SeenKeys extends Store {
  /** It forgets keys, so its error rate falls as well as rises. */
  readonly expires: boolean;
  errorRate(): Promise<number>;
}

/** A state never keeps a key whose record was not written. */
export interface State extends StateInfo {
  /** Comes before the first batch. `fail` ends the run, also while the input is quiet. */
  begin(output: Output, fail: (error: unknown) => void): void;
  /** Resolves once it has caught up with all that was written. */
  settle(): Promise<unknown>;
  /** Ends a run that has completed or was interrupted. After that, some batches may be unwritten. */
  save(): Promise<void>;
  /** Ends a run that has failed, and gives the error that the user is to see. */
  abandon(error: unknown): Promise<unknown>;
}
