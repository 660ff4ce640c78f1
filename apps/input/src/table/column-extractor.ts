import { InputError } from "../error.js";
import type { KeyBuffer } from "../records/key-buffer.js";
import type { KeyExtractor } from "../records/key-extractor.js";
import { HAS_STRAY_QUOTE, type Records, SPANS_LINES } from "../records/splitter.js";
import { cellEnd, copyCell, findByte, readCells } from "./cells.js";
import { BACKSLASH, NONE, SPACE } from "./dialect.js";
import type { Layout } from "./layout.js";
import { checkRow, type Shape } from "./row-check.js";

const utf8 = new TextDecoder();

/**
 * Extracts the key from some of a row's cells. If no columns were chosen, the key is the whole row
 * as it is written.
 */
export class ColumnExtractor implements KeyExtractor {
  readonly #shape: Shape;
  /** The `Records.quoting` bits that send a record through `checkRow`, whatever its width. */
  readonly #quotingToCheck: number;
  /**
   * With escapes, the splitter's cell counts are unreliable, so every record is checked in full.
   */
  readonly #hasEscapes: boolean;
  /**
   * The delimiter for the fast path. It is `NONE` if escapes or ignored spaces rule that path out.
   */
  readonly #fastDelimiter: number;
  readonly #header: Uint8Array;
  readonly #decoder: TextDecoder | undefined;
  /** The offset of each cell in the current record, up to the cell after the key's last column. */
  readonly #cells: Int32Array;

  constructor({ dialect, shape, header }: Layout, decoder: TextDecoder | undefined) {
    this.#shape = shape;
    this.#quotingToCheck = HAS_STRAY_QUOTE | (shape.mayBeUnquoted ? SPANS_LINES : 0);
    this.#hasEscapes = dialect.escapeChar !== NONE;
    this.#fastDelimiter = this.#hasEscapes || dialect.skipsInitialSpace ? NONE : dialect.delimiter;
    this.#header = header;
    this.#decoder = decoder;
    this.#cells = new Int32Array(Math.max(-1, ...shape.indexes) + 2);
  }

  extract(records: Records, index: number, keys: KeyBuffer): boolean {
    const start = records.starts[index];
    const end = records.ends[index];
    const quoting = records.quoting[index];
    if (this.#isEmpty(records, start, end) || this.#isHeader(records, start, end)) return false;
    const { indexes, width } = this.#shape;
    if (indexes.length === 0) {
      if (quoting & this.#quotingToCheck) this.#check(records, start, end);
      keys.copy(records.view, start, end);
      this.#endPart(keys);
      return true;
    }
    const cells = this.#cells;
    const needsCheck = (quoting & this.#quotingToCheck) !== 0 || this.#hasEscapes;
    if (needsCheck || (records.widths[index] !== width && !this.#canSkipCheck(records, index))) {
      this.#check(records, start, end);
    }
    // Most records have no quotes, and then a cell is just the bytes between two delimiters.
    const isUnquoted = quoting === 0 && this.#fastDelimiter !== NONE;
    const { bytes, view } = records;
    cells[0] = start;
    for (let i = 1, at = start; i < cells.length; i++) {
      at =
        (isUnquoted ? findByte(view, this.#fastDelimiter, at, end) : cellEnd(records, at, end)) + 1;
      cells[i] = at;
    }
    for (let i = 0; i < indexes.length; i++) {
      const cell = cells[indexes[i]];
      const stop = cells[indexes[i] + 1] - 1;
      if (isUnquoted && cell < end && bytes[cell] !== BACKSLASH) keys.copy(view, cell, stop);
      else if (cell < end) copyCell(records, cell, stop, keys);
      this.#endPart(keys);
    }
    return true;
  }

  /**
   * Whether a row that is not as wide as the header can skip `checkRow`. The common cases can: a
   * short row, or one that ends with a delimiter.
   */
  #canSkipCheck({ bytes, dialect, ends, quoting, widths }: Records, index: number): boolean {
    const { width, maxWidth, headerLine, mayBeUnquoted } = this.#shape;
    const cells = widths[index];
    if (cells < width) return cells > 0 && (!mayBeUnquoted || quoting[index] === 0);
    if (headerLine === 0) return true;
    return cells === width + 1 && cells <= maxWidth && bytes[ends[index] - 1] === dialect.delimiter;
  }

  #check(records: Records, start: number, end: number): void {
    const failure = checkRow(records, start, end, this.#shape);
    if (failure) throw failure;
  }

  #endPart(keys: KeyBuffer): void {
    if (this.#decoder) this.#transcodePart(keys, this.#decoder);
    keys.endPart();
  }

  #transcodePart(keys: KeyBuffer, decoder: TextDecoder): void {
    try {
      keys.transcodePart(decoder);
    } catch {
      throw new InputError("undecodable", `is not valid ${decoder.encoding}`);
    }
  }

  /** Whether all cells are blank. A spreadsheet saves an empty row as a line of delimiters. */
  #isEmpty(records: Records, start: number, end: number): boolean {
    const { bytes } = records;
    const { delimiter, quote } = records.dialect;
    for (let at = start; at < end; at++) {
      if (bytes[at] !== delimiter && bytes[at] !== quote && bytes[at] !== SPACE) return false;
    }
    return readCells(records, start, end, utf8).every((cell) => cell.trim() === "");
  }

  /**
   * Whether a row repeats the header, as happens in concatenated files. Throws if it has the same
   * columns in another order.
   */
  #isHeader(records: Records, start: number, end: number): boolean {
    const header = this.#header;
    if (end - start !== header.length) return false;
    const { bytes } = records;
    // Reordering the columns keeps the sum of the bytes, so this rules out most rows cheaply.
    let sumDifference = 0;
    for (let i = 0; i < header.length; i++) sumDifference += bytes[start + i] - header[i];
    if (sumDifference !== 0) return false;
    const row = bytes.subarray(start, end);
    if (row.every((byte, i) => byte === header[i])) return true;
    const delimiter = String.fromCharCode(records.dialect.delimiter);
    const sorted = (line: Uint8Array): string => utf8.decode(line).split(delimiter).sort().join();
    if (sorted(row) !== sorted(header)) return false;
    throw new InputError("second-header", "is a second header, with the columns in another order");
  }
}
