// Detects a table's dialect and header from its first rows, and finds where its records begin.

import { join } from "../bytes/join.js";
import { InputError } from "../error.js";
import type { InputConfig } from "../options.js";
import { CHUNK_BYTES, type Position } from "../records/splitter.js";
import { delimitersIn, isNamedTsv, sampleWith } from "./candidates.js";
import { type Dialect, NONE, TAB } from "./dialect.js";
import { isNumber, looksLikeHeader } from "./header.js";
import { bestReadings, pickReading, type Reading, readingByNames, readingOf } from "./readings.js";
import type { Shape } from "./row-check.js";
import type { Row, Sample, TablePrefix } from "./sample.js";

/**
 * Everything that is needed to read a table's records. It is plain data, so it can be sent to a
 * worker thread.
 */
export interface Layout {
  readonly dialect: Dialect;
  readonly shape: Shape;
  /** The header as it is written. Empty if there is none, or if the whole row is the key. */
  readonly header: Uint8Array;
}

/** The lines of an input that come before its first record. */
export interface Head {
  /** Any skipped lines, `sep=` line and title rows, and the header. */
  readonly bytes: Uint8Array;
  /** Undefined if there is no header. */
  readonly names: readonly string[] | undefined;
  readonly delimiter: number;
  /**
   * True if the whole row is the key, in which case the header is only a guess. The batch that
   * carries this head then holds the titles and the header as its only records, so that no key is
   * lost if the guess is wrong.
   */
  readonly isGuess?: boolean;
}

export interface DataStart {
  /** Undefined unless the input is a table. */
  readonly layout: Layout | undefined;
  readonly head: Head;
  /** The position of the first record. */
  readonly position: Position;
  /** If the header is a guess, the bytes of the titles and the header, and their position. */
  readonly guessed?: { readonly bytes: Uint8Array; readonly position: Position } | undefined;
}

const EMPTY = new Uint8Array(0);
/** The first rows are sampled again whenever a chunk arrives, so their size has to be limited. */
const MAX_SAMPLE_BYTES = 2 ** 22;
/** How many rows a slow stream must deliver before a reading that is not exact is accepted. */
const ROWS_TO_ACCEPT = 4;
/**
 * How many rows a slow stream must deliver before it is refused. Until then, they may all be
 * titles.
 */
const ROWS_TO_REFUSE = 30;
/** Excel names the delimiter in a first line such as `sep=;`. */
const SEP_LINE = /^"?sep=([^\r\n\x80-\uffff])"?(\r\n|\n|\r)/i;

/** Chooses a reading, or returns undefined if more rows are needed. */
function choose(
  samples: readonly Sample[],
  isComplete: boolean,
  config: InputConfig,
): Reading | undefined {
  const { columns = [], header } = config;
  const rows = Math.max(...samples.map((sample) => sample.rows.length));
  const hasRows = (count: number): boolean => isComplete || rows >= count;
  const names = header === false ? [] : columns.filter((column) => !isNumber(column));
  const named = names.length > 0 ? readingByNames(samples, names, config) : undefined;
  if (named) {
    // The first record shows whether records end with a delimiter.
    return isComplete || named.sample.rows.length > named.headerAt + 1 ? named : undefined;
  }
  if (!hasRows(names.length > 0 ? ROWS_TO_REFUSE : 1)) return undefined;

  const [readings, fit] = bestReadings(samples, config);
  if (columns.length > 0 && header !== false && !hasRows(ROWS_TO_REFUSE)) {
    const [{ failure, headerAt }] = readings;
    const needed = fit === "exact" || (fit === "fair" && headerAt > 0) ? 2 : ROWS_TO_ACCEPT;
    if (readings.every((one) => one.failure) || (!failure && !hasRows(needed))) return undefined;
  }
  return pickReading(readings, config);
}

/**
 * Reads a table again whose header has a single cell, so that commas in its rows are part of the
 * cell. Tabs still separate cells in a TSV file. They also do if the column was given by number,
 * because the supposed header may then be a title.
 */
