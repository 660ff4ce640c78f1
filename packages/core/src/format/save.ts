import { rangeError } from "../errors.js";
import type { Table, Variant } from "../table.js";
import { Checksum, piecesOf } from "./checksum.js";
import { type Description, fileBytes, writeHeader } from "./header.js";

/** A filter as it is saved. Sections are read one by one, as the save reaches them. */
export interface Saving {
  readonly description: Description;
  readonly sections: Iterable<Int32Array>;
}

/** A standard or counting filter, ready to save. */
export function savingOf(variant: Variant, { spec, words }: Table): Saving {
  const { seed, layout, capacity, errorRate, whenFull } = spec;
  return {
    description: { variant, seed, layouts: [layout], capacity, errorRate, whenFull },
    sections: [words],
  };
}

/** The checksum covers the copies, so it is right even if keys are added between two of them. */
function* copies(
  header: Uint8Array,
  sections: Iterable<Int32Array>,
  copy: (piece: Uint8Array) => Uint8Array,
): Generator<Uint8Array> {
  const checksum = new Checksum();
  checksum.add(header);
  yield copy(header);
  for (const section of sections) {
    for (const piece of piecesOf(section)) {
      const chunk = copy(piece);
      checksum.add(chunk);
      yield chunk;
    }
  }
  yield copy(checksum.bytes);
}

export function saveChunks({ description, sections }: Saving): Generator<Uint8Array<ArrayBuffer>> {
  const chunks = copies(writeHeader(description), sections, (piece) => piece.slice());
  return chunks as Generator<Uint8Array<ArrayBuffer>>;
}

/** Node 20 caps a `Uint8Array` at 2^32 bytes. */
export function saveBytes(
  saving: Saving,
  call = "toBytes",
  limit: number = 2 ** 32,
): Uint8Array<ArrayBuffer> {
  const header = writeHeader(saving.description);
  const size = fileBytes(saving.description, header.length);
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
  for (const chunk of copies(header, saving.sections, place)) at += chunk.length;
  return bytes;
}
