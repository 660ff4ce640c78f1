// Opening a seekable file: its header, and a check of its size.

import {
  CAPACITY_AND_RATE_TAG,
  checkTags,
  damaged,
  FormatError,
  type Parameters,
  readEnvelope,
  readHashing,
  readPrefix,
  SECTIONS_TAG,
  type StoredHashing,
  TRAILER_BYTES,
} from "@maybeset/core/internal";
import { shardCountOf } from "../shape.js";
import { SEEK_INDEX_TAG, STORED } from "../stored.js";
import { indexOfValues, type SeekIndex } from "./layout.js";
import type { ReadRange } from "./reads.js";

/** Enough for the header of a billion keys. A longer header takes one more read. */
const FIRST_READ_BYTES = 16_384;

export interface SeekableHeader extends StoredHashing, SeekIndex {
  readonly parameters: Parameters;
  readonly headerBytes: number;
  readonly shards: number;
}

export async function readSeekableHeader(read: ReadRange): Promise<SeekableHeader> {
  const readBytes = (position: number, length: number) =>
    read(position, length, (buffer, count) => buffer.slice(0, count));
  const first = await readBytes(0, FIRST_READ_BYTES);
  const headerBytes = readPrefix(first);
  const envelope = readEnvelope(
    headerBytes > first.length ? await readBytes(0, headerBytes) : first,
  );
  const { variantId, parameters } = envelope;
  const indexValues = parameters[SEEK_INDEX_TAG];
  if (variantId !== STORED.id || !indexValues) {
    const message =
      "the filter is not seekable: build a static one with seekable: true or --seekable";
    throw new FormatError("not-seekable", message);
  }
  checkTags(parameters, STORED);
  const hashing = readHashing(envelope);
  const shards = shardCountOf(parameters[CAPACITY_AND_RATE_TAG]?.[0] ?? 0);
  const words = parameters[SECTIONS_TAG]?.[0] ?? 0;
  const index = indexOfValues(indexValues, shards, words);

  // A page cannot rely on seeing the size that a server states. So this asks for the last byte and
  // the one after it, and must get exactly one.
  const { length } = await readBytes(headerBytes + 4 * words + TRAILER_BYTES - 1, 2);
  if (length === 0) throw new FormatError("cut-short", "the saved filter is cut short");
  if (length === 2) throw damaged("more bytes follow its end");
  return { ...hashing, ...index, parameters, headerBytes, shards };
}