function asOneColumn(
  reading: Reading,
  prefix: TablePrefix,
  config: InputConfig,
): Reading | undefined {
  const isByNumber = config.columns?.every(isNumber);
  const { rows } = reading.sample;
  const { line } = rows[reading.headerAt];
  const hasComments = rows.length > 1 && rows.slice(0, 2).every(({ cells }) => cells[0][0] === "#");
  if (isByNumber && hasComments && config.skipLines === undefined) {
    const reason = "may be a comment, and the header further down";
    throw new InputError("unclear-header", reason, line);
  }
  const sample = sampleWith(isByNumber || isNamedTsv(config) ? TAB : NONE, prefix, config);
  const headerAt = sample?.rows.findIndex((row) => row.line === line) ?? -1;
  return sample && (headerAt < 0 ? reading : readingOf(sample, headerAt, config));
}

/**
 * Returns the row that looks like the header, for a table whose whole rows are keys. Such a table
 * may have no header. The titles and the header must fit in one batch.
 */
function guessedHeader({ sample: { rows }, headerAt }: Reading): Row | undefined {
  const row: Row | undefined = rows[headerAt];
  const fits = row !== undefined && row.start + row.bytes.length < CHUNK_BYTES / 2;
  return fits && looksLikeHeader(rows, headerAt) ? row : undefined;
}

function checkDialect({ delimiter, quote, escapeChar }: Dialect, encoding: string): void {
  const chars = [delimiter, quote, escapeChar].filter((byte) => byte !== NONE);
  if (new Set(chars).size < chars.length) {
    throw new InputError(
      "unclear-delimiter",
      "cannot be read with a delimiter that is also its quote or escape",
    );
  }
  // In these encodings, the second byte of a letter may be any from 0x40 on.
  const hidden = chars.find((byte) => byte >= 0x40);
  if (hidden === undefined || !/^(shift_jis|gb|big5|euc-kr)/.test(encoding)) return;
  const char = String.fromCharCode(hidden);
  const reason = `is written with ${char}, which is also a byte of some letters in ${encoding}`;
  throw new InputError("hidden-delimiter", reason);
}

/** Detects the layout of a table. Returns undefined if more input is needed. */
export function findLayout(table: TablePrefix, config: InputConfig): DataStart | undefined {
  const [sepLine = "", sep, sepEnding] =
    SEP_LINE.exec(String.fromCharCode(...table.bytes.subarray(0, 10))) ?? [];
  const position = sep
    ? { line: table.position.line + 1, ending: Array.from(sepEnding, (one) => one.charCodeAt(0)) }
    : table.position;
  const prefix = { ...table, bytes: table.bytes.subarray(sepLine.length), position };
  const hasColumns = Boolean(config.columns?.length);

  const given = (config.delimiter ?? sep)?.charCodeAt(0);
  const delimiters = given === undefined ? delimitersIn(prefix.bytes, config) : [given];
  const isTooLong = prefix.bytes.length > MAX_SAMPLE_BYTES;
  const samples = delimiters.flatMap((one) => sampleWith(one, prefix, config) ?? []);
  if (samples.length < delimiters.length && !isTooLong) return undefined;
  if (samples.length === 0) throw tooLong();
  const isComplete = prefix.isAtEnd || isTooLong || samples.every(({ error }) => error);
  let reading = choose(samples, isComplete, config);
  if (reading?.sample.rows[reading.headerAt]?.cells.length === 1 && hasColumns && !given) {
    reading = asOneColumn(reading, prefix, config);
  }
  if (!reading) return undefined;

  const { sample, headerAt, shape, failure } = reading;
  const { dialect, rows } = sample;
  checkDialect(dialect, config.encoding);
  if (failure) throw failure;
  if (rows.length === 0 && hasColumns && !prefix.isAtEnd) throw tooLong();
  const header = hasColumns ? rows[headerAt] : guessedHeader(reading);
  const above = table.bytes.subarray(
    0,
    sepLine.length + (header ? header.start + header.bytes.length : 0),
  );
  const bytes = join(above, Uint8Array.from(header?.ending ?? []));
  const isGuess = header !== undefined && !hasColumns;
  return {
    layout: { dialect, shape, header: header && hasColumns ? header.bytes : EMPTY },
    head: { bytes, names: header?.cells, delimiter: dialect.delimiter, isGuess },
    position: header ? { line: header.nextLine, ending: header.ending } : position,
    guessed: isGuess ? { bytes: bytes.subarray(sepLine.length), position } : undefined,
  };
}

const tooLong = (): InputError => new InputError("too-long", "has no whole row in its first 4 MiB");
