import type { Batch, CapacityOptions, Chunks, Filter, FilterJSON, Key } from "@maybeset/core";

/** A filter under test. The optional calls are used where `Subject` says that it has them. */
export interface Tested extends Filter {
  union?(other: never): Tested;
  clone(): Tested;
}

export interface Deleting extends Tested {
  delete(key: Key): boolean;
  deleteBatch(batch: Batch): Uint8Array;
  estimatedCount(key: Key): number;
}

/** How the laws make and load one kind of filter. */
export interface Subject {
  create(options: CapacityOptions): Tested;
  readonly loader: {
    fromBytes(bytes: Uint8Array | ArrayBuffer): Tested;
    fromChunks(chunks: Chunks, options?: { maxBytes: number }): Promise<Tested>;
    fromJSON(json: FilterJSON | string): Tested;
  };
  /** It has `delete`, `deleteBatch` and `estimatedCount`. */
  readonly deletes?: boolean;
  /** It grows past its capacity, where others become full. */
  readonly grows?: boolean;
}

/** Throws if the subject breaks it. */
export type Law = (subject: Subject) => void | Promise<void>;

export interface Settings {
  readonly errorRate: number;
  readonly seed: number;
}

/** At this rate a law may take "present" to mean "added". */
export const EXACT: Settings = { errorRate: 1e-12, seed: 0 };

/** A filter that takes `keys` keys. One that can grow starts tiny, so that it has to. */
export function filterFor(subject: Subject, keys: number, settings: Settings = EXACT): Tested {
  return subject.create({ ...settings, capacity: subject.grows ? 3 : Math.max(keys, 1) });
}
