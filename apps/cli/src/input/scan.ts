// The step from a source's chunks to hashed records, which may run in either thread.

import { type Hasher, hashPacked, hashWords, ROUND_KEYS } from "@maybeset/core/internal";
import type { Reader, Rows } from "@maybeset/input";

/** Records, and in place of their keys the four words of each one's hash. */
export interface HashedRows extends Omit<Rows, "keys"> {
  readonly words: Int32Array;
  /** Where each key's hash is, if they have been sorted. */
  readonly places?: Int32Array;
}

let words = new Int32Array(0);

/** Unlike `hashAll`, it neither checks the reader's keys again nor takes new memory for each batch. */
function hash({ bytes, starts, ends }: Rows["keys"], hasher: Hasher): Int32Array {
  const total = starts.length;
  if (4 * total > words.length) words = new Int32Array(8 * total);
  for (let from = 0; from < total; from += ROUND_KEYS) {
    const count = Math.min(ROUND_KEYS, total - from);
    hashPacked(bytes, starts.subarray(from), ends.subarray(from), count, hasher);
    words.set(count === ROUND_KEYS ? hashWords : hashWords.subarray(0, 4 * count), 4 * from);
  }
  return words.subarray(0, 4 * total);
}

/** Without a chunk, gives the last rows. */
export function* scan(reader: Reader, hasher: Hasher, chunk?: Uint8Array): Generator<HashedRows> {
  for (const { keys, ...rows } of reader.read(chunk)) {
    yield { ...rows, words: hash(keys, hasher) };
  }
}
