// What the two threads say to each other. A buffer carries a chunk out, and its records back.

import type { Hasher } from "@maybeset/core/internal";
import type { Place, Problem, Settings } from "@maybeset/input";
import type { HashedRows } from "./scan.js";

export type Request =
  | { readonly open: { settings: Settings; hasher: Hasher; place: Place } }
  | { readonly chunk: Uint8Array<ArrayBuffer> }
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
export function pack(rows: HashedRows, spare?: ArrayBuffer): HashedRows {
  const length = rows.stops.at(-1) ?? 0;
  const size = 4 * (rows.words.length + 2 * rows.starts.length) + length;
  const buffer = spare && spare.byteLength >= size ? spare : new ArrayBuffer(size + (size >> 2));
  let used = 0;
  const put = (words: Int32Array): Int32Array => {
    const copy = new Int32Array(buffer, used, words.length);
    copy.set(words);
    used += words.byteLength;
    return copy;
  };
  const [words, starts, stops] = [rows.words, rows.starts, rows.stops].map(put);
  const bytes = new Uint8Array(buffer, used, length);
  bytes.set(rows.bytes.subarray(0, length));
  return { ...rows, words, starts, stops, bytes };
}
