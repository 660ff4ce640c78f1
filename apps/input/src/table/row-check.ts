// Checks that a row is well formed. The same checks apply to the sampled rows and to all later
// ones.

import { InputError, type Remedy } from "../error.js";
import { cellEnd, closingQuote, find, skipInitialSpace } from "./cells.js";
import { BACKSLASH, NONE, quotingRemedies, SPACE, type TableBytes } from "./dialect.js";

/** What a table's rows are checked against. */
export interface Shape {
  /** The number of cells in the header or, without one, in most of the first rows. */
  readonly width: number;
  /** How many cells a row may have, if those past `width` are empty. */
  readonly maxWidth: number;
  /** The header's last line, or 0 if there is none or the whole row is the key. */
  readonly headerLine: number;
  /** The indexes of the key's columns. Empty if the whole row is the key. */
  readonly indexes: readonly number[];
  /** Nothing has shown that the table is quoted, so its quotes may be ordinary characters. */
  readonly mayBeUnquoted: boolean;
  /**
   * Delimiters that the first rows did not rule out. If the whole row is the key, reading starts
   * in spite of them, because the delimiter matters only once a quoted cell holds a line break.
   */
  readonly otherDelimiters: readonly number[];
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const APOSTROPHE = 0x27;

const isLetterOrDigit = (byte: number): boolean =>
  (byte - 0x30) >>> 0 < 10 || ((byte | 0x20) - 0x61) >>> 0 < 26 || byte >= 0x80;

function countQuotes(table: TableBytes, start: number, end: number): number {
  const { quote } = table.dialect;
  let count = 0;
  for (let at = find(table, quote, start, end); at < end; count++) {
    at = find(table, quote, at + 1, end);
  }
  return count;
}

/** Whether each line of a record would be a full row, were its quotes ordinary characters. */
function fitsUnquoted(table: TableBytes, start: number, end: number, shape: Shape): boolean {
  const { bytes } = table;
  let { width } = shape;
  let cells = 1;
  let isFirstLine = true;
  for (let at = start; at < end; at++) {
    if (bytes[at] === table.dialect.delimiter) cells++;
    if (bytes[at] !== NEWLINE && bytes[at] !== RETURN) continue;
    // A slow stream of whole rows may have shown only a title, which says nothing about the width.
    if (isFirstLine && width === 1 && shape.indexes.length === 0) width = cells;
    // The lines between the two quotes may be short or empty, as any row may.
    if (isFirstLine ? cells !== width : cells > width) return false;
    isFirstLine = false;
    cells = 1;
  }
  return cells === width;
}

/**
 * Looks in unquoted text, from `from` to `to`, for a quote that follows one of `delimiters` and is
 * still open where the row ends. With that delimiter, the record would go on in the next line.
 */
function checkOtherDelimiters(
  table: TableBytes,
  from: number,
  to: number,
  rowEnd: number,
  delimiters: readonly number[],
): InputError | undefined {
  if (delimiters.length === 0) return undefined;
  const { bytes, dialect } = table;
  for (let at = from + 1; at < to; at++) {
    if (bytes[at] !== dialect.quote || !delimiters.includes(bytes[at - 1])) continue;
    const closing = closingQuote(table, at, rowEnd);
    if (closing < rowEnd) {
      at = closing;
      continue;
    }
    const [other, current] = String.fromCharCode(bytes[at - 1], dialect.delimiter);
    const reason = `opens a cell of several lines if the delimiter is ${JSON.stringify(other)}`;
    const remedies = [{ delimiter: other }, { delimiter: current }];
    return new InputError("unclear-delimiter", reason, undefined, remedies);
  }
  return undefined;
}

function wideRow(table: TableBytes, row: Uint8Array, cells: number, shape: Shape): InputError {
  const { delimiter, quote, escapeChar } = table.dialect;
  const { width, headerLine } = shape;
  const remedies: Remedy[] = [];
  const isEscape = (byte: number, i: number): boolean =>
    byte === BACKSLASH && (row[i + 1] === quote || row[i + 1] === delimiter);
  const opensCell = (byte: number, i: number): boolean =>
    byte === APOSTROPHE && (i === 0 || row[i - 1] === delimiter);
  if (escapeChar === NONE && row.some(isEscape)) remedies.push({ escape: "\\" });
  if (quote !== APOSTROPHE && row.some(opensCell)) remedies.push({ quote: "'" });
  remedies.push({ skipLines: headerLine, header: false });
  const reason = `has ${cells} cells, but the header on line ${headerLine} has ${width}`;
  return new InputError("wide-row", reason, undefined, remedies);
}

/**
 * Returns the error for a row that is not well formed. The caller adds the line number. A quote
 * that wraps no cell, as in `5" nail` or `"Big" Al`, is accepted as text, unless the row looks as
 * if a quoted cell was split by mistake.
 */
export function checkRow(
  table: TableBytes,
  start: number,
  end: number,
  shape: Shape,
): InputError | undefined {
  const { bytes, dialect } = table;
  const { width, maxWidth, headerLine, indexes, mayBeUnquoted, otherDelimiters } = shape;
  const isBlank = (byte: number): boolean => byte <= SPACE || byte === dialect.quote;
  let cells = 0;
  let isWide = false;
  let isBroken = false;
  /**
   * Whether any cell begins with a quote that does not wrap it, or ends with a quote that it did
   * not open.
   */
  let hasStrayOpening = false;
  let hasStrayClosing = false;
  for (let cell = start; cell <= end; cells++) {
    const first = skipInitialSpace(table, cell);
    const stop = cellEnd(table, cell, end);
    cell = stop + 1;
    if (headerLine > 0 && cells >= width) {
      isWide ||= cells >= maxWidth || !bytes.subarray(first, stop).every(isBlank);
    }
    if (first >= stop) continue;
    const endsInQuote = bytes[stop - 1] === dialect.quote;
    const isQuoted = bytes[first] === dialect.quote;
    const after = isQuoted ? closingQuote(table, first, stop) + 1 : first;
    const error = checkOtherDelimiters(table, after, stop, end, otherDelimiters);
    if (error) return error;
    if (!isQuoted) {
      hasStrayClosing ||= endsInQuote;
      continue;
    }
    if (after >= stop) continue;
    hasStrayOpening = true;
    // In `"say "hi` the second quote closes nothing, so the cell may go on in the next line.
    const isCutShort = !endsInQuote && isLetterOrDigit(bytes[after]);
    // A key's text must be unambiguous, and that of `"A "B" C"` is not.
    isBroken ||= indexes.includes(cells) ? endsInQuote || isCutShort : isCutShort && stop === end;
  }

  const row = bytes.subarray(start, end);
  if (isWide) return wideRow(table, row, cells, shape);
  if (cells < width || cells > maxWidth) {
    isBroken ||= hasStrayOpening && indexes.length > 0;
    isBroken ||= (hasStrayOpening || hasStrayClosing) && countQuotes(table, start, end) % 2 === 1;
  }
  if (isBroken) {
    const reason = "has a quote that neither wraps a cell nor is doubled inside one";
    return new InputError("broken-quote", reason, undefined, quotingRemedies(row, dialect));
  }
  const mayDiffer =
    mayBeUnquoted && (cells < width || row.includes(NEWLINE) || row.includes(RETURN));
  if (mayDiffer && fitsUnquoted(table, start, end, shape)) {
    const reason = "has quotes that may either join several cells into one or be part of the text";
    return new InputError("unclear-quote", reason, undefined, [{ quote: "none" }, { quote: '"' }]);
  }
  return undefined;
}
