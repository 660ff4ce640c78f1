// Filters in shared memory, which several threads fill at once.

import {
  BIT,
  cellLimit,
  countSetCells,
  describe,
  type Spec,
  Table,
  typeError,
  wordCount,
} from "@maybeset/core/internal";
import { createLocks } from "./locks.js";

/** Send it to a worker with `postMessage` or `workerData`, and pass it to `BloomFilter.attach`. */
export interface SharedHandle {
  readonly format: "maybeset-shared";
  /** Private to maybeset. */
  readonly parts: unknown;
}

/** The state that the threads share besides the bits, and this thread's contribution to it. */
export interface Sharing {
  /** How many set bits all the threads have reported. */
  readonly setBitCount: BigInt64Array;
  readonly locks: Int32Array;
  /** How many of those this thread has reported. */
  reported: number;
}

/** A standard filter's table. Its `extra` is a `Sharing` if the table is in shared memory. */
export type BitTable = Table<Sharing | undefined>;

/**
 * The contents of a handle. It holds the words' buffer, because a typed array of 4 GiB or more is
 * truncated when it is posted.
 */
interface Parts extends Omit<Sharing, "reported"> {
  readonly spec: Spec;
  readonly buffer: ArrayBufferLike;
  readonly byteOffset: number;
}

/** A table over shared words, whose set bits the threads will count together. */
export function sharedTable(spec: Spec, words: Int32Array, isEmpty: boolean): BitTable {
  const setBitCount = new BigInt64Array(new SharedArrayBuffer(8));
  const table = new Table(spec, BIT, words, { setBitCount, locks: createLocks(), reported: 0 });
  if (!isEmpty) setBitCount[0] = BigInt(countSetCells(table));
  return table;
}

/**
 * Like `cellsLeft`, for a shared table. There `headroom` tracks only the bits that this thread has
 * set since its last call, and this call adds them to the shared count.
 */
export function sharedCellsLeft(table: Table, sharing: Sharing): number {
  const unreported = table.ceiling - table.headroom || 0;
  sharing.reported += unreported;
  const limit = cellLimit(table.spec);
  const left = limit - Number(Atomics.add(sharing.setBitCount, 0, BigInt(unreported))) - unreported;
  // Threads report often, so that few bits go uncounted if one is terminated.
  table.ceiling = Math.min(left, Math.floor(Math.min(limit / 1024, sharing.reported / 256)));
  table.headroom = table.ceiling;
  return left;
}

export function handleOf({ spec, words: { buffer, byteOffset }, extra }: BitTable): SharedHandle {
  if (!extra) throw typeError("share() needs a filter that was made with shared: true");
  const parts: Parts = {
    spec,
    buffer,
    byteOffset,
    setBitCount: extra.setBitCount,
    locks: extra.locks,
  };
  return { format: "maybeset-shared", parts };
}

export function attachedTable(handle: SharedHandle): BitTable {
  const parts = handle?.format === "maybeset-shared" ? (handle.parts as Parts) : undefined;
  // A handle that went through JSON or to another process has lost its memory.
  if (!parts?.spec || `${parts.buffer}` !== "[object SharedArrayBuffer]") {
    throw typeError(
      `attach() needs what share() gave, sent by postMessage or workerData, got ${describe(handle)}`,
    );
  }
  const { spec, buffer, byteOffset, setBitCount, locks } = parts;
  const words = new Int32Array(buffer, byteOffset, wordCount(spec.layout, BIT));
  return new Table(spec, BIT, words, { setBitCount, locks, reported: 0 });
}
