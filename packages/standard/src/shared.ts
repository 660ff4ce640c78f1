// Filters in shared memory, which several threads fill at once.

import {
  BIT,
  countSetCells,
  describe,
  type Sharing,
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

interface Parts {
  readonly spec: Spec;
  readonly words: Int32Array;
  readonly sharing: Sharing;
}

/** A table over shared words, whose set bits the threads will count together. */
export function sharedTable(spec: Spec, words: Int32Array, isEmpty: boolean): Table {
  const tally = new BigInt64Array(new SharedArrayBuffer(8));
  const table = new Table(spec, BIT, words, { tally, locks: createLocks() });
  if (!isEmpty) tally[0] = BigInt(countSetCells(table));
  return table;
}

export function handleOf({ spec, words, sharing }: Table): SharedHandle {
  if (!sharing) throw typeError("share() needs a filter that was made with shared: true");
  return { format: "maybeset-shared", parts: { spec, words, sharing } satisfies Parts };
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
  return new Table(parts.spec, BIT, parts.words, parts.sharing);
}
