// What the counting filter does with hashed keys.

import {
  fullError,
  prefetch,
  refuseInRound,
  refusesNewKeys,
  runCount,
  runsToLookUp,
  type Table,
} from "@maybeset/core/internal";
import { leastCounter, stepCounters } from "./probe-counters.js";

const refuses = (table: Table, slot: number): boolean =>
  refusesNewKeys(table) && leastCounter(table, slot) === 0;

export function addHashed(table: Table, slot: number): boolean {
  if (table.room < 0 && refuses(table, slot)) throw fullError(table);
  return stepCounters(table, slot, 1);
}

export function deleteHashed(table: Table, slot: number): boolean {
  if (leastCounter(table, slot) === 0) return false;
  stepCounters(table, slot, -1);
  return true;
}

export function addRound(table: Table, count: number, answers: Uint8Array, offset: number): void {
  prefetch(table, count, runCount(table));
  for (let i = 0; i < count; i++) {
    if (table.room < 0 && refuses(table, i << 2)) {
      refuseInRound(fullError(table), answers, offset + i);
    }
    answers[offset + i] = stepCounters(table, i << 2, 1) ? 1 : 0;
  }
}

export function hasRound(table: Table, count: number, answers: Uint8Array, offset: number): void {
  prefetch(table, count, runsToLookUp(table, answers, offset));
  for (let i = 0; i < count; i++) answers[offset + i] = leastCounter(table, i << 2) > 0 ? 1 : 0;
}

export function deleteRound(
  table: Table,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prefetch(table, count, runCount(table));
  for (let i = 0; i < count; i++) answers[offset + i] = deleteHashed(table, i << 2) ? 1 : 0;
}
