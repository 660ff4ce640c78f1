// What the standard filter does with a key, and with a round of hashed keys.

import type { Key } from "@maybeset/core";
import {
  cellsLeft,
  fullError,
  hashKey,
  prefetch,
  refuseInRound,
  runCount,
  runsToLookUp,
  setBits,
  testBits,
} from "@maybeset/core/internal";
import { type BitTable, sharedCellsLeft } from "./shared.js";
import { insertShared, insertSharedRound } from "./shared-adds.js";

// V8 compiles a constant in, but looks up and checks an import at every call.
const hash = hashKey;
const set = setBits;
const test = testBits;

export const isFull = (table: BitTable): boolean =>
  (table.aside ? sharedCellsLeft(table, table.aside) : cellsLeft(table)) < 0;

/** Only worth asking once `table.room` is negative. */
const refuses = (table: BitTable, slot: number): boolean =>
  isFull(table) && table.spec.whenFull === "throw" && !test(table, slot);

const insert = (table: BitTable, slot: number): boolean => {
  if (table.aside !== undefined) return insertShared(table, table.aside, slot);
  const fresh = set(table, slot);
  table.room -= fresh;
  return fresh !== 0;
};

export function addKey(table: BitTable, key: Key): boolean {
  hash(key, table.hasher, 0);
  if (table.room < 0 && refuses(table, 0)) throw fullError(table);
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
  if (table.aside && insertSharedRound(table, table.aside, count, answers, offset)) return;
  for (let i = 0; i < count; i++) {
    if (table.room < 0 && refuses(table, i << 2)) {
      refuseInRound(fullError(table), answers, offset + i);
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
  prefetch(table, count, runsToLookUp(table, answers, offset));
  for (let i = 0; i < count; i++) answers[offset + i] = test(table, i << 2) ? 1 : 0;
}
