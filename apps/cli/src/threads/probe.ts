// The middle step, on a worker that has been lent a share of a cuckoo filter.

import { hasherOf } from "@maybeset/core/internal";
import { CuckooFilter } from "@maybeset/cuckoo";
import { putShare, type Share, takeShare } from "@maybeset/cuckoo/internal";

export type Call = "hasBatch" | "addIfAbsentBatch";

/**
 * A share of up to this size is copied to the other thread. Moving a buffer is free, but from then
 * on V8 checks at every access whether a buffer has gone, which slows probing by up to a quarter.
 */
const MAX_COPIED_BYTES = 2 ** 23;

let filter: CuckooFilter;

export function buffersToMove(share: Share): ArrayBuffer[] {
  const buffers = share.map(({ words }) => words.buffer as ArrayBuffer);
  const bytes = buffers.reduce((sum, { byteLength }) => sum + byteLength, 0);
  return bytes > MAX_COPIED_BYTES ? buffers : [];
}

export function borrow(task: { share: Share; errorRate: number }): void {
  filter = new CuckooFilter({ errorRate: task.errorRate });
  putShare(filter, task.share);
}

export const giveBack = ({ from, to }: { from: number; to: number }): Share =>
  takeShare(filter, from, to);

/** The keys have been hashed already, so it does not matter how this thread's filter would do it. */
export function probe(task: { call: Call; words: Int32Array; answers: Uint8Array }): void {
  task.answers.set(filter[task.call]({ words: task.words, hasher: hasherOf(filter) }));
}
