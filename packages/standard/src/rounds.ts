// What the standard filter does with a key, and with a round of hashed keys.

import type { Key } from "@maybeset/core";
import {
  cellsLeft,
  fullError,
  hashKey,
  prefetch,
  runCount,
  runsToPrefetch,
  setBits,
  testBits,
  throwWithAnswers,
} from "@maybeset/core/internal";
import { type BitTable, sharedCellsLeft } from "./shared.js";
import { insertShared, insertSharedRound } from "./shared-adds.js";

// V8 inlines a constant, but looks up and checks an import at every call.
const hash = hashKey;
const set = setBits;
const test = testBits;

export const isFull = (table: BitTable): boolean =>
  (table.extra ? sharedCellsLeft(table, table.extra) : cellsLeft(table)) < 0;

/**
 * Hot code calls this only when `table.headroom` is negative, since the filter cannot be full
 * before that.
 */
const refuses = (table: BitTable, slot: number): boolean =>
  isFull(table) && table.spec.whenFull === "throw" && !test(table, slot);

const insert = (table: BitTable, slot: number): boolean => {
  if (table.extra !== undefined) return insertShared(table, table.extra, slot);
  const fresh = set(table, slot);
  table.headroom -= fresh;
  return fresh !== 0;
};

export function addKey(table: BitTable, key: Key): boolean {
  hash(key, table.hasher, 0);
  if (table.headroom < 0 && refuses(table, 0)) throw fullError(table);
  return insert(table, 0);
}

export function hasKey(table: BitTable, key: Key): boolean {
  hash(key, table.hasher, 0);
  return test(table, 0);
}

export function addRound(
  table: BitTable,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prefetch(table, count, runCount(table));
  if (table.extra && insertSharedRound(table, table.extra, count, answers, offset)) return;
  for (let i = 0; i < count; i++) {
    if (table.headroom < 0 && refuses(table, i << 2)) {
      throwWithAnswers(fullError(table), answers, offset + i);
    }
    answers[offset + i] = insert(table, i << 2) ? 1 : 0;
  }
}

export function hasRound(
  table: BitTable,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prefetch(table, count, runsToPrefetch(table, answers, offset));
  for (let i = 0; i < count; i++) answers[offset + i] = test(table, i << 2) ? 1 : 0;
}
