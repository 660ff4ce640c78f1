// Lists the dialects that a table may be in, and samples its first rows with each.

import type { InputConfig } from "../options.js";
import { COMMA, DELIMITERS, type Dialect, NONE, QUOTE, SEMICOLON, TAB } from "./dialect.js";
import { firstRowError, type Row, type Sample, type TablePrefix, takeSample } from "./sample.js";

/**
 * In TSV, a quote is taken for ordinary text if it is still open after this many lines that each
 * look like a full row.
 */
const OPEN_ROWS = 4;

export const isNamedTsv = ({ name }: InputConfig): boolean => /\.tsv(\.gz)?$/i.test(name);

/** True if the first rows are written as `a, b, c`, with a space before every unquoted cell. */
function skipsInitialSpace(bytes: Uint8Array, delimiter: number): boolean {
  const unquoted = String.fromCharCode(...bytes.subarray(0, 1024)).replace(/"[^"]*("|$)/g, '"');
  const [, ...cells] = unquoted.split(String.fromCharCode(delimiter));
  return cells.some((cell) => cell[0] === " ") && cells.every((cell) => /^([ "\r\n]|$)/.test(cell));
}

function dialectWith(delimiter: number, bytes: Uint8Array, config: InputConfig): Dialect {
  const quote = config.quote === "none" ? NONE : (config.quote?.charCodeAt(0) ?? QUOTE);
  const escapeChar = config.escape?.charCodeAt(0) ?? NONE;
  return {
    delimiter,
    quote,
    // A quote that escapes a quote is the usual doubling.
    escapeChar: escapeChar === quote ? NONE : escapeChar,
    skipsInitialSpace: delimiter !== NONE && skipsInitialSpace(bytes, delimiter),
  };
}

/**
 * Whether the table's quotes may be ordinary text. Comma and semicolon files follow the CSV
 * standard, which has quoting. Files with other delimiters often have none, unless their header is
 * quoted.
 */
export function mayBeUnquoted({ delimiter }: Dialect, top: Row, config: InputConfig): boolean {
  const isCsv = delimiter === COMMA || delimiter === SEMICOLON;
  const isQuoted = top.bytes[0] === QUOTE && top.cells[0][0] !== '"' && config.header !== false;
  return !isCsv && !isQuoted && config.quote === undefined;
}

/**
 * Decides whether a TSV file uses quoting. It is read without quoting if it is malformed with
 * quoting and all its rows are equally wide without. Returns undefined if an open quote may still
 * close in later input.
 */
function detectQuoting(
  quoted: Sample,
  prefix: TablePrefix,
  config: InputConfig,
): Sample | undefined {
  const { dialect } = quoted;
  if (dialect.delimiter !== TAB || !prefix.bytes.includes(QUOTE)) return quoted;
  const plain = takeSample(prefix, { ...dialect, quote: NONE });
  const top = plain.rows.findIndex(({ cells }) => cells.length > 1);
  if (top < 0 || !mayBeUnquoted(dialect, quoted.rows[top] ?? plain.rows[top], config)) {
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
  if (quoted.error || firstRowError(quoted.rows.slice(top), dialect, shape)) return plain;
  const openRows = quoted.endsInQuotes ? plain.rows.length - quoted.rows.length : 0;
  if (openRows === 0) return quoted;
  return openRows >= OPEN_ROWS ? plain : undefined;
}

/** Samples the first rows with this delimiter. Returns undefined if more input is needed. */
export function sampleWith(
  delimiter: number,
  prefix: TablePrefix,
  config: InputConfig,
): Sample | undefined {
  const sample = takeSample(prefix, dialectWith(delimiter, prefix.bytes, config));
  return detectQuoting(sample, prefix, config);
}

/**
 * Returns the delimiters to try: first the one that the file's name suggests, then any others that
 * occur in `bytes`.
 */
export function delimitersIn(bytes: Uint8Array, config: InputConfig): number[] {
  const usual = isNamedTsv(config) ? TAB : COMMA;
  const taken = [usual, config.quote?.charCodeAt(0), config.escape?.charCodeAt(0)];
  const others = DELIMITERS.filter((one) => !taken.includes(one));
  return [usual, ...others.filter((one) => bytes.includes(one))];
}
