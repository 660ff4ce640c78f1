import { describe, FormatError, typeError } from "../errors.js";
import { type Hasher, openHasher } from "../hash/hasher.js";
import { isBytes } from "../keys/key.js";
import { checkFlag, checkOptions, checkWhole } from "../options.js";
import { allocateWords } from "../words.js";
import { Checksum, PIECE_BYTES, piecesOf } from "./checksum.js";
import { asBytes, cutShort, damaged, PREFIX_BYTES, readPrefix, TRAILER_BYTES } from "./envelope.js";
import { type Header, readHeader } from "./header.js";
import { checkKind, type StoredKind } from "./tags.js";

/** Saved bytes in pieces of any size: from `toChunks`, a file's stream or a response's body. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>;

export interface LoadOptions {
  /** Refuses a larger file as soon as its header is read. Default: no limit but the filter's own. */
  maxBytes?: number | undefined;
  /** The secret that the filter was made with, if any. */
  secret?: Uint8Array | undefined;
}

export interface Loaded {
  readonly header: Header;
  readonly hasher: Hasher;
  readonly sections: Int32Array[];
}

/**
 * An incremental parser. It takes chunks of any size and copies them straight into the filter's
 * memory.
 */
class Loader {
  readonly #steps: Generator<Uint8Array, Loaded>;
  readonly #prefix = new Uint8Array(PREFIX_BYTES);
  #step: IteratorResult<Uint8Array, Loaded>;
  #filled = 0;
  #received = 0;
  #fileBytes: number | undefined;

  constructor(kind: StoredKind, options: LoadOptions, size?: number) {
    this.#steps = this.#parse(kind, options, size);
    this.#step = this.#steps.next();
  }

  push(chunk: Uint8Array): void {
    this.#received += chunk.length;
    for (let at = 0; at < chunk.length; ) {
      if (this.#step.done) throw damaged("more bytes follow its end");
      const target = this.#step.value;
      const count = Math.min(target.length - this.#filled, chunk.length - at);
      target.set(chunk.subarray(at, at + count), this.#filled);
      at += count;
      this.#filled += count;
      if (this.#filled === target.length) {
        this.#filled = 0;
        this.#step = this.#steps.next();
      }
    }
  }

  end(): Loaded {
    if (this.#step.done) return this.#step.value;
    readPrefix(this.#prefix.subarray(0, this.#received));
    throw cutShort(this.#received, this.#fileBytes);
  }

  /** Yields, in order, each buffer that `push` must fill with the next bytes of the file. */
  *#parse(kind: StoredKind, options: LoadOptions, size?: number): Generator<Uint8Array, Loaded> {
    const known = ["maxBytes", "secret", ...(kind.loadOptions ?? [])];
    const { secret, shared, maxBytes: limit = Infinity } = checkOptions(options, known);
    const maxBytes =
      limit === Infinity ? limit : checkWhole("maxBytes", limit, 0, Number.MAX_SAFE_INTEGER);
    const isShared = checkFlag("shared", shared);
    yield this.#prefix;
    const headerBytes = new Uint8Array(readPrefix(this.#prefix));
    headerBytes.set(this.#prefix);
    yield headerBytes.subarray(PREFIX_BYTES);
    const header = readHeader(headerBytes);
    const { fileBytes } = header;
    this.#fileBytes = fileBytes;
    checkKind(header, kind);
    const hasher = openHasher(header, secret);
    if (size !== undefined && size < fileBytes) throw cutShort(size, fileBytes);
    if (fileBytes > maxBytes) {
      const message = `the saved filter takes ${fileBytes} bytes, more than maxBytes (${maxBytes})`;
      throw new FormatError("too-large", message);
    }

    const checksum = new Checksum();
    checksum.add(headerBytes);
    const sections: Int32Array[] = [];
    for (const words of header.sectionWords) {
      // A stream's length is unknown, so wait for its first piece before allocating the section.
      // Otherwise a short file could make the loader allocate gigabytes.
      let firstPiece =
        size === undefined && 4 * words > PIECE_BYTES ? new Uint8Array(PIECE_BYTES) : undefined;
      if (firstPiece) yield firstPiece;
      const section = allocateWords(words, isShared);
      for (const piece of piecesOf(section)) {
        if (firstPiece) piece.set(firstPiece);
        else yield piece;
        firstPiece = undefined;
        checksum.add(piece);
      }
      sections.push(section);
    }
    const trailer = new Uint8Array(TRAILER_BYTES);
    yield trailer;
    if (checksum.bytes.some((byte, i) => byte !== trailer[i])) {
      throw damaged("its checksum is wrong");
    }
    return { header, hasher, sections };
  }
}

export function loadBytes(
  kind: StoredKind,
  source: Uint8Array | ArrayBuffer,
  options: LoadOptions,
): Loaded {
  const bytes = asBytes(source, "bytes");
  const loader = new Loader(kind, options, bytes.length);
  loader.push(bytes);
  return loader.end();
}

/** Iterates over a stream with its reader, because Safari's streams are not async iterables. */
async function* readStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

export async function loadChunks(
  kind: StoredKind,
  chunks: Chunks,
  options: LoadOptions,
): Promise<Loaded> {
  const source = Object(chunks);
  const readable =
    "getReader" in source || Symbol.asyncIterator in source || Symbol.iterator in source;
  if (!readable || typeof chunks === "string" || isBytes(chunks)) {
    throw typeError(
      `fromChunks needs an iterable or a stream of Uint8Arrays, got ${describe(chunks)} ` +
        "(for bytes in one piece, use fromBytes)",
    );
  }
  const loader = new Loader(kind, options);
  for await (const chunk of "getReader" in chunks ? readStream(chunks) : chunks) {
    loader.push(asBytes(chunk, "each chunk"));
  }
  return loader.end();
}
