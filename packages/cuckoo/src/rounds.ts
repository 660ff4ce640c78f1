// What the cuckoo filter does with a round of hashed keys. Each loop is written out, so that V8 sees
// one function called in it and compiles that in.

import { FilterFullError, refuseInRound } from "@maybeset/core/internal";
import type { Counts } from "./counts.js";
import * as counting from "./counts.js";
import { prepareRound } from "./table/prefetch.js";

const { addPrint, addPrintIfAbsent, deletePrint, hasPrint } = counting;

/** Passes on an error from the key at `index` of a batch, with the earlier answers if it is a refusal. */
export function failInRound(error: unknown, answers: Uint8Array, index: number): never {
  if (error instanceof FilterFullError) refuseInRound(error, answers, index);
  throw error;
}

export function addRound(counts: Counts, count: number, answers: Uint8Array, offset: number): void {
  prepareRound(counts.keys, count);
  let i = 0;
  try {
    for (; i < count; i++) answers[offset + i] = addPrint(counts, i << 3) ? 1 : 0;
  } catch (error) {
    failInRound(error, answers, offset + i);
  }
}

export function addIfAbsentRound(
  counts: Counts,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prepareRound(counts.keys, count);
  let i = 0;
  try {
    for (; i < count; i++) answers[offset + i] = addPrintIfAbsent(counts, i << 3) ? 1 : 0;
  } catch (error) {
    failInRound(error, answers, offset + i);
  }
}

export function hasRound(counts: Counts, count: number, answers: Uint8Array, offset: number): void {
  prepareRound(counts.keys, count);
  for (let i = 0; i < count; i++) answers[offset + i] = hasPrint(counts, i << 3) ? 1 : 0;
}

export function deleteRound(
  counts: Counts,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prepareRound(counts.keys, count);
  for (let i = 0; i < count; i++) answers[offset + i] = deletePrint(counts, i << 3) ? 1 : 0;
}
