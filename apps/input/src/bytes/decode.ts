// Prepares a file's bytes for splitting: decompresses gzip, removes the byte-order mark and
// converts the encoding.

import { InputError } from "../error.js";
import { formatOf, type InputConfig, type ReadOptions } from "../options.js";
import { usesRemembered, withRemembered } from "../source.js";
import { join } from "./join.js";
import type { Chunks, Platform } from "./platform.js";
import { archiveOf, BYTE_ORDER_MARKS, GZIP, mayBecomeSignature, startsWith } from "./signatures.js";

export interface Decoded {
  /**
   * The decoded bytes. On invalid text, the iterator yields everything before it and then throws an
   * `undecodable` error, so that the reader can tell the line.
   */
  readonly chunks: Chunks;
  readonly config: InputConfig;
  /** The file's own encoding, and whether it began with a byte-order mark. */
  readonly encoding: string;
  readonly hasBom: boolean;
}

/**
 * Reads ahead for as long as `needsMore` says. Returns the bytes read, and a function that replays
 * the whole input from an offset.
 */
async function peek(
  chunks: Chunks,
  needsMore = mayBecomeSignature,
): Promise<[Uint8Array, (offset: number) => Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array(0);
  while (needsMore(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head = join(head, next.value);
  }
  async function* from(offset: number): Chunks {
    try {
      yield head.subarray(offset);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, from];
}

/** Decompresses every gzip member, and skips the zero padding that tapes and block devices add. */
async function* gunzip(chunks: Chunks, platform: Platform): Chunks {
  const more = chunks[Symbol.asyncIterator]();
  const memberIn = (bytes: Uint8Array): number => bytes.findIndex((byte) => byte !== 0);
  for await (let rest of { [Symbol.asyncIterator]: () => more }) {
    for (let at = memberIn(rest); at >= 0; at = memberIn(rest)) {
      rest = yield* platform.gunzip(rest.subarray(at), more);
    }
  }
}

/** Node's own decoder departs from the Encoding Standard for Korean and Chinese. */
export const loadEncodings = (): Promise<typeof import("@exodus/bytes/encoding.js")> =>
  import("@exodus/bytes/encoding.js");

async function encodingNamed(label: string): Promise<string> {
  if (label === "utf-8" || label === "binary") return label;
  // iconv's and Node's spelling, utf16le, is not among the standard's labels.
  const encoding = (await loadEncodings()).normalizeEncoding(label.replace(/^utf16/i, "utf-16"));
  if (encoding && encoding !== "replacement") return encoding;
  throw new InputError("unknown-encoding", `cannot be read as "${label}", which is no encoding`);
}

async function* transcode(chunks: Chunks, encoding: string): Chunks {
  const { TextDecoder } = await loadEncodings();
  const encoder = new TextEncoder();
  // The strict decoder detects invalid text. The lenient one shows where it is, by writing U+FFFD.
  const strict = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  const lenient = new TextDecoder(encoding, { ignoreBOM: true });
  function* convert(chunk?: Uint8Array): Generator<Uint8Array> {
    const options = { stream: chunk !== undefined };
    const text = lenient.decode(chunk, options);
    try {
      strict.decode(chunk, options);
    } catch {
      yield encoder.encode(text.slice(0, text.indexOf("\ufffd")));
      throw new InputError("undecodable", `is not valid ${encoding}`);
    }
    yield encoder.encode(text);
  }
  for await (const chunk of chunks) yield* convert(chunk);
  yield* convert();
}

/** How many bytes are examined, at most, to tell a table or JSON from plain lines. */
const PEEK_BYTES = 2 ** 16;

const lacksLines = (start: Uint8Array, count: number): boolean =>
  start.length < PEEK_BYTES &&
  [0x0a, 0x0d].every((ending) => start.filter((byte) => byte === ending).length < count);

async function textOf(bytes: Uint8Array, encoding: string): Promise<string> {
  if (encoding === "utf-8" || encoding === "binary") return new TextDecoder().decode(bytes);
  return new (await loadEncodings()).TextDecoder(encoding).decode(bytes);
}

/**
 * In these encodings, a byte that looks like a comma or a quote may be part of another character.
 */
const HIDES_ASCII = /^(utf-16|iso-2022)/;

export async function decode(
  input: Chunks,
  name: string,
  given: ReadOptions,
  platform: Platform,
): Promise<Decoded> {
  const named = await encodingNamed(given.encoding ?? "utf-8");
  // Binary keys may start with an archive's signature by chance, so then the file's name must
  // agree.
  const mayBe = (extension: string): boolean => named !== "binary" || name.endsWith(extension);
  let [head, from] = await peek(input);
  if (startsWith(head, GZIP) && mayBe(".gz")) [head, from] = await peek(gunzip(from(0), platform));
  const archive = archiveOf(head);
  if (archive && (mayBe(archive.extension) || mayBe(`${archive.extension}.gz`))) {
    const { reason, unpackWith } = archive;
    throw new InputError("archive", reason, undefined, unpackWith ? [{ unpackWith }] : []);
  }

  // As in a browser, a byte-order mark overrides the encoding that was given.
  const marks = named === "binary" ? { binary: BYTE_ORDER_MARKS["utf-8"] } : BYTE_ORDER_MARKS;
  const [encoding, mark] = Object.entries(marks).find(([, mark]) => startsWith(head, mark)) ?? [
    named,
    "",
  ];
  let options = given;
  if (usesRemembered(given)) {
    [head, from] = await peek(from(0), (start) => lacksLines(start, (given.skipLines ?? 0) + 1));
    options = withRemembered(
      name,
      await textOf(head.subarray(mark.length, PEEK_BYTES), encoding),
      given,
    );
  }
  const format = formatOf(name, options);
  // A table keeps its encoding and only its keys are converted, so that its records can be printed
  // byte for byte.
  const keepsEncoding =
    encoding === "utf-8" ||
    encoding === "binary" ||
    (format === "table" && !HIDES_ASCII.test(encoding));
  return {
    chunks: keepsEncoding ? from(mark.length) : transcode(from(mark.length), encoding),
    config: { ...options, name, format, encoding: keepsEncoding ? encoding : "utf-8" },
    encoding,
    hasBom: mark !== "",
  };
}
