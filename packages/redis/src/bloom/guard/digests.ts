// A guard's keys reach Redis only as one-way digests. The filter is built from the digests too, so a
// rebuild can add a recent write from its digest alone. See docs/specs/redis-format.md.

import { createHmac } from "node:crypto";
import type { Key, PackedKeys } from "@maybeset/core";
import { createHasher, type Hasher, hashAll } from "@maybeset/core/internal";
import { BATCH_KEYS } from "../calls/plan.js";

/** Only half of the keyed hash is kept, because someone with the secret could invert the whole hash. */
const DIGEST_BYTES = 8;
/** Stands in for the secret of a filter that has none. */
const PUBLIC_KEY = Buffer.from("maybeset guard 1");

/** Cuts digests that lie end to end into batches that one command can carry. */
export function* inBatches(digests: Buffer): Generator<Buffer> {
  const size = BATCH_KEYS * DIGEST_BYTES;
  for (let at = 0; at < digests.length; at += size) yield digests.subarray(at, at + size);
}

const OFFSETS = Int32Array.from({ length: BATCH_KEYS + 1 }, (_, i) => i * DIGEST_BYTES);

/** Reads one batch of digests as keys. */
export function asKeys(bytes: Uint8Array): PackedKeys {
  const count = bytes.length / DIGEST_BYTES;
  return { bytes, starts: OFFSETS.subarray(0, count), ends: OFFSETS.subarray(1, count + 1) };
}

export class Digests {
  /** Names the way from an id to its digest, apart from the secret. It is stored with a generation. */
  readonly keyForm: string;
  readonly #hasher: Hasher;

  /** Folding covers all that the filter's own `normalize` does. */
  constructor(filterHasher: Hasher, folded: boolean) {
    const normalize = folded ? [] : filterHasher.normalize;
    this.keyForm = [folded ? "folded" : "exact", ...normalize].join(",");
    this.#hasher = createHasher({
      normalize,
      secret: filterHasher.master ? filterHasher : PUBLIC_KEY,
    });
  }

  /** The keys' digests, end to end. */
  of(keys: readonly Key[]): Buffer {
    const { words } = hashAll("keys", keys, this.#hasher);
    for (let i = 1; i < keys.length; i++) {
      words[2 * i] = words[4 * i];
      words[2 * i + 1] = words[4 * i + 1];
    }
    return Buffer.from(words.buffer, words.byteOffset, DIGEST_BYTES * keys.length);
  }

  /** A longer digest, for where a collision would hide a row and not just let a read through. */
  ofSpelling(spelling: string): string {
    const key = (this.#hasher.master as Int32Array).subarray(0, 4);
    return createHmac("sha256", key).update(spelling).digest("base64url");
  }
}
