// The header of a saved filter, as docs/format.md lays it out.

import { describe, FormatError, typeError } from "../errors.js";
import { hashKey } from "../hash.js";
import { isBytes } from "../key.js";
import type { Layout } from "../layout.js";
import { hashWords } from "../murmur.js";
import { isErrorRate, isLayout, isWholeIn, type WhenFull } from "../options.js";
import { BIT, COUNTER, exceedsLimit } from "../spec.js";
import { type Variant, wordCount } from "../table.js";

export const FORMAT_VERSION = 1;
/** A byte that starts no UTF-8 text, then "MAYBSET". */
const MAGIC = [0x89, 0x4d, 0x41, 0x59, 0x42, 0x53, 0x45, 0x54];
const VARIANTS: readonly Variant[] = ["standard", "counting", "scalable"];
const MURMUR3_X86_128 = 1;
/** Magic, version, variant, hash id and the header's length. */
export const PREFIX_BYTES = 16;
/** Reading this much of a file is always enough for `readHeader`. */
export const MAX_HEADER_BYTES = 65_536;
export const TRAILER_BYTES = 16;

const SEED = 1;
const LAYOUTS = 2;
const PROMISE = 3;
const DEGRADE = 4;
const GROWTH = 5;

/** How a scalable filter's layers follow one another. */
export interface Growth {
  /** Each layer's capacity is this many times the last one's. */
  readonly factor: number;
  /** Each layer's error rate is this share of the last one's. */
  readonly tightening: number;
}

/** Doubling with this tightening keeps memory within 1.8 to 4.2 times a standard filter's at 1%. */
export const LAYER_GROWTH: Growth = Object.freeze({ factor: 2, tightening: 0.85 });

/** What a header stores. */
export interface Description {
  readonly variant: Variant;
  readonly seed: number;
  /** One layout, or one for each layer of a scalable filter. */
  readonly layouts: readonly Layout[];
  /** As asked for; of the first layer in a scalable filter. Undefined if sized by bits or counters. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly whenFull: WhenFull;
  readonly growth?: Growth | undefined;
}

export interface Header extends Description {
  readonly version: number;
  readonly headerBytes: number;
  /** The size of the whole file. */
  readonly fileBytes: number;
}

/** The length of each section, in words. A scalable filter ends with its last layer's key count. */
export function sectionWords({ variant, layouts }: Description): number[] {
  const cell = variant === "counting" ? COUNTER : BIT;
  const sections = layouts.map((layout) => wordCount(layout, cell));
  return variant === "scalable" ? [...sections, 2] : sections;
}

export function fileBytes(description: Description, headerBytes: number): number {
  const add = (total: number, words: number): number => total + 4 * words;
  return sectionWords(description).reduce(add, headerBytes + TRAILER_BYTES);
}

function checksumOf(header: Uint8Array): number {
  hashKey(header.subarray(0, -4), 0, 0);
  return hashWords[0];
}

