import { InputError } from "../error.js";
import type { KeyBuffer } from "../records/key-buffer.js";
import type { Picker } from "../records/picker.js";
import { HAS_STRAY_QUOTE, type Records, SPANS_LINES } from "../records/splitter.js";
import { cellEnd, copyCell, findByte, readCells } from "./cells.js";
import { BACKSLASH, NONE, SPACE } from "./dialect.js";
import type { Layout } from "./layout.js";
import { faultOf, type Shape } from "./row-check.js";

const utf8 = new TextDecoder();

/** Takes the key from some of a table's cells or, with none, the whole record as it is written. */
export class ColumnPicker implements Picker {
  readonly #shape: Shape;
  /** The kinds of quoting for which a record gets the full check, whatever its width. */
  readonly #suspect: number;
  /** Then the splitter does not know the widths of records. */
  readonly #hasEscapes: boolean;
  /** The delimiter, or `NONE` if escapes or spaces mean that a cell is more than its bytes. */
  readonly #bareDelimiter: number;
  readonly #header: Uint8Array;
  readonly #decoder: TextDecoder | undefined;
  /** Where each cell starts, up to the one after the last that is needed. */
  readonly #cells: Int32Array;

  constructor({ dialect, shape, header }: Layout, decoder: TextDecoder | undefined) {
    this.#shape = shape;
    this.#suspect = HAS_STRAY_QUOTE | (shape.mayBeUnquoted ? SPANS_LINES : 0);
    this.#hasEscapes = dialect.escapeChar !== NONE;
    this.#bareDelimiter = this.#hasEscapes || dialect.isSpaced ? NONE : dialect.delimiter;
    this.#header = header;
    this.#decoder = decoder;
    this.#cells = new Int32Array(Math.max(-1, ...shape.indexes) + 2);
  }

  pick(records: Records, index: number, keys: KeyBuffer): boolean {
    const start = records.starts[index];
    const end = records.ends[index];
    const quoting = records.quoting[index];
    if (this.#isEmpty(records, start, end) || this.#isHeader(records, start, end)) return false;
    const { indexes, width } = this.#shape;
    if (indexes.length === 0) {
      if (quoting & this.#suspect) this.#check(records, start, end);
      keys.copy(records.view, start, end);
      this.#endPart(keys);
      return true;
    }
    const cells = this.#cells;
    const isSuspect = (quoting & this.#suspect) !== 0 || this.#hasEscapes;
    if (isSuspect || (records.widths[index] !== width && !this.#isHarmless(records, index))) {
      this.#check(records, start, end);
    }
    // Most records have no quotes, and then a cell is just the bytes between two delimiters.
    const isBare = quoting === 0 && this.#bareDelimiter !== NONE;
    const { bytes, view } = records;
    cells[0] = start;
    for (let i = 1, at = start; i < cells.length; i++) {
      at = (isBare ? findByte(view, this.#bareDelimiter, at, end) : cellEnd(records, at, end)) + 1;
      cells[i] = at;
    }
    for (let i = 0; i < indexes.length; i++) {
      const cell = cells[indexes[i]];
      const stop = cells[indexes[i] + 1] - 1;
      if (isBare && cell < end && bytes[cell] !== BACKSLASH) keys.copy(view, cell, stop);
      else if (cell < end) copyCell(records, cell, stop, keys);
      this.#endPart(keys);
    }
    return true;
  }

  /** Spares the full check the usual rows of another width: short, or ending with a delimiter. */
  #isHarmless({ bytes, dialect, ends, quoting, widths }: Records, index: number): boolean {
    const { width, maxWidth, headerLine, mayBeUnquoted } = this.#shape;
    const cells = widths[index];
    if (cells < width) return cells > 0 && (!mayBeUnquoted || quoting[index] === 0);
    if (headerLine === 0) return true;
    return cells === width + 1 && cells <= maxWidth && bytes[ends[index] - 1] === dialect.delimiter;
  }

  #check(records: Records, start: number, end: number): void {
    const fault = faultOf(records, start, end, this.#shape);
    if (fault) throw fault;
  }

  #endPart(keys: KeyBuffer): void {
    if (this.#decoder) this.#recode(keys, this.#decoder);
    keys.endPart();
  }

  #recode(keys: KeyBuffer, decoder: TextDecoder): void {
    try {
      keys.recode(decoder);
    } catch {
      throw new InputError("undecodable", `is not valid ${decoder.encoding}`);
    }
  }

  /** A spreadsheet saves an empty row as its delimiters. */
  #isEmpty(records: Records, start: number, end: number): boolean {
    const { bytes } = records;
    const { delimiter, quote } = records.dialect;
    for (let at = start; at < end; at++) {
      if (bytes[at] !== delimiter && bytes[at] !== quote && bytes[at] !== SPACE) return false;
    }
    return readCells(records, start, end, utf8).every((cell) => cell.trim() === "");
  }

  /** Files that were joined have a header each. Throws if its columns are in another order. */
  #isHeader(records: Records, start: number, end: number): boolean {
    const header = this.#header;
    if (end - start !== header.length) return false;
    const { bytes } = records;
    let balance = 0;
    for (let i = 0; i < header.length; i++) balance += bytes[start + i] - header[i];
    if (balance !== 0) return false;
    const row = bytes.subarray(start, end);
    if (row.every((byte, i) => byte === header[i])) return true;
    const delimiter = String.fromCharCode(records.dialect.delimiter);
    const sorted = (line: Uint8Array): string => utf8.decode(line).split(delimiter).sort().join();
    if (sorted(row) !== sorted(header)) return false;
    throw new InputError("second-header", "is a second header, with the columns in another order");
  }
}
