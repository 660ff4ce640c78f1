// The ways to read a table's first rows, and the rule that picks one of them or refuses.
// docs/cli-input.md states the rule under "How a table is recognised".

import { InputError, type Remedy } from "../error.js";
import type { Settings } from "../options.js";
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
import { firstFault, type Row, type Sample, usualWidth } from "./sample.js";

/**
 * How well the first rows bear a reading out, from best to worst. In an exact reading all rows are
 * equally wide. A fair one has rows of other widths, or titles above a clear header. In a doubtful
 * one some rows lack the delimiter, or the header is a guess.
 */
const FITS = ["exact", "fair", "doubtful"] as const;
type Fit = (typeof FITS)[number];

/** A dialect, and the row that is the header in it. */
export interface Reading {
  readonly sample: Sample;
  /** The header's index among the rows, or -1 for none. */
  readonly headerAt: number;
  readonly shape: Shape;
  /** Why the key's columns cannot be found, or else the first row that is not well formed. */
  readonly fault: InputError | undefined;
}

export function readingOf(sample: Sample, headerAt: number, settings: Settings): Reading {
  const { rows, dialect } = sample;
  const { columns = [] } = settings;
  const header: Row | undefined = rows[headerAt];
  const records = rows.slice(headerAt + 1);
  const widths = records.map(({ cells }) => cells.length);
  const width = header?.cells.length ?? usualWidth(rows);
  const found =
    rows.length > 0 ? findColumns(columns, header ? width : Math.max(...widths), header) : [];
  const hasDelimiter = rows.length > 0 && (width > 1 || isNamedTsv(settings));
  const shape: Shape = {
    width,
    // Some programs end every record with a delimiter, but not the header.
    maxWidth: header && records.length > 0 ? Math.max(width, Math.min(...widths)) : width,
    headerLine: header && columns.length > 0 ? header.nextLine - 1 : 0,
    indexes: found instanceof InputError ? [] : found,
    mayBeUnquoted: hasDelimiter && mayBeUnquoted(dialect, header ?? rows[0], settings),
    otherDelimiters: columns.length > 0 || settings.delimiter ? [] : otherDelimitersOf(sample),
  };
  const fault = found instanceof InputError ? found : firstFault(records, dialect, shape);
  return {
    sample,
    headerAt,
    shape,
    fault: fault ? withLaterHeader(fault, rows, columns) : sample.error,
  };
}

/** The other delimiters that a table may still turn out to have, given its first rows. */
function otherDelimitersOf({ rows, dialect }: Sample): number[] {
  const others = DELIMITERS.filter((one) => one !== dialect.delimiter);
  const fitsWell = rows.length > 1 && rows.every(isSplit);
  return fitsWell ? others.filter((one) => rows[0].bytes.includes(one)) : others;
}

/** The real header may be a row that is too wide or has the names, below rows that are titles. */
function withLaterHeader(
  fault: InputError,
  rows: readonly Row[],
  columns: readonly string[],
): InputError {
  const { problem, reason, line, remedies } = fault;
  const header = rows.find((row, at) =>
    problem === "wide-row"
      ? row.line === line && looksLikeHeader(rows, at)
      : problem === "no-column" && at > 0 && !columns.some(isNumber) && hasNames(row, columns),
  );
  if (!header) return fault;
  return new InputError(problem, reason, line, [{ skipLines: header.line - 1 }, ...remedies]);
}

/** The reading in which these names come first, and there, among the most cells. */
export function readingByNames(
  samples: readonly Sample[],
  names: readonly string[],
  settings: Settings,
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
  return best && readingOf(best.sample, best.at, settings);
}

const isSplit = ({ cells }: Row): boolean => cells.length > 1;

const isMostlySplit = (rows: readonly Row[]): boolean =>
  rows.length > 0 && 2 * rows.filter(isSplit).length >= rows.length;

/** How rows fit a delimiter, if there is no title among them. */
function fitOf(table: readonly Row[]): Fit {
  if (!table.every(isSplit)) return "doubtful";
  // A quote left at the edge of a cell is a sign of the wrong delimiter.
  const isExact = ({ cells }: Row): boolean =>
    cells.length === table[0].cells.length && !cells.some((cell) => /^"|"$/.test(cell));
  return table.every(isExact) ? "exact" : "fair";
}

