import { rangeError } from "../errors.js";
import { Checksum, piecesOf } from "./checksum.js";
import { type Description, fileBytesOf, writeHeader } from "./header.js";

/** A section that is made only when the save reaches it. Its length is fixed beforehand. */
export interface LateSection {
  readonly length: number;
  read(): Int32Array;
}

/** A filter as it is saved. A section's words are copied piece by piece, as the save reaches them. */
export interface Saving extends Description {
  readonly sections: readonly (Int32Array | LateSection)[];
}

const wordsOf = ({ sections }: Saving): number[] => sections.map(({ length }) => length);

/** The checksum covers the copies, so it is right even if keys are added between two of them. */
function* copies(
  header: Uint8Array,
  { sections }: Saving,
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

export function saveChunks(saving: Saving): Generator<Uint8Array<ArrayBuffer>> {
  const chunks = copies(writeHeader(saving, wordsOf(saving)), saving, (piece) => piece.slice());
  return chunks as Generator<Uint8Array<ArrayBuffer>>;
}

/** Node 20 caps a `Uint8Array` at 2^32 bytes. */
export function saveBytes(
  saving: Saving,
  call = "toBytes",
  limit: number = 2 ** 32,
): Uint8Array<ArrayBuffer> {
  const words = wordsOf(saving);
  const header = writeHeader(saving, words);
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
  for (const chunk of copies(header, saving, place)) at += chunk.length;
  return bytes;
}
