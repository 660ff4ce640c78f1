// What the cuckoo filter does with a round of hashed keys.

import { FilterFullError, type Round, throwWithAnswers } from "@maybeset/core/internal";
import type { Counts } from "./counts.js";
import * as counting from "./counts.js";
import { prefetch, prepareRound } from "./table/prefetch.js";

const { addPrintIfAbsent, addRepeats, deletePrint, hasPrint } = counting;

/** Passes on an error from the key at `index` of a batch, with the earlier answers if it is a refusal. */
export function failInRound(error: unknown, answers: Uint8Array, index: number): never {
  if (error instanceof FilterFullError) throwWithAnswers(error, answers, index);
  throw error;
}

/** If it `repeats`, a key that is present is counted again. */
function addEach(
  counts: Counts,
  count: number,
  answers: Uint8Array,
  offset: number,
  repeats: boolean,
): void {
  let i = 0;
  try {
    for (; i < count; i++) {
      const isNew = addPrintIfAbsent(counts, i << 3);
      if (repeats && !isNew) addRepeats(counts, i << 3, 1);
      answers[offset + i] = isNew ? 1 : 0;
    }
  } catch (error) {
    failInRound(error, answers, offset + i);
  }
}

export const addRound: Round<Counts> = (counts, count, answers, offset) => {
  const { keys, repeats } = counts;
  prepareRound(keys, count);
  // Only a key that comes again needs the repeats, so they are worth reading if many have.
  if (repeats && 8 * repeats.count > keys.count) prefetch(repeats, count);
  addEach(counts, count, answers, offset, true);
};

export const addIfAbsentRound: Round<Counts> = (counts, count, answers, offset) => {
  prepareRound(counts.keys, count);
  addEach(counts, count, answers, offset, false);
};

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
  if (counts.repeats) prefetch(counts.repeats, count);
  for (let i = 0; i < count; i++) answers[offset + i] = deletePrint(counts, i << 3) ? 1 : 0;
}
