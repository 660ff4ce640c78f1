// Finds the header among a table's first rows, and the requested columns in that header.

import { InputError, type Remedy } from "../error.js";
import { DELIMITERS } from "./dialect.js";
import { type Row, usualWidth } from "./sample.js";

const NAMES_SHOWN = 50;
/**
 * A possible header is compared with this many rows below it. Further down, a report may start
 * another table.
 */
const NEAR_ROWS = 8;

/** Normalises a column name, so that letter case and spaces at its ends do not matter. */
export const foldName = (name: string): string => name.trim().normalize().toLowerCase();

export const isNumber = (column: string): boolean => /^[1-9]\d*$/.test(column);

export const hasNames = ({ cells }: Pick<Row, "cells">, names: readonly string[]): boolean =>
  names.every((name) => cells.some((cell) => foldName(cell) === foldName(name)));

/**
 * Whether a cell looks like data and not like a column name: a number, date, email address, URL or
 * domain.
 */
const isValue = (cell: string): boolean =>
  /^\s*[-+$£€]?\.?\d|^\s*[^\s;|]+(@|:\/\/)\S+\s*$|\w\.(com|org|net)\s*$/.test(cell);

const isYear = (cell: string): boolean => /^\s*(19|20)\d\d\s*$/.test(cell);

/**
 * Whether every cell could be a column name. A year counts as a name, except in the first column.
 */
const hasOnlyNames = ({ cells }: Row): boolean =>
  cells.every((cell, i) => !isValue(cell) || (i > 0 && isYear(cell)));

/**
 * Like `hasOnlyNames`, but false for a row such as `Lee, Ann`, which is more likely one cell than
 * two names.
 */
export const hasPlainNames = (row: Row): boolean =>
  hasOnlyNames(row) && !row.cells[1].startsWith(" ");

/** Whether a row has a word in a column that has only values just below, as a header does. */
function hasWordAboveValues(rows: readonly Row[], at: number): boolean {
  const near = rows.slice(at + 1, at + 1 + NEAR_ROWS);
  const nextTitle = near.findIndex(({ filled }) => filled === 1);
  const below = nextTitle > 0 ? near.slice(0, nextTitle) : near;
  return rows[at].cells.some((name, column) => {
    if (!/\p{L}/u.test(name) || isValue(name) || /^(NA|N\/A|NaN|NULL)$/i.test(name)) return false;
    const cells = below.map(({ cells }) => cells[column]?.trim()).filter(Boolean);
    return cells.length > 0 && cells.every(isValue);
  });
}

export const looksLikeHeader = (rows: readonly Row[], at: number): boolean =>
  hasOnlyNames(rows[at]) || hasWordAboveValues(rows, at);

const followsEmptyLine = (rows: readonly Row[], at: number): boolean =>
  at > 0 && at < rows.length && rows[at].line > rows[at - 1].nextLine;

/** Whether an empty line comes before this row but not after it. A double-spaced table has both. */
const startsBlock = (rows: readonly Row[], at: number): boolean =>
  followsEmptyLine(rows, at) && !followsEmptyLine(rows, at + 1);

/** Whether something shows that a row below the first is the header, and not a record. */
export function isClearHeader(rows: readonly Row[], at: number): boolean {
  const { cells } = rows[at];
  // A tab, or a quote after another delimiter, inside a cell suggests that the delimiter is wrong.
  if (cells.some((cell) => /[\t;|]"|\S\t\S/.test(cell))) return false;
  // So does a delimiter that is inside the cells of both this row and a supposed title.
  const isIn = (row: Row, char: string): boolean => row.cells.some((cell) => cell.includes(char));
  const isShared = (char: string): boolean =>
    isIn(rows[at], char) && rows.slice(0, at).some((title) => isIn(title, char));
  if (DELIMITERS.some((byte) => isShared(String.fromCharCode(byte)))) return false;
  return hasWordAboveValues(rows, at) || (hasPlainNames(rows[at]) && startsBlock(rows, at));
}

/** Returns the index of the header that has these column names, or -1 if no row qualifies. */
export function namedHeader(rows: readonly Row[], names: readonly string[]): number {
  return rows.findIndex((row, at) => {
    if (!hasNames(row, names)) return false;
    // A title may be the same word as a column name. Then the real header follows within a few
    // rows.
    const isTitle = (below: Row): boolean => below.filled > 1 && hasNames(below, names);
    if (row.filled === 1 && rows.slice(at + 1, at + 4).some(isTitle)) return false;
    // If an earlier row has as many cells and could be the header, this row may be a record that
    // happens to contain the name.
    const earlierCandidates = rows
      .slice(0, at)
      .filter(({ filled }) => filled >= Math.max(2, row.filled));
    if (earlierCandidates.length === 0 || followsEmptyLine(rows, at)) return true;
    return (
      hasOnlyNames(row) && (hasWordAboveValues(rows, at) || !earlierCandidates.some(hasOnlyNames))
    );
  });
}

/**
 * Counts the first rows that could be titles. A title fills only one cell, or under half as many
 * cells as the rows below it. A row that fills fewer cells than those and has an empty line below
 * it is a title too.
 */
export function countTitles(rows: readonly Row[]): number {
  const width = usualWidth(rows);
  const isTitle = ({ cells, filled }: Row, at: number): boolean => {
    const below = rows.slice(at).filter((row) => row.cells.length === width);
    const full = Math.max(...below.slice(0, NEAR_ROWS).map((row) => row.filled));
    const isLone = filled === 1 && cells[0].trim() !== "";
    if (isLone && below.some((row) => row.filled > 1)) return true;
    return 2 * filled < full || (filled < full && followsEmptyLine(rows, at + 1));
  };
  return rows.findIndex((row, at) => !isTitle(row, at));
}

function listNames(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => JSON.stringify(name.slice(0, 60)));
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return `its header has ${shown.join(", ")}${more}`;
}

const placesOf = (column: string, names: readonly string[]): number[] =>
  names.flatMap((name, i) => (foldName(name) === foldName(column) ? i : []));

/**
 * Returns the index of each column, or an error for the first column that is missing or occurs
 * twice. A number is a position if the table has that many columns. Otherwise it is a name, such as
 * a year.
 */
export function findColumns(
  columns: readonly string[],
  width: number,
  header: Row | undefined,
): number[] | InputError {
  const indexes: number[] = [];
  for (const column of columns) {
    const isPlace = isNumber(column) && Number(column) <= width;
    const places = isPlace ? [Number(column) - 1] : placesOf(column, header?.cells ?? []);
    indexes.push(places[0]);
    if (places.length === 1) continue;
    const found = header ? listNames(header.cells) : `it has ${width}, and no header`;
    if (places.length === 0) {
      return new InputError("no-column", `has no column "${column}": ${found}`, header?.line);
    }
    const numbers = places.map((i) => `${i + 1}`);
    const remedies = numbers.map(
      (number): Remedy => ({ columns: columns.map((one) => (one === column ? number : one)) }),
    );
    const reason = `has "${column}" as columns ${numbers.join(" and ")}: ${found}`;
    return new InputError("column-twice", reason, header?.line, remedies);
  }
  return indexes;
}
