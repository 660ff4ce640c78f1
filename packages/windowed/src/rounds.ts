// What the windowed filter does with a round of hashed keys.

import type { Round } from "@maybeset/core/internal";
import { failInRound, prepareRound } from "@maybeset/cuckoo/internal";
import type { Window } from "./window.js";
import * as windowing from "./window.js";

const { addPrint, hasPrint } = windowing;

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
    for (; i < count; i++) answers[offset + i] = addPrint(window, i << 3, renews) ? 1 : 0;
  } catch (error) {
    failInRound(error, answers, offset + i);
  }
}

export const addRound: Round<Window> = (window, count, answers, offset) =>
  addEach(window, count, answers, offset, true);

export const addIfAbsentRound: Round<Window> = (window, count, answers, offset) =>
  addEach(window, count, answers, offset, false);

/** A filter as it will be in a slice, if no more keys are added. */
export interface Outlook {
  readonly window: Window;
  readonly slice: number;
}

export function hasRound(
  outlook: Outlook,
  count: number,
  answers: Uint8Array,
  offset: number,
): void {
  const { window, slice } = outlook;
  prepareRound(window.table, count);
  for (let i = 0; i < count; i++) answers[offset + i] = hasPrint(window, i << 3, slice) ? 1 : 0;
}
