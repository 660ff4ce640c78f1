// The step from a source's chunks to hashed records, which may run in either thread.

import { type Hasher, hashAll } from "@maybeset/core/internal";
import type { Reader, Rows } from "@maybeset/input";

/** Records, and in place of their keys the four words of each one's hash. */
export type HashedRows = Omit<Rows, "keys"> & { readonly words: Int32Array };

/** Without a chunk, gives the last rows. */
export function* scan(reader: Reader, hasher: Hasher, chunk?: Uint8Array): Generator<HashedRows> {
  for (const { keys, ...rows } of reader.read(chunk)) {
    yield { ...rows, words: hashAll("read", keys, hasher).words };
  }
}
