// From the decoded chunks of one input to batches of records and their keys.

import { MAX_KEY_BYTES } from "@maybeset/core";
import { loadEncodings } from "../bytes/decode.js";
import { join } from "../bytes/join.js";
import type { Platform } from "../bytes/platform.js";
import { InputError } from "../error.js";
import { FieldPicker } from "../json/field-picker.js";
import { checkOpening } from "../json/scan.js";
import type { Settings } from "../options.js";
import { ColumnPicker } from "../table/column-picker.js";
import type { Head, Layout, Start } from "../table/layout.js";
import { KeyBuffer } from "./key-buffer.js";
import type { Picker } from "./picker.js";
import { hasOuterSpace } from "./spaces.js";
import { CHUNK_BYTES, endingsOf, type Position, type Records, Splitter } from "./splitter.js";
import { findStart } from "./start.js";

/** A batch, which is valid until any reader is next used. Its user may overwrite the records. */
export interface Rows {
  /** Record i lies from `starts[i]` up to `stops[i]`, with its ending: for a plain line, LF or NUL. */
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
  readonly stops: Int32Array;
  /** One for each record that has a key, in order. */
  readonly keys: { readonly bytes: Uint8Array; starts: Int32Array; ends: Int32Array };
  /** The indexes of the other records. */
  readonly keyless: readonly number[];
  /** A key so far has had white space at an end, and the settings do not trim. */
  readonly hasSpaces: boolean;
  /** Comes with the first batch of a table, or of any input with skipped lines. */
  readonly head: Head | undefined;
}

/** How far a reader has come. Plain data, from which one in another thread can carry on. */
export interface Place {
  readonly layout: Layout | undefined;
  readonly position: Position | undefined;
  readonly unread: Uint8Array;
}

const NOTHING = new Uint8Array(0);

export class Reader {
  readonly #settings: Settings;
  readonly #platform: Platform;
  /** For a table that is not UTF-8. */
  readonly #Decoder: typeof TextDecoder | undefined;
  readonly #keys: KeyBuffer;
  /** Undefined until the first record has been reached. */
  #splitter: Splitter | undefined;
  /** Undefined for plain lines. */
  #picker: Picker | undefined;
  #layout: Layout | undefined;
  #head: Head | undefined;
  #unread: Uint8Array;
  #hasBegun = false;

  constructor(settings: Settings, platform: Platform, Decoder?: typeof TextDecoder, place?: Place) {
    this.#settings = settings;
    this.#platform = platform;
    this.#Decoder = Decoder;
    this.#keys = new KeyBuffer(settings.trim === true);
    this.#unread = place?.unread ?? NOTHING;
    this.#layout = place?.layout;
    const hasHead = settings.format === "table" || settings.skipLines;
    if (!hasHead || place?.position) this.#begin(place?.position);
  }

