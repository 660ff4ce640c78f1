// Turns the decoded chunks of one input into batches of records and their keys.

import { MAX_KEY_BYTES } from "@maybeset/core";
import { loadEncodings } from "../bytes/decode.js";
import { join } from "../bytes/join.js";
import type { Platform } from "../bytes/platform.js";
import { InputError } from "../error.js";
import { FieldExtractor } from "../json/field-extractor.js";
import { rejectArray } from "../json/scan.js";
import type { InputConfig } from "../options.js";
import { ColumnExtractor } from "../table/column-extractor.js";
import type { DataStart, Head, Layout } from "../table/layout.js";
import { KeyBuffer } from "./key-buffer.js";
import type { KeyExtractor } from "./key-extractor.js";
import { hasOuterSpace } from "./spaces.js";
import { CHUNK_BYTES, endingsOf, type Position, type Records, Splitter } from "./splitter.js";
import { findStart } from "./start.js";

/**
 * A batch of records and their keys. Readers share buffers, so it is valid only until any reader is
 * next used. The caller may overwrite the records' bytes.
 */
export interface RecordBatch {
  /** Record i lies from `starts[i]` up to `stops[i]`, with its ending: for a plain line, LF or NUL. */
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
  readonly stops: Int32Array;
  /** The keys, in order. Records that have no key have no entry here. */
  readonly keys: { readonly bytes: Uint8Array; starts: Int32Array; ends: Int32Array };
  /** The indexes of the records that have no key. */
  readonly keyless: readonly number[];
  /** Whether any key so far has had white space at an end that was not trimmed. */
  readonly hasSpaces: boolean;
  /**
   * The lines above the records. Only the first batch has them, and only for a table or an input
   * with skipped lines.
   */
  readonly head: Head | undefined;
}

/** A reader's saved state. It is plain data, so a reader in another thread can resume from it. */
export interface Checkpoint {
  readonly layout: Layout | undefined;
  readonly position: Position | undefined;
  readonly unread: Uint8Array;
}

const EMPTY = new Uint8Array(0);

export class Reader {
  readonly #config: InputConfig;
  readonly #platform: Platform;
  /** The decoder class, if the input is a table in an encoding other than UTF-8. */
  readonly #Decoder: typeof TextDecoder | undefined;
  readonly #keys: KeyBuffer;
  /** Undefined until the first record has been reached. */
  #splitter: Splitter | undefined;
  /** Undefined for plain lines. */
  #extractor: KeyExtractor | undefined;
  #layout: Layout | undefined;
  #head: Head | undefined;
  #unread: Uint8Array;
  #hasBegun = false;

  constructor(
    config: InputConfig,
    platform: Platform,
    Decoder?: typeof TextDecoder,
    checkpoint?: Checkpoint,
  ) {
    this.#config = config;
    this.#platform = platform;
    this.#Decoder = Decoder;
    this.#keys = new KeyBuffer(config.trim === true);
    this.#unread = checkpoint?.unread ?? EMPTY;
    this.#layout = checkpoint?.layout;
    const hasHead = config.format === "table" || config.skipLines;
    if (!hasHead || checkpoint?.position) this.#begin(checkpoint?.position);
  }

