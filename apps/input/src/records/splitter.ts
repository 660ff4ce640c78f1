// Splits chunks of bytes into records, which are ranges in one buffer. A record is a line. In a
// table, it may span several lines if a quoted cell holds line breaks.

import { MAX_KEY_BYTES } from "@maybeset/core";
import { InputError } from "../error.js";
import type { InputConfig } from "../options.js";
import {
  type Dialect,
  isEscaped,
  NONE,
  quotingRemedies,
  SPACE,
  type TableBytes,
} from "../table/dialect.js";
import * as structuralIndex from "./structural-index.js";
import { CHUNK_BYTES, indexLines, indexTable } from "./structural-index.js";

export { CHUNK_BYTES };
/** The most records that can end in one chunk. */
export const MAX_RECORDS: number = CHUNK_BYTES / 2 + 2;

const NEWLINE = 0x0a;
const RETURN = 0x0d;
/** Padding after the data, so that reading a word at a time cannot overrun the buffer. */
const PADDING_BYTES = 16;
const NO_TABLE: Dialect = {
  delimiter: NONE,
  quote: NONE,
  escapeChar: NONE,
  skipsInitialSpace: false,
};

// The bits of `Records.quoting`.
const HAS_QUOTES = 1;
/** A quote neither wraps a cell nor is doubled inside one. */
export const HAS_STRAY_QUOTE = 2;
export const SPANS_LINES = 4;

export interface SplitterOptions {
  /** In `text`, CR, LF and CRLF end a line. In `binary` a lone CR does not, and in `nul` only NUL. */
  readonly endings: "text" | "binary" | "nul";
  /** The dialect, if the input is a table. In any other input, quotes are ordinary characters. */
  readonly dialect?: Dialect | undefined;
  /** Waits for the byte after a CR, so that each record comes with its whole ending. */
  readonly keepsEndings: boolean;
}

export function endingsOf({ zeroTerminated, encoding }: InputConfig): SplitterOptions["endings"] {
  if (zeroTerminated) return "nul";
  return encoding === "binary" ? "binary" : "text";
}

/** Record i lies from `starts[i]` up to `ends[i]`, and its line ending from there up to `stops[i]`. */
export interface Records extends TableBytes {
  readonly count: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly stops: Int32Array;
  /**
   * For each record of a table, a combination of `HAS_QUOTES`, `HAS_STRAY_QUOTE` and `SPANS_LINES`.
   */
  readonly quoting: Uint8Array;
  /** For each record of a table with no escapes, its number of cells, or 0 if that is not known. */
  readonly widths: Int32Array;
  /** An error in the input that comes just after these records. */
  readonly error: InputError | undefined;
}

/** The state that a new splitter needs to resume at the start of a record. */
export interface Position {
  readonly line: number;
  /** The last line ending, which is also given to a final record that has none. */
  readonly ending: readonly number[];
}

// V8 inlines a module's own constants but looks up an import at every use, so the loops use these
// aliases.
const { offsets, delimitersBefore } = structuralIndex;
const starts = new Int32Array(MAX_RECORDS);
const ends = new Int32Array(MAX_RECORDS);
const stops = new Int32Array(MAX_RECORDS);
const widths = new Int32Array(MAX_RECORDS);
const quoting = new Uint8Array(MAX_RECORDS + 1);

/** Skips byte-order marks, which concatenated files have at the starts of lines. */
function afterByteOrderMarks(bytes: Uint8Array, from: number): number {
  let at = from;
  while (bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf) at += 3;
  return at;
}