export function writeHeader(description: Description): Uint8Array {
  const { variant, seed, layouts, capacity, errorRate, whenFull, growth } = description;
  const parameters: [tag: number, values: number[]][] = [
    [SEED, [seed]],
    [LAYOUTS, layouts.flatMap((layout) => [layout.regions, layout.blocksPerRegion, layout.hashes])],
  ];
  if (capacity && errorRate) parameters.push([PROMISE, [capacity, errorRate]]);
  if (whenFull === "degrade") parameters.push([DEGRADE, []]);
  if (growth) parameters.push([GROWTH, [growth.factor, growth.tightening]]);

  const length = parameters.reduce(
    (sum, [, values]) => sum + 4 + 8 * values.length,
    PREFIX_BYTES + 4,
  );
  const header = new Uint8Array(length);
  const view = new DataView(header.buffer);
  header.set(MAGIC);
  view.setUint16(8, FORMAT_VERSION, true);
  header[10] = VARIANTS.indexOf(variant) + 1;
  header[11] = MURMUR3_X86_128;
  view.setUint32(12, length, true);
  let at = PREFIX_BYTES;
  for (const [tag, values] of parameters) {
    view.setUint16(at, tag, true);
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

export function damaged(detail: string): FormatError {
  return new FormatError("damaged", `the saved filter is damaged: ${detail}`);
}

export function cutShort(got: number, wanted?: number): FormatError {
  const detail =
    wanted === undefined ? `${got} bytes, inside its header` : `${got} of ${wanted} bytes`;
  return new FormatError("cut-short", `the saved filter is cut short: it ends after ${detail}`);
}

function newer(what: string): FormatError {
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
  if (version > FORMAT_VERSION) throw newer(`format version ${version}`);
  const length = view.getUint32(12, true);
  if (version === 0 || !isWholeIn(length, PREFIX_BYTES + 4, MAX_HEADER_BYTES)) {
    throw damaged("its header starts with impossible values");
  }
  return length;
}

/** The values under each tag. */
function readParameters(view: DataView, end: number): (number[] | undefined)[] {
  const parameters: number[][] = [];
  for (let at = PREFIX_BYTES; at < end; ) {
    const tag = view.getUint16(at, true);
    const length = view.getUint16(at + 2, true);
    const start = at + 4;
    at = start + length;
    if (tag < SEED || tag > GROWTH) throw newer(`parameter ${tag}`);
    if (at > end || length % 8 > 0 || tag < parameters.length) {
      throw damaged(`parameter ${tag} is out of place`);
    }
    parameters[tag] = [];
    for (let i = start; i < at; i += 8) parameters[tag].push(view.getFloat64(i, true));
  }
  return parameters;
}

function readLayouts(values: number[], variant: Variant): Layout[] {
  const layouts: Layout[] = [];
  for (let i = 0; i < values.length; i += 3) {
    const layout = { regions: values[i], blocksPerRegion: values[i + 1], hashes: values[i + 2] };
    if (!isLayout(layout) || exceedsLimit(layout, variant === "counting" ? COUNTER : BIT)) {
      throw damaged("its layout is impossible");
    }
    layouts.push(Object.freeze(layout));
  }
  return layouts;
}

/** Describes a saved filter from its first bytes, without loading it. Throws `FormatError`. */
export function readHeader(source: Uint8Array | ArrayBuffer): Header {
  const bytes = asBytes(source, "bytes");
  const headerBytes = readPrefix(bytes);
  if (bytes.length < headerBytes) throw cutShort(bytes.length);
  const view = viewOf(bytes);
  if (view.getInt32(headerBytes - 4, true) !== checksumOf(bytes.subarray(0, headerBytes))) {
    throw damaged("its header's checksum is wrong");
  }
  const variant = VARIANTS[bytes[10] - 1];
  if (variant === undefined) throw newer(`variant ${bytes[10]}`);
  if (bytes[11] !== MURMUR3_X86_128) throw newer(`hash ${bytes[11]}`);

  const [, seed, sizes, promise, degrade, growth] = readParameters(view, headerBytes - 4);
  const layouts = readLayouts(sizes ?? [], variant);
  const fitsVariant =
    variant === "scalable"
      ? layouts.length > 0 && promise && !degrade && growth?.length === 2
      : layouts.length === 1 && !growth && !degrade?.length;
  const promiseIsSound =
    !promise ||
    (promise.length === 2 && isWholeIn(promise[0], 1, 2 ** 36) && isErrorRate(promise[1]));
  if (
    !fitsVariant ||
    !promiseIsSound ||
    seed?.length !== 1 ||
    !isWholeIn(seed[0], 0, 0xffff_ffff)
  ) {
    throw damaged("its parameters are impossible");
  }
  if (growth && (growth[0] !== LAYER_GROWTH.factor || growth[1] !== LAYER_GROWTH.tightening)) {
    throw newer(`growth ${growth[0]} with tightening ${growth[1]}`);
  }
  const description: Description = {
    variant,
    seed: seed[0],
    layouts,
    capacity: promise?.[0],
    errorRate: promise?.[1],
    whenFull: degrade ? "degrade" : "throw",
    growth: growth && LAYER_GROWTH,
  };
  const size = fileBytes(description, headerBytes);
  return { ...description, version: FORMAT_VERSION, headerBytes, fileBytes: size };
}
