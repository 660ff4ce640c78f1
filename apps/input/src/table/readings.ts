// A reading is one way to read a table: a dialect, and the row that is the header. This file lists
// the readings that fit the first rows, and picks one of them or throws. The manual states the rule
// under "How a table is recognised".

import { InputError, type Remedy } from "../error.js";
import type { InputConfig } from "../options.js";
import { isNamedTsv, mayBeUnquoted } from "./candidates.js";
import { DELIMITERS, TAB } from "./dialect.js";
import {
  countTitles,
  findColumns,
  hasNames,
  hasPlainNames,
  isClearHeader,
  isNumber,
  looksLikeHeader,
  namedHeader,
} from "./header.js";
import type { Shape } from "./row-check.js";
import { firstRowError, type Row, type Sample, usualWidth } from "./sample.js";

/**
 * How well a reading fits the first rows, from best to worst.
 * - `exact`: all rows are equally wide.
 * - `fair`: rows differ in width, or there are titles above a clear header.
 * - `doubtful`: some rows lack the delimiter, or the header is a guess.
 */
const FITS = ["exact", "fair", "doubtful"] as const;
type Fit = (typeof FITS)[number];

/** A dialect, and the row that is the header in it. */
export interface Reading {
  readonly sample: Sample;
  /** The header's index among the rows, or -1 for none. */
  readonly headerAt: number;
  readonly shape: Shape;
  /** Why this reading fails, if it does: a column is missing, or a row is not well formed. */
  readonly failure: InputError | undefined;
}

export function readingOf(sample: Sample, headerAt: number, config: InputConfig): Reading {
  const { rows, dialect } = sample;
  const { columns = [] } = config;
  const header: Row | undefined = rows[headerAt];
  const records = rows.slice(headerAt + 1);
  const widths = records.map(({ cells }) => cells.length);
  const width = header?.cells.length ?? usualWidth(rows);
  const found =
    rows.length > 0 ? findColumns(columns, header ? width : Math.max(...widths), header) : [];
  const hasDelimiter = rows.length > 0 && (width > 1 || isNamedTsv(config));
  const shape: Shape = {
    width,
    // Some programs end every record with a delimiter, but not the header.
    maxWidth: header && records.length > 0 ? Math.max(width, Math.min(...widths)) : width,
    headerLine: header && columns.length > 0 ? header.nextLine - 1 : 0,
    indexes: found instanceof InputError ? [] : found,
    mayBeUnquoted: hasDelimiter && mayBeUnquoted(dialect, header ?? rows[0], config),
    otherDelimiters: columns.length > 0 || config.delimiter ? [] : otherDelimitersOf(sample),
  };
  const failure = found instanceof InputError ? found : firstRowError(records, dialect, shape);
  return {
    sample,
    headerAt,
    shape,
    failure: failure ? withLaterHeader(failure, rows, columns) : sample.error,
  };
}

/** The other delimiters that a table may still turn out to have, given its first rows. */
function otherDelimitersOf({ rows, dialect }: Sample): number[] {
  const others = DELIMITERS.filter((one) => one !== dialect.delimiter);
  const fitsWell = rows.length > 1 && rows.every(isSplit);
  return fitsWell ? others.filter((one) => rows[0].bytes.includes(one)) : others;
}

/**
 * Adds a `skipLines` remedy to an error if a later row looks like the real header. That is a row
 * that was too wide, or one that has the requested names.
 */
function withLaterHeader(
  failure: InputError,
  rows: readonly Row[],
  columns: readonly string[],
): InputError {
  const { problem, reason, line, remedies } = failure;
  const header = rows.find((row, at) =>
    problem === "wide-row"
      ? row.line === line && looksLikeHeader(rows, at)
      : problem === "no-column" && at > 0 && !columns.some(isNumber) && hasNames(row, columns),
  );
  if (!header) return failure;
  return new InputError(problem, reason, line, [{ skipLines: header.line - 1 }, ...remedies]);
}

/**
 * Returns the reading whose header has these names. If several do, it prefers a header of more than
 * one cell, then the earliest, then the widest.
 */
export function readingByNames(
  samples: readonly Sample[],
  names: readonly string[],
  config: InputConfig,
): Reading | undefined {
  const [best] = samples
    .map((sample) => ({ sample, at: namedHeader(sample.rows, names) }))
    .filter(({ at }) => at >= 0)
    .map((found) => ({ ...found, header: found.sample.rows[found.at] }))
    .sort(
      ({ header: a }, { header: b }) =>
        Number(a.filled === 1) - Number(b.filled === 1) ||
        a.line - b.line ||
        b.cells.length - a.cells.length,
    );
  return best && readingOf(best.sample, best.at, config);
}

const isSplit = ({ cells }: Row): boolean => cells.length > 1;

const isMostlySplit = (rows: readonly Row[]): boolean =>
  rows.length > 0 && 2 * rows.filter(isSplit).length >= rows.length;

