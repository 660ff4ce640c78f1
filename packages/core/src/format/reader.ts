// What the readers for a page share. They are for few bytes of code, and so leave out streams,
// batches, secrets, the fastest ways to encode a key, and the tags that a lookup does not need.

import { FormatError } from "../errors.js";
import { hashBytes, murmur } from "../hash/murmur.js";
import { checkKey, type Key } from "../keys/key.js";
import { normalizeBytes, normalizeText } from "../keys/normalize.js";
import { SCRATCH_BYTES, scratch } from "../keys/scratch.js";
import { encoder } from "../keys/text.js";
import { Checksum, piecesOf } from "./checksum.js";
import {
  asBytes,
  cutShort,
  damaged,
  type Parameters,
  readEnvelope,
  TRAILER_BYTES,
} from "./envelope.js";
import { checkKind, readHashing, type StoredKind } from "./tags.js";

export interface FilterReader {
  /** False means certainly absent. True means present, or a false positive. */
  has(key: Key): boolean;
}

/** A variant whose files have one section. */
export interface ReadableKind extends StoredKind {
  /** The section's length, in words. */
  wordCount(parameters: Parameters): number | undefined;
  /** Gives the test of the key that is hashed into slot 0. */
  open(words: Int32Array, parameters: Parameters): () => boolean;
}

export function readAs(kind: ReadableKind, source: Uint8Array | ArrayBuffer): FilterReader {
  const bytes = asBytes(source, "bytes");
  const envelope = readEnvelope(bytes);
  const { headerBytes, parameters } = envelope;
  const { seed, steps, secretCheck } = readHashing(envelope);
  checkKind(envelope, kind);
  if (secretCheck !== undefined) {
    const message = `the filter was made with a secret: load it with @maybeset/${kind.name}`;
    throw new FormatError("needs-secret", message);
  }
  const end = headerBytes + 4 * (kind.wordCount(parameters) ?? Number.NaN);
  if (!(end > headerBytes && end % 4 === 0)) throw damaged("its parameters are impossible");
  if (bytes.length < end + TRAILER_BYTES) throw cutShort(bytes.length, end + TRAILER_BYTES);
  const words = new Int32Array(new Uint8Array(bytes.subarray(headerBytes, end)).buffer);
  const checksum = new Checksum();
  checksum.add(bytes.subarray(0, headerBytes));
  for (const piece of piecesOf(words)) checksum.add(piece);
  // One byte more, so that any after the end make it differ too.
  if (checksum.bytes.join() !== bytes.subarray(end, end + TRAILER_BYTES + 1).join()) {
    throw damaged("its checksum is wrong");
  }

  const test = kind.open(words, parameters);
  const room = new Uint8Array(scratch);
  return {
    has(key: Key): boolean {
      checkKey(key);
      if (typeof key === "object") hashBytes(steps ? normalizeBytes(key, steps) : key, seed);
      else {
        const text = normalizeText(`${key}`, steps);
        if (text.length > SCRATCH_BYTES / 3) hashBytes(encoder.encode(text), seed);
        else murmur(0, encoder.encodeInto(text, room).written, seed, 0);
      }
      return test();
    },
  };
}
