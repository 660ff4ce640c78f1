// Filters in shared memory, which several threads fill at once.

import {
  BIT,
  countSetCells,
  describe,
  isFull,
  regionOf,
  type Spec,
  Table,
  typeError,
  wordCount,
  writeRegionPositions,
} from "@maybeset/core/internal";

/** Send it to a worker with `postMessage` or `workerData`, and pass it to `BloomFilter.attach`. */
export interface SharedHandle {
  readonly format: "maybeset-shared";
  /** Private to maybeset. */
  readonly parts: unknown;
}

interface Parts {
  readonly spec: Spec;
  readonly words: Int32Array;
  readonly tally: BigInt64Array;
}

/** A table over shared words, whose set bits the threads will count together. */
export function sharedTable(spec: Spec, words: Int32Array, isEmpty: boolean): Table {
  const tally = new BigInt64Array(new SharedArrayBuffer(8));
  const table = new Table(spec, BIT, words, tally);
  if (!isEmpty) tally[0] = BigInt(countSetCells(table));
  return table;
}

export function handleOf({ spec, words, tally }: Table): SharedHandle {
  if (!tally) throw typeError("share() needs a filter that was made with shared: true");
  return { format: "maybeset-shared", parts: { spec, words, tally } satisfies Parts };
}

export function attachedTable(handle: SharedHandle): Table {
  const parts = handle?.format === "maybeset-shared" ? (handle.parts as Parts) : undefined;
  // A handle that went through JSON or to another process has lost its memory.
  if (
    !parts?.spec ||
    `${parts.words?.buffer}` !== "[object SharedArrayBuffer]" ||
    parts.words.length !== wordCount(parts.spec.layout, BIT)
  ) {
    throw typeError(
      `attach() needs what share() gave, sent by postMessage or workerData, got ${describe(handle)}`,
    );
  }
  return new Table(parts.spec, BIT, parts.words, parts.tally);
}

const positions = new Int32Array(64);

/** As `setBits`, but no thread can overwrite another's bit, and each bit is new to just one. */
function setBitsAtomically(table: Table, slot: number): number {
  const { words, hashes } = table;
  const firstWord = Math.imul(regionOf(table, slot), table.blocksPerRegion) << 4;
  writeRegionPositions(table, slot, positions);
  // Atomics are slow, so first keep only the clear bits. No branch, since it would be a coin toss.
  let clear = 0;
  for (let i = 0; i < hashes; i++) {
    const position = positions[i];
    positions[clear] = position;
    clear += (~words[firstWord + (position >> 5)] >> position) & 1;
  }
  let fresh = 0;
  for (let i = 0; i < clear; i++) {
    const position = positions[i];
    fresh += (~Atomics.or(words, firstWord + (position >> 5), 1 << position) >> position) & 1;
  }
  return fresh;
}

export function insertShared(table: Table, slot: number): boolean {
  const fresh = setBitsAtomically(table, slot);
  table.room -= fresh;
  // Asking reports this thread's bits to the others.
  if (table.room < 0) isFull(table);
  return fresh !== 0;
}
