// Removes the quotes that a row's cells do not need, so that `"1","Ann"` and `1,Ann` are one key.
// What it does is part of the file format.

import { scratch } from "./scratch.js";

const QUOTE = 0x22;
/**
 * Maps comma, semicolon, tab and bar to one bit each. The start and end of a row match all four.
 */
const DELIMITER_BITS = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, byte) =>
  [0x2c, 0x3b, 0x09, 0x7c].reduce((bits, sign, i) => bits | (sign === byte ? 1 << i : 0), 0),
);
const ANY_DELIMITER = 15;

const view = /* @__PURE__ */ new DataView(scratch);

/**
 * Returns the index of the first `byte` in the scratch from `from`, or at least `end` if there is
 * none.
 */
function find(byte: number, from: number, end: number): number {
  const pattern = Math.imul(byte, 0x01010101);
  for (let at = from | 0; at < end; at = (at + 4) | 0) {
    const word = view.getInt32(at, true) ^ pattern;
    const found = ((word - 0x01010101) | 0) & ~word & 0x80808080;
    if (found !== 0) return at + 3 - (Math.clz32(found & (0 - found)) >> 3);
  }
  return end;
}

/**
 * A quick test of a row in the scratch, which lets most rows skip `unquote`. Returns false if the
 * row has no quotes, or if each quoted cell contains the delimiter next to it and so needs its
 * quotes, as in `1,"Lee, Ann"`.
 */
export function mayHaveNeedlessQuotes(start: number, length: number): boolean {
  const end = (start + length) | 0;
  for (let opening = find(QUOTE, start, end); opening < end; ) {
    const closing = find(QUOTE, opening + 1, end);
    const beside = opening > start ? opening - 1 : closing + 1;
    if (beside >= end || find(view.getUint8(beside), opening + 1, closing) >= closing) return true;
    opening = find(QUOTE, closing + 1, end);
  }
  return false;
}

/**
 * Copies `row`, from `from` up to `end`, to `target` at `start`, without the needless quotes.
 * Returns the index in `target` after the last byte written.
 */
export function unquote(
  row: Uint8Array,
  from: number,
  end: number,
  target: Uint8Array,
  start: number,
): number {
  let to = start;
  for (let at = from; at < end; ) {
    if (row[at] !== QUOTE) {
      target[to++] = row[at++];
      continue;
    }
    // Copy the cell without its quotes, which is the common case. If it turns out to need them, it
    // is copied again below.
    const textStart = to;
    let inside = 0;
    let closing = at + 1;
    for (; closing < end; closing++) {
      const byte = row[closing];
      if (byte === QUOTE) break;
      inside |= DELIMITER_BITS[byte];
      target[to++] = byte;
    }
    const next = Math.min(closing + 1, end);
    const before = at > from ? DELIMITER_BITS[row[at - 1]] : ANY_DELIMITER;
    const around = before & (next < end ? DELIMITER_BITS[row[next]] : ANY_DELIMITER);
    if (closing === end || around === 0 || (around & inside) !== 0) {
      for (to = textStart; at < next; ) target[to++] = row[at++];
    }
    at = next;
  }
  return to;
}
