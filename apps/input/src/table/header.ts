// Which of a table's first rows is its header, and which of its cells are the columns asked for.

import { InputError } from "../error.js";
import type { Row } from "./sample.js";

const NAMES_SHOWN = 50;

/** Neither letter case nor spaces at the ends tell two names apart. */
export const foldName = (name: string): string => name.trim().normalize().toLowerCase();

export const isNumber = (column: string): boolean => /^[1-9]\d*$/.test(column);

export const hasNames = ({ cells }: Row, names: readonly string[]): boolean =>
  names.every((name) => cells.some((cell) => foldName(cell) === foldName(name)));

const hasGapAbove = (rows: readonly Row[], i: number): boolean =>
  i > 0 && rows[i].line > rows[i - 1].nextLine;

/** The index of the row that holds these names and has only titles above it, or -1. */
export function namedHeader(rows: readonly Row[], names: readonly string[]): number {
  return rows.findIndex((row, i) => {
    if (!hasNames(row, names)) return false;
    // A title may be just the name of a column.
    const isTitle = (below: Row): boolean => below.filled > 1 && hasNames(below, names);
    if (row.filled === 1 && rows.slice(i + 1, i + 4).some(isTitle)) return false;
    // Below a row that is as full, it is a record that happens to hold the name.
    const widest = Math.max(1, row.filled - 1);
    return hasGapAbove(rows, i) || rows.slice(0, i).every(({ filled }) => filled <= widest);
  });
}

/** The index of the first row that does not look like a title. */
export function likelyHeader(rows: readonly Row[]): number {
  const width = Math.max(...rows.map(({ filled }) => filled));
  const isTitle = ({ cells, filled }: Row, i: number): boolean =>
    filled < width &&
    i + 1 < rows.length &&
    ((filled === 1 && cells[0].trim() !== "") || 2 * filled < width || hasGapAbove(rows, i + 1));
  return rows.findIndex((row, i) => !isTitle(row, i));
}

function listNames(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => JSON.stringify(name.slice(0, 60)));
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return `its header has ${shown.join(", ")}${more}`;
}

/** A number is a column's place if there are that many, and else a name, such as a year. */
export function indexOfColumn(column: string, width: number, names?: readonly string[]): number {
  if (isNumber(column) && Number(column) <= width) return Number(column) - 1;
  const places = (names ?? []).flatMap((name, i) => (foldName(name) === foldName(column) ? i : []));
  if (places.length === 1) return places[0];
  const found = names ? listNames(names) : `it has ${width}, and no header`;
  if (places.length === 0) throw new InputError("no-column", `has no column "${column}": ${found}`);
  const numbers = places.map((i) => i + 1).join(" and ");
  throw new InputError("column-twice", `has "${column}" as columns ${numbers}: ${found}`);
}
