// The cells of one record, as RFC 4180 has them. A quote that does not wrap its cell is a character.

import { KeyBuffer } from "../records/key-buffer.js";
import type { Records } from "../records/splitter.js";

const SPACE = 0x20;
const QUOTE = 0x22;

const afterGap = ({ bytes, isSpaced }: Records, start: number): number =>
  isSpaced && bytes[start] === SPACE ? start + 1 : start;

/** The place of the first such byte from `from` on, or `end`. It goes four bytes at a time. */
function find(view: DataView, byte: number, from: number, end: number): number {
  const pattern = Math.imul(byte, 0x01010101);
  for (let at = from; at < end; at = (at + 4) | 0) {
    const word = view.getInt32(at, true) ^ pattern;
    const found = ((word - 0x01010101) | 0) & ~word & 0x80808080;
    if (found !== 0) return Math.min(at + 3 - (Math.clz32(found & (0 - found)) >> 3), end);
  }
  return end;
}

/** The place of the delimiter after the cell at `start`, or `end`. */
export function cellEnd(records: Records, start: number, end: number, delimiter: number): number {
  const { bytes, view } = records;
  let at = afterGap(records, start);
  while (at < end && bytes[at] === QUOTE) at = find(view, QUOTE, at + 1, end) + 1;
  return find(view, delimiter, at, end);
}

/** Writes a cell's text, without the quotes that wrap it or double each other. */
export function copyCell(records: Records, cell: number, end: number, keys: KeyBuffer): void {
  const { bytes, view } = records;
  const start = afterGap(records, cell);
  if (start === end || bytes[start] !== QUOTE) {
    keys.copy(view, start, end);
    return;
  }
  let from = start + 1;
  let quote = find(view, QUOTE, from, end);
  let closing = quote;
  while (closing + 1 < end && bytes[closing + 1] === QUOTE) {
    closing = find(view, QUOTE, closing + 2, end);
  }
  const isWrapped = closing + 1 >= end;
  if (!isWrapped) keys.copy(view, start, from);
  for (; quote < closing; quote = find(view, QUOTE, from, end)) {
    keys.copy(view, from, quote + 1);
    from = quote + 2;
  }
  keys.copy(view, from, isWrapped ? closing : end);
}

const text = new KeyBuffer(false);

/** Every cell's text, slowly. */
export function readCells(
  records: Records,
  start: number,
  end: number,
  delimiter: number,
  decoder: TextDecoder,
): string[] {
  const cells: string[] = [];
  for (let at = start; at <= end; ) {
    const next = cellEnd(records, at, end, delimiter);
    text.clear();
    copyCell(records, at, next, text);
    cells.push(decoder.decode(text.bytes.subarray(0, text.length)));
    at = next + 1;
  }
  return cells;
}
