import { hashBytes, hashWords } from "../hash/murmur.js";

/** Sections are copied and checksummed in pieces of this size; a section's last may be shorter. */
export const PIECE_BYTES: number = 2 ** 20;

/**
 * A file's checksum is the XOR of the hashes of its header and of each piece. Each hash is seeded
 * with the piece's index, so that reordered pieces are detected.
 */
export class Checksum {
  readonly bytes = new Uint8Array(16);
  #pieces = 0;

  add(piece: Uint8Array): void {
    hashBytes(piece, this.#pieces++);
    for (let i = 0; i < 16; i++) this.bytes[i] ^= hashWords[i >> 2] >> (8 * (i & 3));
  }
}

/**
 * Yields a view of each piece of a section. A whole section can be too long for one `Uint8Array`.
 */
export function* piecesOf(section: Int32Array): Generator<Uint8Array> {
  const { buffer, byteOffset, byteLength } = section;
  for (let at = 0; at < byteLength; at += PIECE_BYTES) {
    yield new Uint8Array(buffer, byteOffset + at, Math.min(PIECE_BYTES, byteLength - at));
  }
}
