// What the two threads say to each other. A buffer carries a chunk out, and its records back.

import type { Hasher } from "@maybeset/core/internal";
import type { Place, Problem, Settings } from "@maybeset/input";
import { sortHashes } from "./order.js";
import type { HashedRows } from "./scan.js";

/** The rest of one source. */
export interface Task {
  readonly settings: Settings;
  readonly hasher: Hasher;
  readonly place: Place;
}

export type Request =
  | { readonly task: Task }
  | { readonly chunk: Uint8Array<ArrayBuffer>; readonly sorts: boolean }
  /** The end of the input, which a failure to read it may have brought. */
  | { readonly end: { failure?: Failure } };

/** An error as plain data. */
export interface Failure {
  readonly message: string;
  readonly problem?: Problem;
  readonly line?: number;
}

export interface Reply {
  readonly rows?: HashedRows;
  readonly failure?: Failure;
  /** It is the last reply to a chunk, or to the end. */
  readonly finishes?: "chunk" | "input";
}

export function failureOf(error: unknown): Failure {
  const { message, problem, line } = error as Failure;
  return { message, problem, line };
}

/** Copies rows into one buffer: `spare` if that is large enough. */
export function pack(rows: HashedRows, sorts: boolean, spare?: ArrayBuffer): HashedRows {
  const length = rows.stops.at(-1) ?? 0;
  const keys = rows.words.length / 4;
  const size = 20 * keys + 8 * rows.starts.length + length;
  const buffer = spare && spare.byteLength >= size ? spare : new ArrayBuffer(size + (size >> 2));
  let used = 0;
  const take = (count: number): Int32Array => {
    used += 4 * count;
    return new Int32Array(buffer, used - 4 * count, count);
  };
  const [words, places, starts, stops] = [
    4 * keys,
    keys,
    rows.starts.length,
    rows.starts.length,
  ].map(take);
  const bytes = new Uint8Array(buffer, used, length);
  if (sorts) sortHashes(rows.words, words, places);
  else words.set(rows.words);
  starts.set(rows.starts);
  stops.set(rows.stops);
  bytes.set(rows.bytes.subarray(0, length));
  return { ...rows, words, places: sorts ? places : undefined, starts, stops, bytes };
}
