import { rangeError } from "../errors.js";
import { Checksum, piecesOf } from "./checksum.js";
import { type Description, fileBytesOf, writeHeader } from "./header.js";

/**
 * A section whose words are fetched only when the save reaches it. Its length is fixed in advance.
 */
export interface LazySection {
  readonly length: number;
  read(): Int32Array;
}

/** Everything needed to save a filter. Sections are copied one piece at a time during the save. */
export interface SaveData extends Description {
  readonly sections: readonly (Int32Array | LazySection)[];
}

const wordsOf = ({ sections }: SaveData): number[] => sections.map(({ length }) => length);

/**
 * Yields a copy of each piece of the file. The checksum is computed from the copies, so it is right
 * even if keys are added between two pieces.
 */
function* copyPieces(
  header: Uint8Array,
  { sections }: SaveData,
  copy: (piece: Uint8Array) => Uint8Array,
): Generator<Uint8Array> {
  const checksum = new Checksum();
  checksum.add(header);
  yield copy(header);
  for (const section of sections) {
    for (const piece of piecesOf("read" in section ? section.read() : section)) {
      const chunk = copy(piece);
      checksum.add(chunk);
      yield chunk;
    }
  }
  yield copy(checksum.bytes);
}

export function saveChunks(data: SaveData): Generator<Uint8Array<ArrayBuffer>> {
  const chunks = copyPieces(writeHeader(data, wordsOf(data)), data, (piece) => piece.slice());
  return chunks as Generator<Uint8Array<ArrayBuffer>>;
}

/** Node 20 caps a `Uint8Array` at 2^32 bytes. */
export function saveBytes(
  data: SaveData,
  call = "toBytes",
  limit: number = 2 ** 32,
): Uint8Array<ArrayBuffer> {
  const words = wordsOf(data);
  const header = writeHeader(data, words);
  const size = fileBytesOf(header.length, words);
  if (size > limit) {
    throw rangeError(
      `${call}() can hold ${limit} bytes, and this filter takes ${size}: use toChunks()`,
      "MAYBESET_TOO_LARGE",
    );
  }
  const bytes = new Uint8Array(size);
  let at = 0;
  const place = (piece: Uint8Array): Uint8Array => {
    bytes.set(piece, at);
    return bytes.subarray(at, at + piece.length);
  };
  for (const chunk of copyPieces(header, data, place)) at += chunk.length;
  return bytes;
}
