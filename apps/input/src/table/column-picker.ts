import { InputError } from "../error.js";
import type { KeyBuffer } from "../records/key-buffer.js";
import type { Picker } from "../records/picker.js";
import type { Records } from "../records/splitter.js";
import { cellEnd, copyCell, readCells } from "./cells.js";
import type { Layout } from "./layout.js";

const QUOTE = 0x22;
const SPACE = 0x20;
const utf8 = new TextDecoder();

/** Takes the key from some of a table's cells or, with none, the whole record as it is written. */
export class ColumnPicker implements Picker {
  readonly #delimiter: number;
  readonly #indexes: readonly number[];
  readonly #header: Uint8Array;
  readonly #decoder: TextDecoder | undefined;
  /** Where each cell starts, up to the one after the last that is needed. */
  readonly #cells: Int32Array;

  constructor({ delimiter, indexes, header }: Layout, decoder: TextDecoder | undefined) {
    this.#delimiter = delimiter;
    this.#indexes = indexes;
    this.#header = header;
    this.#decoder = decoder;
    this.#cells = new Int32Array(Math.max(-1, ...indexes) + 2);
  }

  pick(records: Records, start: number, end: number, keys: KeyBuffer): boolean {
    if (this.#isEmpty(records, start, end) || this.#isHeader(records, start, end)) return false;
    const indexes = this.#indexes;
    if (indexes.length === 0) {
      keys.copy(records.view, start, end);
      this.#endPart(keys);
      return true;
    }
    const cells = this.#cells;
    cells[0] = start;
    for (let i = 1, at = start; i < cells.length; i++) {
      at = cellEnd(records, at, end, this.#delimiter) + 1;
      cells[i] = at;
    }
    for (let i = 0; i < indexes.length; i++) {
      const index = indexes[i];
      if (cells[index] < end) copyCell(records, cells[index], cells[index + 1] - 1, keys);
      this.#endPart(keys);
    }
    return true;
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
    const delimiter = this.#delimiter;
    for (let at = start; at < end; at++) {
      if (bytes[at] !== delimiter && bytes[at] !== QUOTE && bytes[at] !== SPACE) return false;
    }
    return readCells(records, start, end, delimiter, utf8).every((cell) => cell.trim() === "");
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
    const delimiter = String.fromCharCode(this.#delimiter);
    const sorted = (line: Uint8Array): string => utf8.decode(line).split(delimiter).sort().join();
    if (sorted(row) !== sorted(header)) return false;
    throw new InputError("second-header", "is a second header, with the columns in another order");
  }
}