/** Splits one input, and leaves out empty lines. Records are valid until any splitter is next used. */
export class Splitter {
  readonly #options: SplitterOptions;
  readonly #dialect: Dialect;
  #bytes = new Uint8Array(PADDING_BYTES);
  #view = new DataView(this.#bytes.buffer);
  /** The unfinished record lies from `#start` to `#end`, and has been searched up to `#scanned`. */
  #start = 0;
  #scanned = 0;
  #end = 0;
  /** The line numbers at the start of the buffer, at `#start` and at `#scanned`. */
  #firstLine = 1;
  #startLine = 1;
  #line = 1;
  #ending: readonly number[] = [];
  /** The line on which the current quoted cell began, or 0 outside quotes. */
  #quoteLine = 0;
  /**
   * The offset just after the last closing quote. A quote there makes a doubled quote, so the cell
   * that began on `#pairLine` continues.
   */
  #pairAt = -1;
  #pairLine = 0;
  /** The `Records.quoting` bits of the unfinished record. */
  #quoting = 0;
  #error: InputError | undefined;
  /** How many bytes of the input come before the buffer. */
  offset = 0;

  constructor(options: SplitterOptions, position?: Position) {
    this.#options = options;
    this.#dialect = options.dialect ?? NO_TABLE;
    this.restart(position);
  }

  /** Drops any unfinished record and error, and keeps the buffer. */
  restart({ line, ending }: Position = { line: 1, ending: [NEWLINE] }): void {
    this.#firstLine = this.#startLine = this.#line = line;
    this.#ending = this.#options.endings === "nul" ? [0] : ending;
    this.#start = this.#scanned = this.#end = this.#quoteLine = this.#quoting = this.offset = 0;
    this.#pairAt = -1;
    this.#error = undefined;
  }

  /** Whether no unfinished record is buffered. */
  get isEmpty(): boolean {
    return this.#start === this.#end;
  }

  get isInQuotes(): boolean {
    return this.#quoteLine > 0;
  }

  /** The number of the line that is being read. */
  get line(): number {
    const isDeferred = this.#scanned < this.#end && this.#bytes[this.#scanned] === RETURN;
    return this.#line + (isDeferred ? 1 : 0);
  }