  /** Adds the current line number to a decoding error. Any other error is returned unchanged. */
  locate(error: unknown): unknown {
    const { problem, message, line } = error as InputError;
    if (problem !== "undecodable" || line !== undefined) return error;
    return new InputError(problem, message, this.#splitter?.line ?? 1);
  }

  save(): Checkpoint {
    const [position, unfinished] = this.#splitter?.save() ?? [undefined, EMPTY];
    return { layout: this.#layout, position, unread: join(unfinished, this.#unread) };
  }

  /**
   * Whether all input so far has been returned as records, so that the next chunk starts a record.
   */
  get isBetweenRecords(): boolean {
    return this.#splitter?.isEmpty === true && this.#unread.length === 0 && !this.#head;
  }

  /** Resumes from a checkpoint of the same input. The checkpoint must lie past the header. */
  restore({ layout, position, unread }: Checkpoint): void {
    this.#layout = layout;
    this.#head = undefined;
    this.#unread = unread;
    this.#keys.hasSpaces = false;
    if (this.#splitter) this.#splitter.restart(position);
    else this.#begin(position);
  }

  /**
   * Yields the batches that a chunk completes. The chunk may be of any length. At the end of the
   * input, call it with no chunk.
   */
  *read(chunk?: Uint8Array): Generator<RecordBatch> {
    const isLast = chunk === undefined;
    let bytes = this.#unread.length > 0 ? join(this.#unread, chunk ?? EMPTY) : (chunk ?? EMPTY);
    this.#unread = EMPTY;
    if (!this.#splitter) {
      const decoder = this.#Decoder ? new this.#Decoder(this.#config.encoding) : new TextDecoder();
      const found = findStart(bytes, isLast, this.#config, decoder);
      if (!found) {
        this.#unread = join(EMPTY, bytes);
        return;
      }
      this.#layout = found.layout;
      this.#head = found.head;
      this.#begin(found.position);
      if (found.guessed) yield* this.#takeGuessedHead(found.guessed, found.position);
      bytes = bytes.subarray(found.head.bytes.length);
    }
    const splitter = this.#splitter as Splitter;
    if (this.#config.format === "json" && !this.#hasBegun && splitter.line === 1) {
      this.#hasBegun = rejectArray(join(splitter.save()[1], bytes.subarray(0, 64)));
    }
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      yield* this.#take(splitter.push(bytes.subarray(at, at + CHUNK_BYTES)), splitter);
    }
    if (isLast) yield* this.#take(splitter.end(), splitter);
    else if (this.#head) yield* this.#take(splitter.push(EMPTY), splitter);
  }

  #begin(position: Position | undefined): void {
    const { format, encoding, fields = [] } = this.#config;
    const layout = this.#layout;
    const endings = endingsOf(this.#config);
    const options = { endings, dialect: layout?.dialect, keepsEndings: format !== "lines" };
    this.#splitter = new Splitter(options, position);
    const decoder = this.#Decoder && new this.#Decoder(encoding, { fatal: true });
    if (layout) this.#extractor = new ColumnExtractor(layout, decoder);
    else if (format === "json") this.#extractor = new FieldExtractor(fields);
  }

  *#takeGuessedHead(
    rows: NonNullable<DataStart["guessed"]>,
    after: Position,
  ): Generator<RecordBatch> {
    const splitter = this.#splitter as Splitter;
    splitter.restart(rows.position);
    // The splitter holds back a final CR in case an LF follows. An extra line ending releases it.
    yield* this.#take(splitter.push(join(rows.bytes, Uint8Array.from(after.ending))), splitter);
    splitter.restart(after);
  }

  *#take(records: Records, splitter: Splitter): Generator<RecordBatch> {
    const extractor = this.#extractor;
    yield extractor
      ? this.#extractKeys(records, splitter, extractor)
      : this.#takeLines(records, splitter);
    this.#head = undefined;
    if (records.error) throw records.error;
  }

  #takeLines({ bytes, count, ...all }: Records, splitter: Splitter): RecordBatch {
    const { zeroTerminated, trim, encoding } = this.#config;
    const starts = all.starts.subarray(0, count);
    const ends = all.ends.subarray(0, count);
    const stops = all.stops.subarray(0, count);
    const keys = { bytes, starts, ends };
    this.#checkText(keys, (key) => splitter.lineAt(starts[key]));
    const ending = zeroTerminated ? 0 : 0x0a;
    const checksSpaces = !trim && encoding !== "binary";
    let { hasSpaces } = this.#keys;
    for (let i = 0; i < count; i++) {
      const end = ends[i];
      bytes[end] = ending;
      stops[i] = end + 1;
      if (checksSpaces && !hasSpaces) hasSpaces = hasOuterSpace(bytes, starts[i], end);
    }
    this.#keys.hasSpaces = hasSpaces;
    return { bytes, starts, stops, keys, keyless: [], hasSpaces, head: this.#head };
  }

  #extractKeys(records: Records, splitter: Splitter, extractor: KeyExtractor): RecordBatch {
    const { bytes, starts, stops, count } = records;
    const buffer = this.#keys;
    const keyless: number[] = [];
    let kept = 0;
    let i = 0;
    buffer.clear();
    try {
      for (; i < count; i++) {
        if (!extractor.extract(records, i, buffer)) continue;
        if (!buffer.endKey()) keyless.push(kept);
        starts[kept] = starts[i];
        stops[kept++] = stops[i];
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw error.onLine(splitter.lineAt(starts[i]));
    }
    const keys = {
      bytes: buffer.bytes,
      starts: buffer.starts.subarray(0, buffer.count),
      ends: buffer.ends.subarray(0, buffer.count),
    };
    const lineOf = (key: number): number =>
      splitter.lineAt(starts[keyless.reduce((row, skip) => (skip <= row ? row + 1 : row), key)]);
    this.#checkText(keys, lineOf);
    if (keys.ends[0] > MAX_KEY_BYTES) {
      throw new InputError("too-long", "has a key longer than 64 MiB, the limit", lineOf(0));
    }
    return {
      bytes,
      starts: starts.subarray(0, kept),
      stops: stops.subarray(0, kept),
      keys,
      keyless,
      hasSpaces: buffer.hasSpaces,
      head: this.#head,
    };
  }

  #checkText({ bytes, starts, ends }: RecordBatch["keys"], lineOf: (key: number) => number): void {
    const { encoding, anyBytes } = this.#config;
    const { isUtf8 } = this.#platform;
    if (encoding !== "utf-8" || anyBytes || isUtf8(bytes.subarray(0, ends.at(-1) ?? 0))) return;
    const bad = starts.findIndex((start, i) => !isUtf8(bytes.subarray(start, ends[i])));
    const hasBom = bytes[starts[bad]] + bytes[starts[bad] + 1] === 0xff + 0xfe;
    throw hasBom
      ? new InputError("nul", "starts with the byte-order mark of UTF-16", lineOf(bad))
      : new InputError("not-utf8", "is not UTF-8", lineOf(bad));
  }
}

/**
 * Creates a reader for one input. It starts at the beginning, or at a checkpoint that another
 * reader saved.
 */
export async function createReader(
  config: InputConfig,
  platform: Platform,
  checkpoint?: Checkpoint,
): Promise<Reader> {
  const isPlain = config.encoding === "utf-8" || config.encoding === "binary";
  const Decoder = isPlain ? undefined : (await loadEncodings()).TextDecoder;
  return new Reader(config, platform, Decoder, checkpoint);
}
