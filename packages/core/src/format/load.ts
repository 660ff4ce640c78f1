import { describe, FormatError, typeError } from "../errors.js";
import { isBytes } from "../key.js";
import { checkFlag, checkOptions, checkWhole } from "../options.js";
import { BIT, COUNTER } from "../spec.js";
import { Table, type Variant } from "../table.js";
import { allocateWords } from "../words.js";
import { Checksum, PIECE_BYTES, piecesOf } from "./checksum.js";
import {
  asBytes,
  cutShort,
  damaged,
  type Header,
  PREFIX_BYTES,
  readHeader,
  readPrefix,
  sectionWords,
  TRAILER_BYTES,
} from "./header.js";

/** Saved bytes in pieces of any size: from `toChunks`, a file's stream or a response's body. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>;

export interface LoadOptions {
  /** Refuses a larger file as soon as its header is read. Default: no limit but the filter's own. */
  maxBytes?: number;
}

export interface Loaded {
  readonly header: Header;
  readonly sections: Int32Array[];
}

/** What a load accepts, and where it puts it. */
export interface Loading {
  readonly variant: Variant;
  readonly maxBytes: number;
  readonly shared: boolean;
}

export function loadingOf(variant: Variant, options: LoadOptions): Loading {
  const known = variant === "standard" ? ["maxBytes", "shared"] : ["maxBytes"];
  const { maxBytes = Number.POSITIVE_INFINITY, shared } = checkOptions(options, known);
  if (maxBytes !== Number.POSITIVE_INFINITY) {
    checkWhole("maxBytes", maxBytes, 0, Number.MAX_SAFE_INTEGER);
  }
  return { variant, maxBytes: maxBytes as number, shared: checkFlag("shared", shared) };
}

const CLASSES = {
  standard: "BloomFilter",
  counting: "CountingBloomFilter",
  scalable: "ScalableBloomFilter",
};

/** Takes chunks as they come, and copies each byte straight to where it belongs. */
class Loader {
  readonly #steps: Generator<Uint8Array, Loaded>;
  readonly #prefix = new Uint8Array(PREFIX_BYTES);
  #step: IteratorResult<Uint8Array, Loaded>;
  #filled = 0;
  #received = 0;
  #fileBytes: number | undefined;

  constructor(loading: Loading, size?: number) {
    this.#steps = this.#parse(loading, size);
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

  /** Yields each stretch of memory that the next bytes must fill. */
  *#parse(loading: Loading, size?: number): Generator<Uint8Array, Loaded> {
    const { maxBytes } = loading;
    yield this.#prefix;
    const headerBytes = new Uint8Array(readPrefix(this.#prefix));
    headerBytes.set(this.#prefix);
    yield headerBytes.subarray(PREFIX_BYTES);
    const header = readHeader(headerBytes);
    const { variant, fileBytes } = header;
    this.#fileBytes = fileBytes;
    if (variant !== loading.variant) {
      const message = `this is a ${variant} filter, not a ${loading.variant} one`;
      throw new FormatError("other-variant", `${message}: load it with ${CLASSES[variant]}`);
    }
    if (size !== undefined && size < fileBytes) throw cutShort(size, fileBytes);
    if (fileBytes > maxBytes) {
      const message = `the saved filter takes ${fileBytes} bytes, more than maxBytes (${maxBytes})`;
      throw new FormatError("too-large", message);
    }

    const checksum = new Checksum();
    checksum.add(headerBytes);
    const sections: Int32Array[] = [];
    for (const words of sectionWords(header)) {
      // A stream must deliver a piece before a header's claim of gigabytes is acted on.
      let early =
        size === undefined && 4 * words > PIECE_BYTES ? new Uint8Array(PIECE_BYTES) : undefined;
      if (early) yield early;
      const section = allocateWords(words, loading.shared);
      for (const piece of piecesOf(section)) {
        if (early) piece.set(early);
        else yield piece;
        early = undefined;
        checksum.add(piece);
      }
      sections.push(section);
    }
    const trailer = new Uint8Array(TRAILER_BYTES);
    yield trailer;
    if (checksum.bytes.some((byte, i) => byte !== trailer[i])) {
      throw damaged("its checksum is wrong");
    }
    return { header, sections };
  }
}

export function loadBytes(source: Uint8Array | ArrayBuffer, loading: Loading): Loaded {
  const bytes = asBytes(source, "bytes");
  const loader = new Loader(loading, bytes.length);
  loader.push(bytes);
  return loader.end();
}

/** Through a reader, since Safari's streams are not iterable. */
async function* readStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

export async function loadChunks(chunks: Chunks, loading: Loading): Promise<Loaded> {
  const source = Object(chunks);
  const readable =
    "getReader" in source || Symbol.asyncIterator in source || Symbol.iterator in source;
  if (!readable || typeof chunks === "string" || isBytes(chunks)) {
    throw typeError(
      `fromChunks needs an iterable or a stream of Uint8Arrays, got ${describe(chunks)} ` +
        "(for bytes in one piece, use fromBytes)",
    );
  }
  const loader = new Loader(loading);
  for await (const chunk of "getReader" in chunks ? readStream(chunks) : chunks) {
    loader.push(asBytes(chunk, "each chunk"));
  }
  return loader.end();
}

/** The table of a loaded standard or counting filter. */
export function loadedTable({ header, sections }: Loaded): Table {
  const { variant, seed, layouts, capacity, errorRate, whenFull } = header;
  const spec = { seed, layout: layouts[0], capacity, errorRate, whenFull };
  return new Table(spec, variant === "counting" ? COUNTER : BIT, sections[0]);
}
