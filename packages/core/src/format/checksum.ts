import { hashBytes, hashWords } from "../hash/murmur.js";

/** Sections are copied and checksummed in pieces of this size; a section's last may be shorter. */
export const PIECE_BYTES: number = 2 ** 20;

/** The XOR of the hashes of the header and of each piece, seeded with its place in the file. */
export class Checksum {
  readonly bytes = new Uint8Array(16);
  #pieces = 0;

  add(piece: Uint8Array): void {
    hashBytes(piece, this.#pieces++);
    for (let i = 0; i < 16; i++) this.bytes[i] ^= hashWords[i >> 2] >> (8 * (i & 3));
  }
}

/** Views of a section's pieces. One view of it all could be longer than a `Uint8Array` may be. */
export function* piecesOf(section: Int32Array): Generator<Uint8Array> {
  const { buffer, byteOffset, byteLength } = section;
  for (let at = 0; at < byteLength; at += PIECE_BYTES) {
    yield new Uint8Array(buffer, byteOffset + at, Math.min(PIECE_BYTES, byteLength - at));
  }
}
