// Settles from a table's first rows how it is written, and where its records begin.

import { join } from "../bytes/join.js";
import { InputError } from "../error.js";
import type { Settings } from "../options.js";
import { CHUNK_BYTES, type Position } from "../records/splitter.js";
import { delimitersIn, isNamedTsv, sampleWith } from "./candidates.js";
import { type Dialect, NONE, TAB } from "./dialect.js";
import { isNumber, looksLikeHeader } from "./header.js";
import { bestReadings, onlyReading, type Reading, readingByNames, readingOf } from "./readings.js";
import type { Shape } from "./row-check.js";
import type { Opening, Row, Sample } from "./sample.js";

/** All that it takes to read a table's records. Plain data, which can go to another thread. */
export interface Layout {
  readonly dialect: Dialect;
  readonly shape: Shape;
  /** As it is written, or empty. */
  readonly header: Uint8Array;
}

/** What stands above the records. */
export interface Head {
  /** Any skipped lines, `sep=` line and title rows, and the header. */
  readonly bytes: Uint8Array;
  /** Undefined if there is no header. */
  readonly names: readonly string[] | undefined;
  readonly delimiter: number;
  /**
   * The whole row is the key, so the header is only a guess. Its rows, and no others, are also the
   * records of the batch that it comes with, and so no key is lost if the guess is wrong.
   */
  readonly isGuess?: boolean;
}

export interface Start {
  /** Undefined unless the input is a table. */
  readonly layout: Layout | undefined;
  readonly head: Head;
  /** Of the first record. */
  readonly position: Position;
  /** If the head is a guess: its titles and header, and where they start. */
  readonly guessed?: { readonly bytes: Uint8Array; readonly position: Position } | undefined;
}

const NOTHING = new Uint8Array(0);
/** The first rows are looked at again as each chunk comes, so they cannot be of any length. */
const MAX_SAMPLE_BYTES = 2 ** 22;
/** How many rows a slow stream has to bring before a reading that is not exact is taken. */
const ROWS_TO_ACCEPT = 4;
/** How many it has to bring before it is refused, since all so far may have been titles. */
const ROWS_TO_REFUSE = 30;
/** Excel's way of naming the delimiter. */
const SEP_LINE = /^"?sep=([^\r\n\x80-\uffff])"?(\r\n|\n|\r)/i;

/** The reading to go by, if enough rows have come to tell. */
function choose(
  samples: readonly Sample[],
  isComplete: boolean,
  settings: Settings,
): Reading | undefined {
  const { columns = [], header } = settings;
  const rows = Math.max(...samples.map((sample) => sample.rows.length));
  const hasRows = (count: number): boolean => isComplete || rows >= count;
  const names = header === false ? [] : columns.filter((column) => !isNumber(column));
  const named = names.length > 0 ? readingByNames(samples, names, settings) : undefined;
  if (named) {
    // The first record shows whether records end with a delimiter.
    return isComplete || named.sample.rows.length > named.headerAt + 1 ? named : undefined;
  }
  if (!hasRows(names.length > 0 ? ROWS_TO_REFUSE : 1)) return undefined;

  const [readings, fit] = bestReadings(samples, settings);
  if (columns.length > 0 && header !== false && !hasRows(ROWS_TO_REFUSE)) {
    const [{ fault, headerAt }] = readings;
    const needed = fit === "exact" || (fit === "fair" && headerAt > 0) ? 2 : ROWS_TO_ACCEPT;
    if (readings.every((one) => one.fault) || (!fault && !hasRows(needed))) return undefined;
  }
  return onlyReading(readings, settings);
}

/**
 * Under a header of one name the whole row is the cell, with any commas in it. Tabs still part
 * cells in a TSV file, and where the column has only a number and so the header may be a title.
 */
