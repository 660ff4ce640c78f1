// What the standard filter does with a key, and with a round of hashed keys.

import type { Key } from "@maybeset/core";
import {
  fullError,
  hashKey,
  prefetch,
  refuseInRound,
  refusesNewKeys,
  runCount,
  runsToLookUp,
  setBits,
  type Table,
  testBits,
} from "@maybeset/core/internal";
import { insertShared, insertSharedRound } from "./shared-adds.js";

// V8 compiles a constant in, but looks up and checks an import at every call.
const hash = hashKey;
const set = setBits;
const test = testBits;

const refuses = (table: Table, slot: number): boolean =>
  refusesNewKeys(table) && !test(table, slot);

const insert = (table: Table, slot: number): boolean => {
  if (table.sharing !== undefined) return insertShared(table, table.sharing.locks, slot);
  const fresh = set(table, slot);
  table.room -= fresh;
  return fresh !== 0;
};

export function addKey(table: Table, key: Key): boolean {
  hash(key, table.seed, 0);
  if (table.room < 0 && refuses(table, 0)) throw fullError(table);
  return insert(table, 0);
}

export function hasKey(table: Table, key: Key): boolean {
  hash(key, table.seed, 0);
  return test(table, 0);
}

export function addRound(table: Table, count: number, answers: Uint8Array, offset: number): void {
  prefetch(table, count, runCount(table));
  if (table.sharing && insertSharedRound(table, table.sharing.locks, count, answers, offset))
    return;
  for (let i = 0; i < count; i++) {
    if (table.room < 0 && refuses(table, i << 2)) {
      refuseInRound(fullError(table), answers, offset + i);
    }
    answers[offset + i] = insert(table, i << 2) ? 1 : 0;
  }
}

export function hasRound(table: Table, count: number, answers: Uint8Array, offset: number): void {
  prefetch(table, count, runsToLookUp(table, answers, offset));
  for (let i = 0; i < count; i++) answers[offset + i] = test(table, i << 2) ? 1 : 0;
}
