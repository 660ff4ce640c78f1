// Adding to a filter that other threads add to. Lookups need no lock, since bits are only ever set.

import {
  MAX_HASHES,
  ROUND_KEYS,
  regionOf,
  setBits,
  type Table,
  testBits,
  writeRegionPositions,
} from "@maybeset/core/internal";
import { acquire, LOCK_COUNT, release } from "./locks.js";
import { type Sharing, sharedCellsLeft } from "./shared.js";

// For each lock, a linked list of the round's keys that need it.
const firstKey = new Int32Array(LOCK_COUNT);
const nextKey = new Int32Array(ROUND_KEYS);
const END = -1;

const lockOf = (table: Table, slot: number): number => regionOf(table, slot) & (LOCK_COUNT - 1);

/**
 * Repairs the table after this thread's lock was taken over, for example while it was paused in a
 * debugger. Its late writes may have cleared bits that another thread set in the same words. It
 * cannot know which, so it sets every bit of those words.
 */
function fillWords(table: Table, locks: Int32Array, first: number): void {
  const lock = lockOf(table, first << 2);
  const positions = new Int32Array(MAX_HASHES);
  const ticket = acquire(locks, lock);
  for (let key = first; key !== END; key = nextKey[key]) {
    const regionStart = regionOf(table, key << 2) * table.blocksPerRegion * 16;
    writeRegionPositions(table, key << 2, positions);
    for (let i = 0; i < table.hashes; i++) table.words[regionStart + (positions[i] >> 5)] = -1;
  }
  if (!release(locks, lock, ticket)) fillWords(table, locks, first);
}

/** Adds a chain of keys under their lock, and writes their answers. */
function insertChain(
  table: Table,
  sharing: Sharing,
  first: number,
  answers: Uint8Array,
  offset: number,
): void {
  const lock = lockOf(table, first << 2);
  const { locks } = sharing;
  let total = 0;
  const ticket = acquire(locks, lock);
  for (let key = first; key !== END; key = nextKey[key]) {
    const fresh = setBits(table, key << 2);
    answers[offset + key] = fresh === 0 ? 0 : 1;
    total += fresh;
  }
  if (!release(locks, lock, ticket)) fillWords(table, locks, first);
  table.headroom -= total;
  // This call reports the thread's new bits to the other threads.
  if (table.headroom < 0) sharedCellsLeft(table, sharing);
}

const singleAnswers = new Uint8Array(ROUND_KEYS);

export function insertShared(table: Table, sharing: Sharing, slot: number): boolean {
  if (testBits(table, slot)) return false;
  const key = slot >> 2;
  nextKey[key] = END;
  insertChain(table, sharing, key, singleAnswers, 0);
  return singleAnswers[key] === 1;
}

/**
 * Adds a round, taking each lock once. Keys under different locks share no bits, so the answers are
 * the same as if the keys were added in order. If the filter is nearly full it adds nothing and
 * returns false, because the order then decides which key is refused.
 */
export function insertSharedRound(
  table: Table,
  sharing: Sharing,
  count: number,
  answers: Uint8Array,
  offset: number,
): boolean {
  // Require enough room for 64 threads to add such a round at the same time.
  if (
    table.spec.whenFull === "throw" &&
    sharedCellsLeft(table, sharing) < 64 * count * table.hashes
  )
    return false;
  firstKey.fill(END);
  for (let key = count - 1; key >= 0; key--) {
    const lock = lockOf(table, key << 2);
    nextKey[key] = firstKey[lock];
    firstKey[lock] = key;
  }
  // Each round starts at its first key's lock, or threads would queue up behind one another.
  for (let i = 0, start = lockOf(table, 0); i < LOCK_COUNT; i++) {
    const first = firstKey[(start + i) & (LOCK_COUNT - 1)];
    if (first !== END) insertChain(table, sharing, first, answers, offset);
  }
  return true;
}
