// What the counting filter does with hashed keys.

import type { Key } from "@maybeset/core";
import {
  cellsLeft,
  fullError,
  hashKey,
  prefetch,
  type Round,
  runCount,
  runsToPrefetch,
  throwWithAnswers,
} from "@maybeset/core/internal";
import { type CounterTable, leastCounter, stepCounters } from "./probe-counters.js";

/**
 * Hot code calls this only when `table.headroom` is negative, since the filter cannot be full
 * before that.
 */
const refuses = (table: CounterTable, slot: number): boolean =>
  cellsLeft(table) < 0 && table.spec.whenFull === "throw" && leastCounter(table, slot) === 0;

function addHashed(table: CounterTable, slot: number): boolean {
  if (table.headroom < 0 && refuses(table, slot)) throw fullError(table);
  return stepCounters(table, slot, 1);
}

export function addKey(table: CounterTable, key: Key): boolean {
  hashKey(key, table.hasher, 0);
  return addHashed(table, 0);
}

export function addIfAbsentHashed(table: CounterTable, slot: number): boolean {
  return leastCounter(table, slot) === 0 && addHashed(table, slot);
}

export function deleteHashed(table: CounterTable, slot: number): boolean {
  if (leastCounter(table, slot) === 0) return false;
  stepCounters(table, slot, -1);
  return true;
}

function addKeys(
  table: CounterTable,
  count: number,
  answers: Uint8Array,
  offset: number,
  ifAbsent: boolean,
): void {
  prefetch(table, count, runCount(table));
  for (let i = 0; i < count; i++) {
    if (table.headroom < 0 && refuses(table, i << 2)) {
      throwWithAnswers(fullError(table), answers, offset + i);
    }
    const skips = ifAbsent && leastCounter(table, i << 2) > 0;
    answers[offset + i] = !skips && stepCounters(table, i << 2, 1) ? 1 : 0;
  }
}

export const addRound: Round<CounterTable> = (table, count, answers, offset) =>
  addKeys(table, count, answers, offset, false);

export const addIfAbsentRound: Round<CounterTable> = (table, count, answers, offset) =>
  addKeys(table, count, answers, offset, true);

export function hasRound(
  table: CounterTable,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prefetch(table, count, runsToPrefetch(table, answers, offset));
  for (let i = 0; i < count; i++) answers[offset + i] = leastCounter(table, i << 2) > 0 ? 1 : 0;
}

export function deleteRound(
  table: CounterTable,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prefetch(table, count, runCount(table));
  for (let i = 0; i < count; i++) answers[offset + i] = deleteHashed(table, i << 2) ? 1 : 0;
}
