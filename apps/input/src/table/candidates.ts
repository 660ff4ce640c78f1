// The dialects that a table may be in, each with the first rows as it would split them.

import type { Settings } from "../options.js";
import { COMMA, DELIMITERS, type Dialect, NONE, QUOTE, SEMICOLON, TAB } from "./dialect.js";
import { firstFault, type Opening, type Row, type Sample, takeSample } from "./sample.js";

/** A quote that is still open after this many lines, each of them a full row, is taken for text. */
const OPEN_ROWS = 4;

export const isNamedTsv = ({ name }: Settings): boolean => /\.tsv(\.gz)?$/i.test(name);

/** True if the first rows are written as `a, b, c`, with a space before every unquoted cell. */
function isSpaced(bytes: Uint8Array, delimiter: number): boolean {
  const unquoted = String.fromCharCode(...bytes.subarray(0, 1024)).replace(/"[^"]*("|$)/g, '"');
  const [, ...cells] = unquoted.split(String.fromCharCode(delimiter));
  return cells.some((cell) => cell[0] === " ") && cells.every((cell) => /^([ "\r\n]|$)/.test(cell));
}

function dialectWith(delimiter: number, bytes: Uint8Array, settings: Settings): Dialect {
  const quote = settings.quote === "none" ? NONE : (settings.quote?.charCodeAt(0) ?? QUOTE);
  const escapeChar = settings.escape?.charCodeAt(0) ?? NONE;
  return {
    delimiter,
    quote,
    // A quote that escapes a quote is the usual doubling.
    escapeChar: escapeChar === quote ? NONE : escapeChar,
    isSpaced: delimiter !== NONE && isSpaced(bytes, delimiter),
  };
}

/** CSV has quoting by its standard. A table with another delimiter often has none. */
export function mayBeUnquoted({ delimiter }: Dialect, top: Row, settings: Settings): boolean {
  const isCsv = delimiter === COMMA || delimiter === SEMICOLON;
  const isQuoted = top.bytes[0] === QUOTE && top.cells[0][0] !== '"' && settings.header !== false;
  return !isCsv && !isQuoted && settings.quote === undefined;
}

/**
 * Plain TSV has no quoting. That reading is taken where quoting breaks down and every row is full
 * without it. Undefined while an open quote may yet close.
 */
function settleQuoting(quoted: Sample, opening: Opening, settings: Settings): Sample | undefined {
  const { dialect } = quoted;
  if (dialect.delimiter !== TAB || !opening.bytes.includes(QUOTE)) return quoted;
  const plain = takeSample(opening, { ...dialect, quote: NONE });
  const top = plain.rows.findIndex(({ cells }) => cells.length > 1);
  if (top < 0 || !mayBeUnquoted(dialect, quoted.rows[top] ?? plain.rows[top], settings)) {
    return quoted;
  }
  const width = plain.rows[top].cells.length;
  if (plain.rows.slice(top).some(({ cells }) => cells.length !== width)) return quoted;

  const shape = {
    width,
    maxWidth: width,
    headerLine: 0,
    indexes: [],
    mayBeUnquoted: false,
    otherDelimiters: [],
  };
  if (quoted.error || firstFault(quoted.rows.slice(top), dialect, shape)) return plain;
  const openRows = quoted.endsInQuotes ? plain.rows.length - quoted.rows.length : 0;
  if (openRows === 0) return quoted;
  return openRows >= OPEN_ROWS ? plain : undefined;
}

/** The first rows, read with this delimiter. Undefined until more have come. */
export function sampleWith(
  delimiter: number,
  opening: Opening,
  settings: Settings,
): Sample | undefined {
  const sample = takeSample(opening, dialectWith(delimiter, opening.bytes, settings));
  return settleQuoting(sample, opening, settings);
}

/** The delimiter that the file's name suggests, and then the others that it holds. */
export function delimitersIn(bytes: Uint8Array, settings: Settings): number[] {
  const usual = isNamedTsv(settings) ? TAB : COMMA;
  const taken = [usual, settings.quote?.charCodeAt(0), settings.escape?.charCodeAt(0)];
  const others = DELIMITERS.filter((one) => !taken.includes(one));
  return [usual, ...others.filter((one) => bytes.includes(one))];
}