/** Rates how well rows fit their delimiter, on the assumption that none of them is a title. */
function fitOf(table: readonly Row[]): Fit {
  if (!table.every(isSplit)) return "doubtful";
  // A quote left at the edge of a cell is a sign of the wrong delimiter.
  const isExact = ({ cells }: Row): boolean =>
    cells.length === table[0].cells.length && !cells.some((cell) => /^"|"$/.test(cell));
  return table.every(isExact) ? "exact" : "fair";
}

/**
 * Returns the index and fit of each row that may be the header of a sample. An index of -1 means no
 * header.
 */
function headersIn({ rows }: Sample, { header, skipLines }: InputConfig): [number, Fit][] {
  if (rows.length === 0) return [];
  if (header === false) return isMostlySplit(rows) ? [[-1, fitOf(rows)]] : [];
  const first: [number, Fit][] = isSplit(rows[0]) ? [[0, fitOf(rows)]] : [];
  const titles = skipLines === undefined ? countTitles(rows) : 0;
  if (titles < 1 || !isSplit(rows[titles])) return first;
  if (!isMostlySplit(rows.slice(titles + 1))) return first;
  if (isClearHeader(rows, titles)) return [[titles, "fair"]];
  // The first row may be a title or the header, and the rows do not show which.
  if (rows.slice(0, titles).some(({ filled }) => filled > 1)) return first;
  const both = isSplit(rows[0]) ? [0, titles] : [titles];
  return both.map((at) => [at, "doubtful"]);
}

/**
 * Returns the readings that fit best, and their fit. It is used when no column name identifies the
 * header.
 */
export function bestReadings(samples: readonly Sample[], config: InputConfig): [Reading[], Fit] {
  const all = samples.flatMap((sample) =>
    headersIn(sample, config).map(([at, fit]) => ({ sample, at, fit })),
  );
  if (samples.every(({ rows }) => (rows[0]?.cells.length ?? 1) === 1)) {
    // The table may have one column, whose cells may hold delimiters.
    if (config.header !== false) all.unshift({ sample: samples[0], at: 0, fit: "doubtful" });
  }
  const fit = FITS.find((one) => all.some((reading) => reading.fit === one)) ?? "doubtful";
  const best = all.filter((reading) => reading.fit === fit);
  const readings = best.map(({ sample, at }) => readingOf(sample, at, config));
  const fallback = (): Reading => readingOf(samples[0], config.header === false ? -1 : 0, config);
  return [readings.length > 0 ? readings : [fallback()], fit];
}

const headerOf = ({ sample, headerAt }: Reading): Row => sample.rows[Math.max(headerAt, 0)];

/** Whether a reading has titles, with a plausible header below them. */
const hasTitles = ({ sample, headerAt }: Reading): boolean =>
  headerAt > 0 && hasPlainNames(sample.rows[headerAt]);

function ambiguity(readings: readonly Reading[]): InputError {
  const [upper, lower] = readings.map(headerOf).sort((a, b) => a.line - b.line);
  if (upper.line < lower.line) {
    const remedies = [lower, upper].map(({ line }): Remedy => ({ skipLines: line - 1 }));
    const reason = `may be the header, or a title above a header on line ${lower.line}`;
    return new InputError("unclear-header", reason, upper.line, remedies);
  }
  const chars = readings.map(({ sample }) => String.fromCharCode(sample.dialect.delimiter));
  const reason = `has ${chars.map((char) => JSON.stringify(char)).join(" and ")}, and either may be the delimiter`;
  const remedies = chars.map((delimiter): Remedy => ({ delimiter }));
  return new InputError("unclear-delimiter", reason, upper.line, remedies);
}

/** Picks one of several readings that fit equally well. Throws if the choice is ambiguous. */
export function pickReading(readings: readonly Reading[], { columns }: InputConfig): Reading {
  if (readings.length === 1) return readings[0];
  const withColumns = readings.filter(({ failure }) => failure?.problem !== "no-column");
  // Any file is well formed as a single column. So that reading must not win only because the
  // others have errors.
  const hasOneColumn = withColumns.some(({ shape }) => shape.width === 1);
  // Rows whose quotes can be read in two ways are still well formed.
  const isPossible = ({ failure }: Reading): boolean =>
    !failure || failure.problem === "unclear-quote";
  const left = hasOneColumn ? withColumns : withColumns.filter(isPossible);
  if (left.length === 0) return withColumns[0] ?? (readings.at(-1) as Reading);
  // Text often has commas in every row, but hardly ever tabs.
  const tabbed = left.filter(({ sample }) => sample.dialect.delimiter === TAB);
  const isOneHeader = left.every((one) => headerOf(one).line === headerOf(left[0]).line);
  if (isOneHeader && tabbed.length === 1) return tabbed[0];
  // If the whole row is the key, these readings give the same keys. `otherDelimiters` guards the
  // one exception.
  if (!columns?.length) return left.findLast(hasTitles) ?? left[0];
  if (left.length === 1) return left[0];
  throw ambiguity(left);
}
