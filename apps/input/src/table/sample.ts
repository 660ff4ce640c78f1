// A table's first rows, as one delimiter would split them.

import type { InputError } from "../error.js";
import { type Position, type Records, type Rules, Splitter } from "../records/splitter.js";
import { readCells } from "./cells.js";

export const SAMPLE_ROWS = 30;
const STEP_BYTES = 2048;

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
  readonly delimiter: number;
  readonly isSpaced: boolean;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  /** What cut it short. */
  readonly error: InputError | undefined;
}

export function takeSample(
  bytes: Uint8Array,
  isWhole: boolean,
  rules: Rules & { readonly delimiter: number },
  decoder: TextDecoder,
  position?: Position,
): Sample {
  const { delimiter, isSpaced = false } = rules;
  const splitter = new Splitter(rules, position);
  const rows: Row[] = [];
  let error: InputError | undefined;
  const take = (records: Records): void => {
    for (let i = 0; i < records.count && rows.length < SAMPLE_ROWS; i++) {
      const [start, end, stop] = [records.starts[i], records.ends[i], records.stops[i]];
      const cells = readCells(records, start, end, delimiter, decoder);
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
  return { delimiter, isSpaced, rows, error };
}
