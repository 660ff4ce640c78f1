// What the windowed filter does with a round of hashed keys.

import type { Round } from "@maybeset/core/internal";
import { prepareRound, rethrowFromRound } from "@maybeset/cuckoo/internal";
import type { Window } from "./window.js";
import * as windowing from "./window.js";

const { addFingerprint, hasFingerprint } = windowing;

function addEach(
  window: Window,
  count: number,
  answers: Uint8Array,
  offset: number,
  renews: boolean,
): void {
  prepareRound(window.table, count);
  let i = 0;
  try {
    for (; i < count; i++) answers[offset + i] = addFingerprint(window, i << 3, renews) ? 1 : 0;
  } catch (error) {
    rethrowFromRound(error, answers, offset + i);
  }
}

export const addRound: Round<Window> = (window, count, answers, offset) =>
  addEach(window, count, answers, offset, true);

export const addIfAbsentRound: Round<Window> = (window, count, answers, offset) =>
  addEach(window, count, answers, offset, false);

/** A filter, and the slice at which to query it. That is its current slice or a later one. */
export interface WindowAtSlice {
  readonly window: Window;
  readonly slice: number;
}

export function hasRound(
  target: WindowAtSlice,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  const { window, slice } = target;
  prepareRound(window.table, count);
  for (let i = 0; i < count; i++)
    answers[offset + i] = hasFingerprint(window, i << 3, slice) ? 1 : 0;
}
