// The code shared by the `/reader` entry points, which are small, lookup-only loaders for web
// pages. To stay small they leave out streams, batches, secrets, the fastest ways to encode a key,
// and the tags that a lookup does not need.

import { describe, FormatError, typeError } from "../errors.js";
import { hashBytes, murmur } from "../hash/murmur.js";
import { isBytes, type Key } from "../keys/key.js";
import { normalizeBytes, normalizeText } from "../keys/normalize.js";
import { SCRATCH_BYTES, scratch } from "../keys/scratch.js";
import { encoder } from "../keys/text.js";
import { unquote } from "../keys/unquote.js";
import { MAX_KEY_BYTES } from "../limits.js";
import { Checksum, piecesOf } from "./checksum.js";
import {
  asBytes,
  cutShort,
  damaged,
  type Parameters,
  readEnvelope,
  TRAILER_BYTES,
} from "./envelope.js";
import { bytesOfJSON, type FilterJSON } from "./json.js";
import {
  checkKind,
  ONE_WAY_MURMUR3,
  readHashing,
  type StoredHashing,
  type StoredKind,
  WHOLE_ROWS,
} from "./tags.js";

export interface FilterReader {
  /** False means certainly absent. True means present, or a false positive. */
  has(key: Key): boolean;
}

/** A variant whose files have one section. */
export interface ReadableKind extends StoredKind {
  /** The section's length, in words. */
  wordCount(parameters: Parameters): number | undefined;
  /** Returns a function that tests for the key whose hash is in slot 0. */
  open(words: Int32Array, parameters: Parameters): () => boolean;
  /** Supplied by variants that can be replicated, because their files can use the one-way hash. */
  makeOneWay?(slot: number): void;
}

/**
 * The result of `toBytes`, the result of `toJSON`, or the JSON text of that. `format` is typed as
 * any string because that is the type it has in an imported JSON file.
 */
export type SavedFilter =
  Uint8Array | ArrayBuffer | { readonly format: string; readonly data: string } | string;

function bytesOf(saved: SavedFilter): Uint8Array {
  const isJSON = typeof saved === "string" ? /^\s*{/.test(saved) : "format" in Object(saved);
  return isJSON ? bytesOfJSON(saved as FilterJSON) : asBytes(saved, "a filter that is not JSON");
}

/**
 * Refuses a filter made with a secret, since a page cannot keep one. The error names `packageName`
 * as the package that can load it.
 */
export function checkNoSecret({ secretCheck }: StoredHashing, packageName: string): void {
  if (secretCheck === undefined) return;
  const message = `the filter was made with a secret: load it with @maybeset/${packageName}`;
  throw new FormatError("needs-secret", message);
}

const scratchBytes = /* @__PURE__ */ new Uint8Array(scratch);

/** Throws the same message for every invalid key, which takes less code than `checkKey`. */
function refuse(key: unknown): never {
  const allowed = "a string, a Uint8Array, a safe integer or a bigint, of at most 64 MiB";
  throw typeError(`a key must be ${allowed}, got ${describe(key)}`, "MAYBESET_INVALID_KEY");
}

/** Hashes a key into slot 0 as `hashKey` does, with less code and no secret. */
export function readerHash(key: Key, { seed, steps }: StoredHashing, parameters: Parameters): void {
  const isRow = parameters[WHOLE_ROWS];
  let bytes: Uint8Array;
  if (isBytes(key)) bytes = steps ? normalizeBytes(key, steps) : key;
  else if (typeof key === "string" || typeof key === "bigint" || Number.isSafeInteger(key)) {
    const text = normalizeText(`${key}`, steps);
    if (!isRow && text.length <= SCRATCH_BYTES / 3) {
      murmur(0, encoder.encodeInto(text, scratchBytes).written, seed, 0);
      return;
    }
    bytes = encoder.encode(text);
  } else refuse(key);
  if (bytes.length > MAX_KEY_BYTES) refuse(key);
  if (isRow) {
    const plain = new Uint8Array(bytes);
    bytes = plain.subarray(0, unquote(bytes, 0, bytes.length, plain, 0));
  }
  hashBytes(bytes, seed);
}

export function readAs(kind: ReadableKind, saved: SavedFilter): FilterReader {
  const bytes = bytesOf(saved);
  const envelope = readEnvelope(bytes);
  const { headerBytes, parameters } = envelope;
  const hashing = readHashing(envelope, kind.makeOneWay !== undefined);
  checkKind(envelope, kind);
  checkNoSecret(hashing, kind.name);
  const end = headerBytes + 4 * (kind.wordCount(parameters) ?? Number.NaN);
  if (!(end > headerBytes && end % 4 === 0)) throw damaged("its parameters are impossible");
  if (bytes.length < end + TRAILER_BYTES) throw cutShort(bytes.length, end + TRAILER_BYTES);
  const words = new Int32Array(new Uint8Array(bytes.subarray(headerBytes, end)).buffer);
  const checksum = new Checksum();
  checksum.add(bytes.subarray(0, headerBytes));
  for (const piece of piecesOf(words)) checksum.add(piece);
  // The comparison takes one extra byte, so that it also fails if any bytes follow the trailer.
  if (checksum.bytes.join() !== bytes.subarray(end, end + TRAILER_BYTES + 1).join()) {
    throw damaged("its checksum is wrong");
  }

  const test = kind.open(words, parameters);
  return {
    has(key: Key): boolean {
      readerHash(key, hashing, parameters);
      if (envelope.hashId === ONE_WAY_MURMUR3) kind.makeOneWay?.(0);
      return test();
    },
  };
}
