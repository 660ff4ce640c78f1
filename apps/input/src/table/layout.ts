// Settles from a table's first rows how it is written, and where its records begin.

import { join } from "../bytes/join.js";
import { InputError } from "../error.js";
import type { Settings } from "../options.js";
import type { Position } from "../records/splitter.js";
import { delimitersIn, isNamedTsv, sampleWith } from "./candidates.js";
import { type Dialect, NONE, TAB } from "./dialect.js";
import { isNumber } from "./header.js";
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
}

export interface Start {
  /** Undefined unless the input is a table. */
  readonly layout: Layout | undefined;
  readonly head: Head;
  /** Of the first record. */
  readonly position: Position;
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
  const delimiter = isNamedTsv(settings) || settings.columns?.every(isNumber) ? TAB : NONE;
  const sample = sampleWith(delimiter, opening, settings);
  const { line } = reading.sample.rows[reading.headerAt];
  const headerAt = sample?.rows.findIndex((row) => row.line === line) ?? -1;
  return sample && (headerAt < 0 ? reading : readingOf(sample, headerAt, settings));
}

/** In these encodings, the second byte of a letter may be any from 0x40 on. */
function checkVisible({ delimiter, quote, escapeChar }: Dialect, encoding: string): void {
  const hidden = [delimiter, quote, escapeChar].find((byte) => byte >= 0x40);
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
  checkVisible(dialect, settings.encoding);
  if (fault) throw fault;
  if (rows.length === 0 && hasColumns && !opening.isWhole) throw tooLong();
  const header: Row | undefined = hasColumns ? rows[headerAt] : undefined;
  const headBytes = sepLine.length + (header ? header.start + header.bytes.length : 0);
  return {
    layout: { dialect, shape, header: header?.bytes ?? NOTHING },
    head: {
      bytes: join(table.bytes.subarray(0, headBytes), Uint8Array.from(header?.ending ?? [])),
      names: header?.cells,
      delimiter: dialect.delimiter,
    },
    position: header ? { line: header.nextLine, ending: header.ending } : position,
  };
}

const tooLong = (): InputError => new InputError("too-long", "has no whole row in its first 4 MiB");