  /** Gives a decoder's error the line that has been reached. Any other stays as it is. */
  locate(error: unknown): unknown {
    const { problem, message, line } = error as InputError;
    if (problem !== "undecodable" || line !== undefined) return error;
    return new InputError(problem, message, this.#splitter?.line ?? 1);
  }

  save(): Place {
    const [position, unfinished] = this.#splitter?.save() ?? [undefined, NOTHING];
    return { layout: this.#layout, position, unread: join(unfinished, this.#unread) };
  }

  /** True if all that was given has come out, so that the next chunk starts a record. */
  get isBetweenRecords(): boolean {
    return this.#splitter?.isEmpty === true && this.#unread.length === 0 && !this.#head;
  }

  /** Moves to a place that was saved in the same input, after the first record had been reached. */
  restore({ layout, position, unread }: Place): void {
    this.#layout = layout;
    this.#head = undefined;
    this.#unread = unread;
    this.#keys.hasSpaces = false;
    if (this.#splitter) this.#splitter.restart(position);
    else this.#begin(position);
  }

  /** Gives the batches that a chunk of any length finishes, and without a chunk, the last ones. */
  *read(chunk?: Uint8Array): Generator<Rows> {
    const isLast = chunk === undefined;
    let bytes = this.#unread.length > 0 ? join(this.#unread, chunk ?? NOTHING) : (chunk ?? NOTHING);
    this.#unread = NOTHING;
    if (!this.#splitter) {
      const decoder = this.#Decoder
        ? new this.#Decoder(this.#settings.encoding)
        : new TextDecoder();
      const found = findStart(bytes, isLast, this.#settings, decoder);
      if (!found) {
        this.#unread = join(NOTHING, bytes);
        return;
      }
      this.#layout = found.layout;
      this.#head = found.head;
      this.#begin(found.position);
      if (found.guessed) yield* this.#takeGuessedHead(found.guessed, found.position);
      bytes = bytes.subarray(found.head.bytes.length);
    }
    const splitter = this.#splitter as Splitter;
    if (this.#settings.format === "json" && !this.#hasBegun && splitter.line === 1) {
      this.#hasBegun = checkOpening(join(splitter.save()[1], bytes.subarray(0, 64)));
    }
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      yield* this.#take(splitter.push(bytes.subarray(at, at + CHUNK_BYTES)), splitter);
    }
    if (isLast) yield* this.#take(splitter.end(), splitter);
    else if (this.#head) yield* this.#take(splitter.push(NOTHING), splitter);
  }

  #begin(position: Position | undefined): void {
    const { format, encoding, fields = [] } = this.#settings;
    const layout = this.#layout;
    const endings = endingsOf(this.#settings);
    const rules = { endings, dialect: layout?.dialect, keepsEndings: format !== "lines" };
    this.#splitter = new Splitter(rules, position);
    const decoder = this.#Decoder && new this.#Decoder(encoding, { fatal: true });
    if (layout) this.#picker = new ColumnPicker(layout, decoder);
    else if (format === "json") this.#picker = new FieldPicker(fields);
  }

  *#takeGuessedHead(rows: NonNullable<Start["guessed"]>, after: Position): Generator<Rows> {
    const splitter = this.#splitter as Splitter;
    splitter.restart(rows.position);
    // The empty line shows that a last CR is not half of a CRLF.
    yield* this.#take(splitter.push(join(rows.bytes, Uint8Array.from(after.ending))), splitter);
    splitter.restart(after);
  }

  *#take(records: Records, splitter: Splitter): Generator<Rows> {
    const picker = this.#picker;
    yield picker ? this.#pickKeys(records, splitter, picker) : this.#takeLines(records, splitter);
    this.#head = undefined;
    if (records.error) throw records.error;
  }

  #takeLines({ bytes, count, ...all }: Records, splitter: Splitter): Rows {
    const { zeroTerminated, trim, encoding } = this.#settings;
    const starts = all.starts.subarray(0, count);
    const ends = all.ends.subarray(0, count);
    const stops = all.stops.subarray(0, count);
    const keys = { bytes, starts, ends };
    this.#checkText(keys, (key) => splitter.lineAt(starts[key]));
    const ending = zeroTerminated ? 0 : 0x0a;
    const mindsSpaces = !trim && encoding !== "binary";
    let { hasSpaces } = this.#keys;
    for (let i = 0; i < count; i++) {
      const end = ends[i];
      bytes[end] = ending;
      stops[i] = end + 1;
      if (mindsSpaces && !hasSpaces) hasSpaces = hasOuterSpace(bytes, starts[i], end);
    }
    this.#keys.hasSpaces = hasSpaces;
    return { bytes, starts, stops, keys, keyless: [], hasSpaces, head: this.#head };
  }

  #pickKeys(records: Records, splitter: Splitter, picker: Picker): Rows {
    const { bytes, starts, stops, count } = records;
    const buffer = this.#keys;
    const keyless: number[] = [];
    let kept = 0;
    let i = 0;
    buffer.clear();
    try {
      for (; i < count; i++) {
        if (!picker.pick(records, i, buffer)) continue;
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

  #checkText({ bytes, starts, ends }: Rows["keys"], lineOf: (key: number) => number): void {
    const { encoding, anyBytes } = this.#settings;
    const { isUtf8 } = this.#platform;
    if (encoding !== "utf-8" || anyBytes || isUtf8(bytes.subarray(0, ends.at(-1) ?? 0))) return;
    const bad = starts.findIndex((start, i) => !isUtf8(bytes.subarray(start, ends[i])));
    const isMarked = bytes[starts[bad]] + bytes[starts[bad] + 1] === 0xff + 0xfe;
    throw isMarked
      ? new InputError("nul", "starts with the byte-order mark of UTF-16", lineOf(bad))
      : new InputError("not-utf8", "is not UTF-8", lineOf(bad));
  }
}

/** A reader for one input, from its start or from where another was saved. */
export async function createReader(
  settings: Settings,
  platform: Platform,
  place?: Place,
): Promise<Reader> {
  const isPlain = settings.encoding === "utf-8" || settings.encoding === "binary";
  const Decoder = isPlain ? undefined : (await loadEncodings()).TextDecoder;
  return new Reader(settings, platform, Decoder, place);
}
