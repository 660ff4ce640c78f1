// Samples a table: splits its first rows into cells with one dialect.

import { join } from "../bytes/join.js";
import type { InputError } from "../error.js";
import {
  type Position,
  type Records,
  Splitter,
  type SplitterOptions,
} from "../records/splitter.js";
import { readCells } from "./cells.js";
import type { Dialect, TableBytes } from "./dialect.js";
import { checkRow, type Shape } from "./row-check.js";

export const SAMPLE_ROWS = 100;
const STEP_BYTES = 2048;
const PADDING = new Uint8Array(8);

export interface Row {
  readonly cells: readonly string[];
  /** How many cells are not empty. */
  readonly filled: number;
  /** The row as it is written, without its line ending. */
  readonly bytes: Uint8Array;
  readonly ending: readonly number[];
  /** The row's offset in the bytes that were sampled. */
  readonly start: number;
  /** Its first line, and the line after it. */
  readonly line: number;
  readonly nextLine: number;
}

export interface Sample {
  readonly dialect: Dialect;
  /** The first rows, except those in which every cell is empty. */
  readonly rows: readonly Row[];
  /** The error that ended the sample early, if there was one. */
  readonly error: InputError | undefined;
  /** The bytes ran out inside a quoted cell. */
  readonly endsInQuotes: boolean;
}

/** The bytes of a table that have arrived so far, and what is needed to split them. */
export interface TablePrefix {
  readonly bytes: Uint8Array;
  /** No more bytes will come. */
  readonly isAtEnd: boolean;
  readonly endings: SplitterOptions["endings"];
  readonly decoder: TextDecoder;
  readonly position: Position;
}

export function takeSample(prefix: TablePrefix, dialect: Dialect): Sample {
  const { bytes, isAtEnd, endings, decoder, position } = prefix;
  const splitter = new Splitter({ endings, dialect, keepsEndings: true }, position);
  const rows: Row[] = [];
  let error: InputError | undefined;
  const take = (records: Records): void => {
    for (let i = 0; i < records.count && rows.length < SAMPLE_ROWS; i++) {
      const [start, end, stop] = [records.starts[i], records.ends[i], records.stops[i]];
      const cells = readCells(records, start, end, decoder);
      const filled = cells.filter((cell) => cell.trim() !== "").length;
      if (filled === 0) continue;
      rows.push({
        cells,
        filled,
        bytes: records.bytes.slice(start, end),
        ending: Array.from(records.bytes.subarray(end, stop)),
        start: splitter.offset + start,
        line: splitter.lineAt(start),
        nextLine: splitter.lineAt(stop),
      });
    }
    error = records.error;
  };
  const wantsMore = (): boolean => rows.length < SAMPLE_ROWS && !error;
  for (let at = 0; at < bytes.length && wantsMore(); at += STEP_BYTES) {
    take(splitter.push(bytes.subarray(at, at + STEP_BYTES)));
  }
  if (isAtEnd && wantsMore()) take(splitter.end());
  return { dialect, rows, error, endsInQuotes: wantsMore() && splitter.isInQuotes };
}

/** Returns the error for the first of these rows that is not well formed. */
export function firstRowError(
  rows: readonly Row[],
  dialect: Dialect,
  shape: Shape,
): InputError | undefined {
  for (const row of rows) {
    const bytes = join(row.bytes, PADDING);
    const table: TableBytes = { bytes, view: new DataView(bytes.buffer), dialect };
    const failure = checkRow(table, 0, row.bytes.length, shape);
    if (failure) return failure.onLine(row.line);
  }
  return undefined;
}

/** The commonest number of cells among the rows that have several, or 1 if none has. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  const rowsWith = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => rowsWith(b) - rowsWith(a))[0] ?? 1;
}
