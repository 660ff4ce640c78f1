// What the standard filter does with hashed keys.

import {
  fullError,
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

const refuses = (table: Table, slot: number): boolean =>
  refusesNewKeys(table) && !testBits(table, slot);

function insert(table: Table, slot: number): boolean {
  if (table.sharing !== undefined) return insertShared(table, table.sharing.locks, slot);
  const fresh = setBits(table, slot);
  table.room -= fresh;
  return fresh !== 0;
}

export function addHashed(table: Table, slot: number): boolean {
  if (table.room < 0 && refuses(table, slot)) throw fullError(table);
  return insert(table, slot);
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
  for (let i = 0; i < count; i++) answers[offset + i] = testBits(table, i << 2) ? 1 : 0;
}
