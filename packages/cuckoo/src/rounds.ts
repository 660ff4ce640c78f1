// What the cuckoo filter does with a round of hashed keys.

import { FilterFullError, type Round, throwWithAnswers } from "@maybeset/core/internal";
import type { Counts } from "./counts.js";
import * as counting from "./counts.js";
import { prefetch, prepareRound } from "./table/prefetch.js";

const { addFingerprintIfAbsent, addRepeats, deleteFingerprint, hasFingerprint } = counting;

/**
 * Rethrows an error from the key at `index` of a batch. A `FilterFullError` gets the earlier
 * answers.
 */
export function rethrowFromRound(error: unknown, answers: Uint8Array, index: number): never {
  if (error instanceof FilterFullError) throwWithAnswers(error, answers, index);
  throw error;
}

/**
 * Adds each key of a round. If `repeats` is true, a key that is already present is counted again.
 */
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
      const isNew = addFingerprintIfAbsent(counts, i << 3);
      if (repeats && !isNew) addRepeats(counts, i << 3, 1);
      answers[offset + i] = isNew ? 1 : 0;
    }
  } catch (error) {
    rethrowFromRound(error, answers, offset + i);
  }
}

export const addRound: Round<Counts> = (counts, count, answers, offset) => {
  const { keys, repeats } = counts;
  prepareRound(keys, count);
  // Only a repeated key touches the table of repeats, so prefetch it only if many keys have
  // repeated.
  if (repeats && 8 * repeats.count > keys.count) prefetch(repeats, count);
  addEach(counts, count, answers, offset, true);
};

export const addIfAbsentRound: Round<Counts> = (counts, count, answers, offset) => {
  prepareRound(counts.keys, count);
  addEach(counts, count, answers, offset, false);
};

export function hasRound(counts: Counts, count: number, answers: Uint8Array, offset: number): void {
  prepareRound(counts.keys, count);
  for (let i = 0; i < count; i++) answers[offset + i] = hasFingerprint(counts, i << 3) ? 1 : 0;
}

export function deleteRound(
  counts: Counts,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  prepareRound(counts.keys, count);
  if (counts.repeats) prefetch(counts.repeats, count);
  for (let i = 0; i < count; i++) answers[offset + i] = deleteFingerprint(counts, i << 3) ? 1 : 0;
}
