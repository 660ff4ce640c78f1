// A table's first rows, as one dialect would split them.

import { join } from "../bytes/join.js";
import type { InputError } from "../error.js";
import { type Position, type Records, type Rules, Splitter } from "../records/splitter.js";
import { readCells } from "./cells.js";
import type { Dialect, TableBytes } from "./dialect.js";
import { faultOf, type Shape } from "./row-check.js";

export const SAMPLE_ROWS = 100;
const STEP_BYTES = 2048;
const SPARE = new Uint8Array(8);

export interface Row {
  readonly cells: readonly string[];
  /** How many cells are not empty. */
  readonly filled: number;
  /** As it is written, and its line ending. */
  readonly bytes: Uint8Array;
  readonly ending: readonly number[];
  /** Where in the input it starts. */
  readonly start: number;
  /** Its first line, and the line after it. */
  readonly line: number;
  readonly nextLine: number;
}

export interface Sample {
  readonly dialect: Dialect;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  /** What cut it short. */
  readonly error: InputError | undefined;
  /** The bytes ran out inside a quoted cell. */
  readonly endsInQuotes: boolean;
}

/** What has come of a table so far. */
export interface Opening {
  readonly bytes: Uint8Array;
  /** No more bytes will come. */
  readonly isWhole: boolean;
  readonly endings: Rules["endings"];
  readonly decoder: TextDecoder;
  readonly position: Position;
}

export function takeSample(opening: Opening, dialect: Dialect): Sample {
  const { bytes, isWhole, endings, decoder, position } = opening;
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
  if (isWhole && wantsMore()) take(splitter.end());
  return { dialect, rows, error, endsInQuotes: wantsMore() && splitter.isInQuotes };
}

/** The first fault among some rows of a sample. */
export function firstFault(
  rows: readonly Row[],
  dialect: Dialect,
  shape: Shape,
): InputError | undefined {
  for (const row of rows) {
    const bytes = join(row.bytes, SPARE);
    const table: TableBytes = { bytes, view: new DataView(bytes.buffer), dialect };
    const fault = faultOf(table, 0, row.bytes.length, shape);
    if (fault) return fault.onLine(row.line);
  }
  return undefined;
}

/** The commonest number of cells among the rows that have several, or 1 if none has. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
  const rowsWith = (width: number): number => widths.filter((other) => other === width).length;
  return [...new Set(widths)].sort((a, b) => rowsWith(b) - rowsWith(a))[0] ?? 1;
}
