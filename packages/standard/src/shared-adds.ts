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

// A round's keys, chained by the lock that they need.
const firstKey = new Int32Array(LOCK_COUNT);
const nextKey = new Int32Array(ROUND_KEYS);
const END = -1;

const lockOf = (table: Table, slot: number): number => regionOf(table, slot) & (LOCK_COUNT - 1);

/**
 * For a thread whose lock was taken over, in a debugger say. Its late writes may have undone bits
 * that another thread set in the same words. It cannot know which, so it sets all of theirs.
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
  // Asking reports this thread's bits to the others.
  if (table.headroom < 0) sharedCellsLeft(table, sharing);
}

const oneAnswer = new Uint8Array(ROUND_KEYS);

export function insertShared(table: Table, sharing: Sharing, slot: number): boolean {
  if (testBits(table, slot)) return false;
  const key = slot >> 2;
  nextKey[key] = END;
  insertChain(table, sharing, key, oneAnswer, 0);
  return oneAnswer[key] === 1;
}

/**
 * Adds a round with each lock taken once. Keys under different locks share no bit, so the answers
 * are those of adding in order. Returns false, with nothing added, near the point where the filter
 * is full: there the order decides which key is refused.
 */
export function insertSharedRound(
  table: Table,
  sharing: Sharing,
  count: number,
  answers: Uint8Array,
  offset: number,
): boolean {
  // Room for this round on 64 threads at once.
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
