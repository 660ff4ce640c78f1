// What the page says after each action.

import type { ReactNode } from "react";
import { countOf, formatRate } from "../figures.js";
import { appearanceOf, KeyText } from "../parts/key-text.js";
import { DRAWN, type Filters, FLOOD_KEYS, liveKeys, MOST_KEYS, SIZING } from "./filters.js";
import type { FalsePositive, Loss } from "./lessons.js";

function about(key: string, rest: string): ReactNode {
  return (
    <>
      <KeyText>{key}</KeyText> {rest}
    </>
  );
}

export function checkNote(filters: Filters, key: string): ReactNode {
  if (key === "") return "Type any key to see its positions light up.";
  const count = filters.counts.get(key);
  if (count) {
    const examples = liveKeys(filters).filter((live) => !filters.own.has(live));
    const origin = filters.own.has(key)
      ? "was added by you"
      : `was added by the page, which has ${countOf(examples.length, "example key")} in the set`;
    return about(
      key,
      `${origin}, so every position that it lights is set. Change a letter, and see what happens.`,
    );
  }
  if (count === 0) return deleteNote(filters, key);
  const twin = liveKeys(filters).find((live) => appearanceOf(live) === appearanceOf(key));
  if (twin !== undefined) {
    return (
      <>
        {about(key, "was never added. It looks like")} <KeyText>{twin}</KeyText>, but is made of
        other characters, so to a filter it is another key.
      </>
    );
  }
  const fooled = filters.standard.has(key) || filters.scalable.has(key);
  return about(
    key,
    fooled
      ? "was never added, yet a filter finds all its positions set by other keys: a false positive."
      : "was never added, and each filter is certain of it: a single 0 among its positions is proof.",
  );
}

export function checkedNote(filters: Filters, key: string): ReactNode {
  const yeses = DRAWN.filter((variant) => filters[variant].has(key)).length;
  const tally = ["all three say no", "one says yes", "two say yes", "all three say yes"][yeses];
  return (
    <>
      <b>Checked: {tally}.</b> {checkNote(filters, key)}
    </>
  );
}

export function addNote(before: Filters, key: string): ReactNode {
  return about(
    key,
    before.counts.get(key)
      ? "was added again. Its bits were set already, so only the counting filter keeps track."
      : "was added. Its positions are now set, and that is all that the filters keep of it.",
  );
}

export function deleteNote(after: Filters, key: string): ReactNode {
  const left = after.counts.get(key);
  if (left) {
    const deletes = after.deletes.get(key) ?? 0;
    return about(
      key,
      `was added ${left + deletes} times and deleted ${deletes === 1 ? "once" : `${deletes} times`}, so it is still there.`,
    );
  }
  return about(
    key,
    after.counting.has(key)
      ? "had its counters lowered, but other keys keep them all above 0, so the counting filter still says yes: a false positive. The other two have no way to forget it."
      : "was deleted from the counting filter. The other two have no way to forget it, and still say yes.",
  );
}

export function notDeletedNote(filters: Filters, key: string): ReactNode {
  return about(
    key,
    filters.counting.has(key)
      ? "only looks present, so it was left alone. Lowering its counters could lose the keys that raised them."
      : "is not in the counting filter, so there is nothing to delete.",
  );
}

/** A lesson's own note, after a word on the example keys that it needed. */
export function lessonNote(examples: number, note: ReactNode): ReactNode {
  return (
    <>
      {examples > 0 &&
        `There were too few keys to show this, so the page added ${countOf(examples, "example key")}. `}
      {note}
    </>
  );
}

export function falsePositiveNote(found: FalsePositive): ReactNode {
  return about(
    found.key,
    `was never added, but other keys happen to have set all its bits. It took ${countOf(found.tries, "guess", "guesses")} to find.`,
  );
}

export function lossNote(loss: Loss): ReactNode {
  const victim = <KeyText>{loss.victim}</KeyText>;
  return (
    <>
      Suppose we delete <KeyText>{loss.cleared}</KeyText> by clearing its bits (✕). It shares bit{" "}
      {loss.shared} with {victim}, so the standard filter loses {victim} too. The counting filter
      only counts down, and keeps it. This is a trial on a copy: your next step undoes it.
    </>
  );
}

export function floodNote(filters: Filters, added: number): ReactNode {
  const { standard, scalable, counts } = filters;
  const live = liveKeys(filters).length;
  return (
    <>
      {added < FLOOD_KEYS &&
        `Only ${added} of the ${FLOOD_KEYS} fit, since this drawing holds ${MOST_KEYS} keys at most. `}
      <b>{countOf(live, "key")}</b>
      {counts.size > live && `, besides ${counts.size - live} deleted,`} in filters made for{" "}
      {SIZING.capacity}. The standard filter now says yes to{" "}
      <b>{formatRate(standard.estimatedErrorRate())}</b> of keys that were never added, and the
      counting filter clogs with it. The scalable one has grown to{" "}
      {countOf(scalable.layerCount, "layer")} and stays at{" "}
      <b>{formatRate(scalable.estimatedErrorRate())}</b>.
    </>
  );
}

export function linesNote(count: number): string {
  return `That paste has ${countOf(count, "line")}, and this box takes one key at a time. Compare and Size take lists.`;
}

export const NO_KEY_NOTE = "Type a key first.";
export const EMPTY_NOTE =
  "The filters are empty: every cell is 0. Type a key and add it, or press Undo.";
export const UNDONE_NOTE = "The keys are back.";
export const FULL_NOTE = `This drawing holds ${MOST_KEYS} keys at most, deleted ones included. Empty the filters, or take more keys to Compare.`;
