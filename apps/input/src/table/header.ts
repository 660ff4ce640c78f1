// Which of a table's first rows is its header, and which of its cells are the columns asked for.

import { InputError, type Remedy } from "../error.js";
import { type Row, usualWidth } from "./sample.js";

const NAMES_SHOWN = 50;
/** A row is compared with this many below it. Further down, a report may start another table. */
const NEAR_ROWS = 8;

/** Neither letter case nor spaces at the ends tell two names apart. */
export const foldName = (name: string): string => name.trim().normalize().toLowerCase();

export const isNumber = (column: string): boolean => /^[1-9]\d*$/.test(column);

export const hasNames = ({ cells }: Pick<Row, "cells">, names: readonly string[]): boolean =>
  names.every((name) => cells.some((cell) => foldName(cell) === foldName(name)));

/** A number, date, email address, URL or domain, which is seldom the name of a column. */
const isValue = (cell: string): boolean =>
  /^\s*[-+$£€]?\.?\d|^\s*\S+(@|:\/\/)\S+\s*$|\w\.(com|org|net)\s*$/.test(cell);

const isYear = (cell: string): boolean => /^\s*(19|20)\d\d\s*$/.test(cell);

/** Years may name any columns but the first. */
const hasOnlyNames = ({ cells }: Row): boolean =>
  cells.every((cell, i) => !isValue(cell) || (i > 0 && isYear(cell)));

/** `Lee, Ann` is more likely one cell than two names. */
export const hasPlainNames = (row: Row): boolean =>
  hasOnlyNames(row) && !row.cells[1].startsWith(" ");

/** Whether a row has a word in a column that has only values just below, as a header does. */
function standsOut(rows: readonly Row[], at: number): boolean {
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
  hasOnlyNames(rows[at]) || standsOut(rows, at);

const hasGapAbove = (rows: readonly Row[], at: number): boolean =>
  at > 0 && at < rows.length && rows[at].line > rows[at - 1].nextLine;

/** Whether an empty line parts a row from those above, in a table that is not double spaced. */
const isSetApart = (rows: readonly Row[], at: number): boolean =>
  hasGapAbove(rows, at) && !hasGapAbove(rows, at + 1);

/** Whether something shows that a row below the first is the header, and not a record. */
export function isClearHeader(rows: readonly Row[], at: number): boolean {
  const { cells } = rows[at];
  // These are left in a cell by the wrong delimiter.
  if (cells.some((cell) => /[\t;|]"|\S\t\S/.test(cell))) return false;
  return standsOut(rows, at) || (hasPlainNames(rows[at]) && isSetApart(rows, at));
}

/** The index of the row that holds these names and has only titles above it, or -1. */
export function namedHeader(rows: readonly Row[], names: readonly string[]): number {
  return rows.findIndex((row, at) => {
    if (!hasNames(row, names)) return false;
    // A title may be just the name of a column.
    const isTitle = (below: Row): boolean => below.filled > 1 && hasNames(below, names);
    if (row.filled === 1 && rows.slice(at + 1, at + 4).some(isTitle)) return false;
    // Below a row that is as full and could be a header too, it is a record that holds the name.
    const rivals = rows.slice(0, at).filter(({ filled }) => filled >= Math.max(2, row.filled));
    if (rivals.length === 0 || hasGapAbove(rows, at)) return true;
    return hasOnlyNames(row) && (standsOut(rows, at) || !rivals.some(hasOnlyNames));
  });
}

/**
 * How many of the first rows could be titles. Such a row has one cell, under half of the table's,
 * or fewer than the table's and an empty line below it.
 */
export function countTitles(rows: readonly Row[]): number {
  const width = usualWidth(rows);
  const isTitle = ({ cells, filled }: Row, at: number): boolean => {
    const below = rows.slice(at).filter((row) => row.cells.length === width);
    const full = Math.max(...below.slice(0, NEAR_ROWS).map((row) => row.filled));
    const isLone = filled === 1 && cells[0].trim() !== "";
    if (isLone && below.some((row) => row.filled > 1)) return true;
    return 2 * filled < full || (filled < full && hasGapAbove(rows, at + 1));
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
 * The index of each column, or the error for the first that is not there exactly once. A number is
 * a column's place if there are that many, and else a name, such as a year.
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
