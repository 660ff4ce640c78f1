// The envelope is the byte layout of a header: a fixed prefix, tagged lists of numbers, and a
// checksum. This file does not know what any tag means.

import { describe, FormatError, typeError } from "../errors.js";
import { hashBytes, hashWords } from "../hash/murmur.js";
import { isBytes } from "../keys/key.js";
import { isWholeIn } from "../options.js";

export const FORMAT_VERSION = 1;
/** A byte that cannot start UTF-8 text, followed by "MAYBSET". */
const MAGIC = [0x89, 0x4d, 0x41, 0x59, 0x42, 0x53, 0x45, 0x54];
/**
 * The prefix holds the magic bytes, the version, the variant id, the hash id and the header's
 * length.
 */
export const PREFIX_BYTES = 16;
/** Reading this much of a file is always enough for `readHeader`. */
export const MAX_HEADER_BYTES = 65_536;
export const TRAILER_BYTES = 16;

/** The values under each tag. */
export type Parameters = Readonly<Record<number, readonly number[] | undefined>>;

export interface Envelope {
  readonly variantId: number;
  readonly hashId: number;
  readonly parameters: Parameters;
}

export function damaged(detail: string): FormatError {
  return new FormatError("damaged", `the saved filter is damaged: ${detail}`);
}

export function cutShort(got: number, wanted?: number): FormatError {
  const detail =
    wanted === undefined ? `${got} bytes, inside its header` : `${got} of ${wanted} bytes`;
  return new FormatError("cut-short", `the saved filter is cut short: it ends after ${detail}`);
}

export function needsNewerVersion(what: string): FormatError {
  const message = `the saved filter needs a newer version of maybeset: it uses ${what}`;
  return new FormatError("newer-version", message);
}

export function asBytes(source: unknown, name: string): Uint8Array {
  if (isBytes(source)) return source;
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source))) {
    return new Uint8Array(source as ArrayBuffer);
  }
  throw typeError(`${name} must be a Uint8Array or an ArrayBuffer, got ${describe(source)}`);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, MAX_HEADER_BYTES));
}

function checksumOf(header: Uint8Array): number {
  hashBytes(header.subarray(0, -4), 0);
  return hashWords[0];
}

export function writeEnvelope({ variantId, hashId, parameters }: Envelope): Uint8Array {
  // An object lists its integer keys in rising order, as the format wants them.
  const present = Object.entries(parameters).filter(([, values]) => values) as [string, number[]][];
  const length = present.reduce((sum, [, values]) => sum + 4 + 8 * values.length, PREFIX_BYTES + 4);
  const header = new Uint8Array(length);
  const view = new DataView(header.buffer);
  header.set(MAGIC);
  view.setUint16(8, FORMAT_VERSION, true);
  header[10] = variantId;
  header[11] = hashId;
  view.setUint32(12, length, true);
  let at = PREFIX_BYTES;
  for (const [tag, values] of present) {
    view.setUint16(at, Number(tag), true);
    view.setUint16(at + 2, 8 * values.length, true);
    at += 4;
    for (const value of values) {
      view.setFloat64(at, value, true);
      at += 8;
    }
  }
  view.setInt32(at, checksumOf(header), true);
  return header;
}

/** Checks the first `PREFIX_BYTES` of a file, and returns its header's length. */
export function readPrefix(bytes: Uint8Array): number {
  if (MAGIC.some((byte, i) => i < bytes.length && bytes[i] !== byte)) {
    const cause =
      bytes[0] === 0x7b
        ? "it looks like JSON, which fromJSON loads"
        : "it does not start as maybeset's do";
    throw new FormatError("not-a-filter", `not a filter file: ${cause}`);
  }
  if (bytes.length < PREFIX_BYTES) throw cutShort(bytes.length);
  const view = viewOf(bytes);
  const version = view.getUint16(8, true);
  if (version > FORMAT_VERSION) throw needsNewerVersion(`format version ${version}`);
  const length = view.getUint32(12, true);
  if (version === 0 || !isWholeIn(length, PREFIX_BYTES + 4, MAX_HEADER_BYTES)) {
    throw damaged("its header starts with impossible values");
  }
  return length;
}

export function readEnvelope(bytes: Uint8Array): Envelope & { readonly headerBytes: number } {
  const headerBytes = readPrefix(bytes);
  if (bytes.length < headerBytes) throw cutShort(bytes.length);
  const view = viewOf(bytes);
  const end = headerBytes - 4;
  if (view.getInt32(end, true) !== checksumOf(bytes.subarray(0, headerBytes))) {
    throw damaged("its header's checksum is wrong");
  }
  const parameters: Record<number, number[]> = {};
  for (let at = PREFIX_BYTES, last = -1; at < end; ) {
    const tag = view.getUint16(at, true);
    const length = view.getUint16(at + 2, true);
    const start = at + 4;
    at = start + length;
    if (at > end || length % 8 > 0 || tag <= last) {
      throw damaged(`parameter ${tag} is out of place`);
    }
    last = tag;
    parameters[tag] = [];
    for (let i = start; i < at; i += 8) parameters[tag].push(view.getFloat64(i, true));
  }
  return { variantId: bytes[10], hashId: bytes[11], parameters, headerBytes };
}