/** Each row that may be the header in one dialect, with its fit. */
function headersIn({ rows }: Sample, { header, skipLines }: Settings): [number, Fit][] {
  if (rows.length === 0) return [];
  if (header === false) return isMostlySplit(rows) ? [[-1, fitOf(rows)]] : [];
  const first: [number, Fit][] = isSplit(rows[0]) ? [[0, fitOf(rows)]] : [];
  const titles = skipLines === undefined ? countTitles(rows) : 0;
  if (titles < 1 || !isSplit(rows[titles])) return first;
  if (!isMostlySplit(rows.slice(titles + 1))) return first;
  if (isClearHeader(rows, titles)) return [[titles, "fair"]];
  // Nothing tells a title above a header from a header above records.
  if (rows.slice(0, titles).some(({ filled }) => filled > 1)) return first;
  const both = isSplit(rows[0]) ? [0, titles] : [titles];
  return both.map((at) => [at, "doubtful"]);
}

/** The readings that fit best where no name points to the header, and how well they fit. */
export function bestReadings(samples: readonly Sample[], settings: Settings): [Reading[], Fit] {
  const all = samples.flatMap((sample) =>
    headersIn(sample, settings).map(([at, fit]) => ({ sample, at, fit })),
  );
  if (samples.every(({ rows }) => (rows[0]?.cells.length ?? 1) === 1)) {
    // The table may have one column, whose cells may hold delimiters.
    if (settings.header !== false) all.unshift({ sample: samples[0], at: 0, fit: "doubtful" });
  }
  const fit = FITS.find((one) => all.some((reading) => reading.fit === one)) ?? "doubtful";
  const best = all.filter((reading) => reading.fit === fit);
  const readings = best.map(({ sample, at }) => readingOf(sample, at, settings));
  const fallback = (): Reading =>
    readingOf(samples[0], settings.header === false ? -1 : 0, settings);
  return [readings.length > 0 ? readings : [fallback()], fit];
}

const headerOf = ({ sample, headerAt }: Reading): Row => sample.rows[Math.max(headerAt, 0)];

/** Whether it has rows above a header that could well be one. */
const hasTitles = ({ sample, headerAt }: Reading): boolean =>
  headerAt > 0 && hasPlainNames(sample.rows[headerAt]);

function unclear(readings: readonly Reading[]): InputError {
  const [upper, lower] = readings.map(headerOf).sort((a, b) => a.line - b.line);
  if (upper.line < lower.line) {
    const remedies = [lower, upper].map(({ line }): Remedy => ({ skipLines: line - 1 }));
    const reason = `may be the header, or a title above a header on line ${lower.line}`;
    return new InputError("unclear-header", reason, upper.line, remedies);
  }
  const signs = readings.map(({ sample }) => String.fromCharCode(sample.dialect.delimiter));
  const reason = `has ${signs.map((sign) => JSON.stringify(sign)).join(" and ")}, and either may be the delimiter`;
  const remedies = signs.map((delimiter): Remedy => ({ delimiter }));
  return new InputError("unclear-delimiter", reason, upper.line, remedies);
}

/** The one reading to go by, of several that fit equally well. Throws if they leave a doubt. */
export function onlyReading(readings: readonly Reading[], { columns }: Settings): Reading {
  if (readings.length === 1) return readings[0];
  const withColumns = readings.filter(({ fault }) => fault?.problem !== "no-column");
  // Any rows are well formed as one column, so that proves nothing against another reading.
  const hasOneColumn = withColumns.some(({ shape }) => shape.width === 1);
  const left = hasOneColumn ? withColumns : withColumns.filter(({ fault }) => !fault);
  if (left.length === 0) return withColumns[0] ?? (readings.at(-1) as Reading);
  // Text often has commas in every row, but hardly ever tabs.
  const tabbed = left.filter(({ sample }) => sample.dialect.delimiter === TAB);
  const isOneHeader = left.every((one) => headerOf(one).line === headerOf(left[0]).line);
  if (isOneHeader && tabbed.length === 1) return tabbed[0];
  // Where the whole row is the key, they all give the same keys.
  if (!columns?.length) return left.findLast(hasTitles) ?? left[0];
  if (left.length === 1) return left[0];
  throw unclear(left);
}
