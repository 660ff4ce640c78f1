// From a file's bytes to UTF-8: gzip, byte-order marks and other encodings.

import { CHUNK_BYTES } from "./sources.js";

type Chunks = AsyncIterable<Uint8Array>;

/** Text that its encoding cannot read. All before it has been passed on, to count the lines. */
export class Undecodable extends Error {}

const GZIP = [0x1f, 0x8b];
const UTF8_MARK = [0xef, 0xbb, 0xbf];
const MARKS = { "utf-8": UTF8_MARK, "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };
const SIGNATURES = [GZIP, ...Object.values(MARKS)];

const startsWith = (bytes: ArrayLike<number>, start: Uint8Array | number[]): boolean =>
  start.every((byte, i) => bytes[i] === byte);

/** The first bytes, and a function that gives all from an offset on. It waits only when in doubt. */
async function peek(chunks: Chunks): Promise<[Uint8Array, (offset: number) => Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = new Uint8Array(0);
  while (SIGNATURES.some((bytes) => head.length < bytes.length && startsWith(bytes, head))) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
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

async function* gunzip(chunks: Chunks, name: string): Chunks {
  const { createGunzip } = await import("node:zlib");
  const { pipeline } = await import("node:stream");
  // The stream keeps chunks for longer than they are valid.
  async function* copies(): Chunks {
    for await (const chunk of chunks) yield Buffer.from(chunk);
  }
  try {
    // Any error also ends the last stream, and is thrown from there.
    yield* pipeline(copies, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith("Z_") ? new Error(`${name}: damaged gzip data: ${message}`) : error;
  }
}

async function* transcode(chunks: Chunks, encoding: string): Chunks {
  // The strict decoder says that something is wrong, and the lenient one where.
  const strict = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  const lenient = new TextDecoder(encoding, { ignoreBOM: true });
  function* convert(chunk?: Uint8Array): Generator<Uint8Array> {
    const options = { stream: chunk !== undefined };
    const text = lenient.decode(chunk, options);
    try {
      strict.decode(chunk, options);
    } catch {
      yield Buffer.from(text.slice(0, text.indexOf("\ufffd")));
      throw new Undecodable();
    }
    yield Buffer.from(text);
  }
  for await (const chunk of chunks) yield* convert(chunk);
  yield* convert();
}

/** Gives UTF-8 that is still to be checked or, for `binary`, any bytes. */
export async function decode(chunks: Chunks, name: string, encoding: string): Promise<Chunks> {
  let [head, from] = await peek(chunks);
  // No UTF-8 text starts as gzip does, but binary keys may.
  if (startsWith(head, GZIP) && (encoding !== "binary" || name.endsWith(".gz"))) {
    [head, from] = await peek(gunzip(from(0), name));
  }
  const [marked, mark] = Object.entries(MARKS).find(([, bytes]) => startsWith(head, bytes)) ?? [];
  if (marked === "utf-8") return from(UTF8_MARK.length);
  if (encoding === "utf-8" || encoding === "binary") return from(0);
  // As in a browser, a byte-order mark overrules the name.
  return transcode(from(mark?.length ?? 0), marked ?? encoding);
}
