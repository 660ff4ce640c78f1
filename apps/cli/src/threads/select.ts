// The last step, on any thread: picks the records to print, by the store's answers for their keys.

import { copyInto } from "./memory.js";
import type { Scanned } from "./scan.js";

export interface Choice {
  /** The answer, 1 or 0, for which a record is printed. */
  readonly wanted: number;
  readonly printsKeyless: boolean;
}

export interface Selection {
  /** Whole records. */
  readonly bytes: Uint8Array;
  readonly count: number;
  /** Where the last of them starts. */
  readonly lastAt: number;
}

export interface SelectTask extends Choice {
  readonly records: Scanned;
  readonly keepsOthers: boolean;
}

/** Up to this many bytes, a loop is quicker than a call to `copyWithin`. */
const SHORT_RUN = 16;

/** Records are moved here, since `copyWithin` is several times slower in shared memory. */
let scratch = new Uint8Array(0);

function move(bytes: Uint8Array, to: number, start: number, end: number): number {
  if (end - start > SHORT_RUN) {
    if (to !== start) bytes.copyWithin(to, start, end);
  } else {
    for (let i = 0; i < end - start; i++) bytes[to + i] = bytes[start + i];
  }
  return to + end - start;
}

/** Closes up, in `bytes`, the records whose answer is `wanted`. Neighbours go in one move. */
function closeUp(
  records: Scanned,
  wanted: number,
  ofKeyless: number,
  bytes: Uint8Array,
): Selection {
  const { starts, stops, keyless, answers, places } = records;
  copyInto(bytes.buffer, bytes.byteOffset, records.bytes);
  let count = 0;
  let length = 0;
  let runStart = 0;
  let runEnd = 0;
  let last = 0;
  for (let i = 0, key = 0; i < starts.length; i++) {
    const hasKey = i - key >= keyless.length || keyless[i - key] !== i;
    if ((hasKey ? answers[places ? places[key++] : key++] : ofKeyless) !== wanted) continue;
    last = starts[i];
    if (last !== runEnd) {
      length = move(bytes, length, runStart, runEnd);
      runStart = last;
    }
    runEnd = stops[i];
    count++;
  }
  length = move(bytes, length, runStart, runEnd);
  return { bytes: bytes.subarray(0, length), count, lastAt: length - (runEnd - last) };
}

/** Gives the chosen records and, if asked, all the others. They overwrite the records' bytes. */
export function select({ records, wanted, printsKeyless, keepsOthers }: SelectTask): Selection[] {
  const { buffer, byteOffset, length } = records.bytes;
  if (scratch.length < 2 * length) scratch = new Uint8Array(4 * length);
  const ofKeyless = printsKeyless ? wanted : wanted ^ 1;
  const groups = [closeUp(records, wanted, ofKeyless, scratch)];
  if (keepsOthers) groups.push(closeUp(records, wanted ^ 1, ofKeyless, scratch.subarray(length)));
  return groups.map((group, i) => ({
    ...group,
    bytes: copyInto(buffer, byteOffset + i * groups[0].bytes.length, group.bytes),
  }));
}