function asOneColumn(reading: Reading, opening: Opening, settings: Settings): Reading | undefined {
  const isByNumber = settings.columns?.every(isNumber);
  const { rows } = reading.sample;
  const { line } = rows[reading.headerAt];
  const hasComments = rows.length > 1 && rows.slice(0, 2).every(({ cells }) => cells[0][0] === "#");
  if (isByNumber && hasComments && settings.skipLines === undefined) {
    const reason = "may be a comment, and the header further down";
    throw new InputError("unclear-header", reason, line);
  }
  const sample = sampleWith(isByNumber || isNamedTsv(settings) ? TAB : NONE, opening, settings);
  const headerAt = sample?.rows.findIndex((row) => row.line === line) ?? -1;
  return sample && (headerAt < 0 ? reading : readingOf(sample, headerAt, settings));
}

/** Where the whole row is the key, a table may have no header. Its rows have to fit in one batch. */
function guessedHeader({ sample: { rows }, headerAt }: Reading): Row | undefined {
  const row: Row | undefined = rows[headerAt];
  const fits = row !== undefined && row.start + row.bytes.length < CHUNK_BYTES / 2;
  return fits && looksLikeHeader(rows, headerAt) ? row : undefined;
}

function checkDialect({ delimiter, quote, escapeChar }: Dialect, encoding: string): void {
  const signs = [delimiter, quote, escapeChar].filter((byte) => byte !== NONE);
  if (new Set(signs).size < signs.length) {
    throw new InputError(
      "unclear-delimiter",
      "cannot be read with a delimiter that is also its quote or escape",
    );
  }
  // In these encodings, the second byte of a letter may be any from 0x40 on.
  const hidden = signs.find((byte) => byte >= 0x40);
  if (hidden === undefined || !/^(shift_jis|gb|big5|euc-kr)/.test(encoding)) return;
  const sign = String.fromCharCode(hidden);
  const reason = `is written with ${sign}, which is also a byte of some letters in ${encoding}`;
  throw new InputError("hidden-delimiter", reason);
}

/** Undefined until enough of the table's first bytes have come. */
export function findLayout(table: Opening, settings: Settings): Start | undefined {
  const [sepLine = "", sep, sepEnding] =
    SEP_LINE.exec(String.fromCharCode(...table.bytes.subarray(0, 10))) ?? [];
  const position = sep
    ? { line: table.position.line + 1, ending: Array.from(sepEnding, (one) => one.charCodeAt(0)) }
    : table.position;
  const opening = { ...table, bytes: table.bytes.subarray(sepLine.length), position };
  const hasColumns = Boolean(settings.columns?.length);

  const given = (settings.delimiter ?? sep)?.charCodeAt(0);
  const delimiters = given === undefined ? delimitersIn(opening.bytes, settings) : [given];
  const isTooLong = opening.bytes.length > MAX_SAMPLE_BYTES;
  const samples = delimiters.flatMap((one) => sampleWith(one, opening, settings) ?? []);
  if (samples.length < delimiters.length && !isTooLong) return undefined;
  if (samples.length === 0) throw tooLong();
  const isComplete = opening.isWhole || isTooLong || samples.every(({ error }) => error);
  let reading = choose(samples, isComplete, settings);
  if (reading?.sample.rows[reading.headerAt]?.cells.length === 1 && hasColumns && !given) {
    reading = asOneColumn(reading, opening, settings);
  }
  if (!reading) return undefined;

  const { sample, headerAt, shape, fault } = reading;
  const { dialect, rows } = sample;
  checkDialect(dialect, settings.encoding);
  if (fault) throw fault;
  if (rows.length === 0 && hasColumns && !opening.isWhole) throw tooLong();
  const header = hasColumns ? rows[headerAt] : guessedHeader(reading);
  const above = table.bytes.subarray(
    0,
    sepLine.length + (header ? header.start + header.bytes.length : 0),
  );
  const bytes = join(above, Uint8Array.from(header?.ending ?? []));
  const isGuess = header !== undefined && !hasColumns;
  return {
    layout: { dialect, shape, header: header && hasColumns ? header.bytes : NOTHING },
    head: { bytes, names: header?.cells, delimiter: dialect.delimiter, isGuess },
    position: header ? { line: header.nextLine, ending: header.ending } : position,
    guessed: isGuess ? { bytes: bytes.subarray(sepLine.length), position } : undefined,
  };
}

const tooLong = (): InputError => new InputError("too-long", "has no whole row in its first 4 MiB");