  /**
   * Returns the position of the unfinished record, and its bytes so far. Another splitter can
   * resume from these.
   */
  save(): [Position, Uint8Array] {
    const position = { line: this.#startLine, ending: this.#ending };
    return [position, this.#bytes.slice(this.#start, this.#end)];
  }

  /** Returns the line number of an offset in the records that were last returned. */
  lineAt(at: number): number {
    const { endings } = this.#options;
    const bytes = this.#bytes;
    let line = this.#firstLine;
    for (let i = 0; i < at; i++) {
      if (bytes[i] === (endings === "nul" ? 0 : NEWLINE)) line++;
      else if (endings === "text" && bytes[i] === RETURN && bytes[i + 1] !== NEWLINE) line++;
    }
    return line;
  }

  /** Adds a chunk of at most `CHUNK_BYTES`, and returns the records that it completes. */
  push(chunk: Uint8Array): Records {
    this.#append(chunk);
    // A final quote may be half of a doubled quote, and a final CR half of a CRLF. Either waits for
    // the next byte.
    const last = this.#bytes[this.#end - 1];
    const isDeferred =
      last === this.#dialect.quote || (last === RETURN && this.#options.keepsEndings);
    return this.#split(isDeferred && this.#end > this.#scanned ? this.#end - 1 : this.#end);
  }

  /** Ends the input, and returns the last record if it had no line ending. */
  end(): Records {
    const hasEnding = this.#bytes[this.#end - 1] === RETURN && this.#options.endings === "text";
    const isTerminated = this.#start === this.#end || hasEnding;
    this.#append(Uint8Array.from(isTerminated ? [] : this.#ending));
    const records = this.#split(this.#end);
    if (this.isEmpty || records.error) return records;
    const error = this.isInQuotes
      ? this.#openQuote("is never closed", this.#start, this.#end)
      : new InputError("open-quote", "ends the input with an escape", this.#startLine);
    return { ...records, error };
  }

  /** Moves the unfinished record to the start of the buffer, and appends the chunk. */
  #append(chunk: Uint8Array): void {
    const start = this.#start;
    const kept = this.#end - start;
    if (start > 0) this.#bytes.copyWithin(0, start, this.#end);
    this.offset += start;
    this.#scanned -= start;
    this.#pairAt = Math.max(this.#pairAt - start, -1);
    this.#firstLine = this.#startLine;
    this.#start = 0;
    this.#end = kept + chunk.length;
    if (this.#end + PADDING_BYTES > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#end + PADDING_BYTES);
      larger.set(this.#bytes.subarray(0, kept));
      this.#bytes = larger;
      this.#view = new DataView(larger.buffer);
    }
    this.#bytes.set(chunk, kept);
    this.#bytes[this.#end] = 0;
    // Skip the LF of a CRLF whose CR ended a line in the previous chunk.
    if (kept === 0 && chunk.length > 0 && this.#awaitsNewline() && chunk[0] === NEWLINE) {
      this.#start = this.#scanned = 1;
      this.#firstLine--;
      this.#ending = [NEWLINE];
    }
  }

  #awaitsNewline(): boolean {
    return !this.#options.keepsEndings && this.#ending.at(-1) === RETURN;
  }

  #split(to: number): Records {
    const bytes = this.#bytes;
    const { endings } = this.#options;
    const dialect = this.#dialect;
    const table = { bytes, view: this.#view, dialect };
    const from = this.#start;
    let count = this.#buildRecords(
      dialect === NO_TABLE
        ? indexLines(table.view, this.#scanned, to)
        : indexTable(table, this.#scanned, to),
    );
    // The first record began in an earlier chunk, so its delimiters were not all counted.
    if (this.#scanned > from) widths[0] = 0;
    this.#scanned = Math.max(to, this.#start);
    const start = this.#start;
    if (start > from && endings !== "nul") {
      const isPair = bytes[start - 1] === NEWLINE && bytes[start - 2] === RETURN;
      this.#ending = Array.from(bytes.subarray(start - (isPair ? 2 : 1), start));
    }
    // Only the first record can be longer than a chunk. An unfinished record is allowed one more
    // byte, which may be the CR of its line ending.
    if (count > 0 ? ends[0] - starts[0] > MAX_KEY_BYTES : to - start > MAX_KEY_BYTES + 1) {
      count = 0;
      this.#error =
        this.#quoteLine > 0
          ? this.#openQuote("is not closed within 64 MiB", start, to)
          : new InputError("too-long", "is longer than 64 MiB, the limit", this.#firstLine);
    }
    const { view } = table;
    return {
      bytes,
      view,
      dialect,
      count,
      starts,
      ends,
      stops,
      quoting,
      widths,
      error: this.#error,
    };
  }

  /**
   * The second pass. It walks the first `total` offsets of the index, fills in the records, and
   * returns how many there are.
   */
  #buildRecords(total: number): number {
    const bytes = this.#bytes;
    const { endings } = this.#options;
    const { delimiter, quote, escapeChar } = this.#dialect;
    const isTable = this.#dialect !== NO_TABLE;
    const hasEscape = escapeChar !== NONE;
    const isText = endings === "text";
    const isBinary = endings === "binary";
    const separator = endings === "nul" ? 0 : NEWLINE;
    let start = this.#start;
    let startLine = this.#startLine;
    let line = this.#line;
    let isQuoted = this.#quoteLine > 0;
    let count = 0;
    /**
     * How many delimiters to subtract from the running count: those of earlier records, and those
     * inside quotes.
     */
    let uncounted = 0;
    if (isTable) quoting.fill(0, 0, total + 1);
    quoting[0] = this.#quoting;
    for (let i = 0; i < total; i++) {
      let end = offsets[i];
      const byte = bytes[end];
      let stop = end + 1;
      if (isQuoted && i > 0) uncounted += delimitersBefore[i] - delimitersBefore[i - 1];
      if (hasEscape && byte !== 0 && isEscaped(bytes, start, end, escapeChar)) {
        if (byte === NEWLINE || (byte === RETURN && isText && bytes[stop] !== NEWLINE)) line++;
        continue;
      }
      if (byte === separator) {
        if (isBinary && end > start && bytes[end - 1] === RETURN) end--;
      } else if (byte === quote) {
        // The fast path: this quote opens a cell, and the next indexed byte is the quote that
        // closes it.
        const closing = offsets[i + 1];
        const opensCell =
          !isQuoted && !hasEscape && (end === start || bytes[end - 1] === delimiter);
        if (opensCell && i + 1 < total && bytes[closing] === quote) {
          const next = bytes[closing + 1];
          if (next === delimiter || next === NEWLINE || next === RETURN) {
            quoting[count] |= HAS_QUOTES;
            uncounted += delimitersBefore[i + 1] - delimitersBefore[i];
            i++;
            continue;
          }
        }
        const isValid = isQuoted
          ? this.#closeQuote(end, start, line)
          : this.#openAt(end, start, line);
        quoting[count] |= isValid ? HAS_QUOTES : HAS_STRAY_QUOTE;
        isQuoted = this.#quoteLine > 0;
        if (this.#error) break;
        continue;
      } else if (byte === RETURN && isText) {
        if (bytes[stop] === NEWLINE) {
          stop++;
          i++;
        }
      } else if (byte === 0 && isText) {
        const cause = "has a NUL byte, as UTF-16 and binary files do";
        this.#error = new InputError("nul", cause, line);
        break;
      } else continue;
      line++;
      if (isQuoted) {
        quoting[count] |= SPANS_LINES;
        continue;
      }
      if (isTable) {
        widths[count] = 1 + delimitersBefore[i] - uncounted;
        uncounted = delimitersBefore[i];
      }
      if (bytes[start] === 0xef && !isBinary) start = afterByteOrderMarks(bytes, start);
      if (end > start) {
        starts[count] = start;
        ends[count] = end;
        stops[count++] = stop;
      }
      start = stop;
      startLine = line;
    }
    this.#start = start;
    this.#startLine = startLine;
    this.#line = line;
    this.#quoting = quoting[count];
    return count;
  }

  /**
   * Handles a quote outside a quoted cell. Returns true if it opens a cell or is the second of a
   * doubled quote. In the middle of a cell, it is ordinary text.
   */
  #openAt(at: number, start: number, line: number): boolean {
    const bytes = this.#bytes;
    const { delimiter, escapeChar, skipsInitialSpace } = this.#dialect;
    const cell = skipsInitialSpace && bytes[at - 1] === SPACE ? at - 1 : at;
    if (at === this.#pairAt) this.#quoteLine = this.#pairLine;
    else if (cell === start) this.#quoteLine = line;
    else if (bytes[cell - 1] === delimiter) {
      if (escapeChar === NONE || !isEscaped(bytes, start, cell - 1, escapeChar))
        this.#quoteLine = line;
    } else if (this.#options.endings === "text" && cell === afterByteOrderMarks(bytes, start)) {
      this.#quoteLine = line;
    }
    return this.#quoteLine > 0;
  }

  /**
   * Handles a quote inside a quoted cell. Returns true if it ends the cell or is the first of a
   * doubled quote.
   */
  #closeQuote(at: number, start: number, line: number): boolean {
    const next = this.#bytes[at + 1];
    const { delimiter, quote } = this.#dialect;
    const isValid = next === delimiter || next === quote || next === NEWLINE || next === RETURN;
    // The cell's quote was probably never closed, and this quote belongs to a later record.
    if (line > this.#quoteLine && !isValid) {
      const reason = `is not closed before the next one, on line ${line}`;
      this.#error = this.#openQuote(reason, start, at + 1);
    }
    this.#pairAt = at + 1;
    this.#pairLine = this.#quoteLine;
    this.#quoteLine = 0;
    return isValid;
  }

  #openQuote(reason: string, start: number, end: number): InputError {
    const remedies = quotingRemedies(this.#bytes.subarray(start, end), this.#dialect);
    return new InputError("open-quote", `opens a quote that ${reason}`, this.#quoteLine, remedies);
  }
}
