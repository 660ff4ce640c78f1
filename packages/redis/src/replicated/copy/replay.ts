// The exact way to merge two copies: applying the recent entries of one to the other.

import { ADD, ADD_IF_ABSENT, CLEAR, DELETE, FINISH, NO_ROOM, type Step, stepsOf } from "./entry.js";
import { pickHashes } from "./hashes.js";
import type { LocalCopy } from "./local-copy.js";
import type { TimedEntry } from "./recent-entries.js";
import type { EntryId, EntryStatus } from "./version-vector.js";

/** An entry that one copy lacks, with those of its steps that are to be carried out. */
export interface Replay extends TimedEntry {
  readonly steps: Step[];
}

export interface Source {
  readonly copy: LocalCopy;
  /** Its entries up to this time belong to a filter that was dropped, and are left out. */
  readonly droppedAt: number;
  /**
   * True for a process's own copy. Redis loses the latest entries first, so if the target has the
   * keys of this copy's recent entries, it is taken to have those of the earlier ones.
   */
  readonly isOwn: boolean;
}

const isAdd = ({ operation }: Step): boolean =>
  operation === ADD || operation === ADD_IF_ABSENT || operation === FINISH;

/** The keys that `source` has at a time, and `target` lacks. */
function keysLacking(
  target: LocalCopy,
  source: LocalCopy,
  words: Int32Array,
  time: number,
): Int32Array {
  const inTarget = target.has(words, time);
  const isLacking = source.has(words, time).map((answer, i) => (answer > inTarget[i] ? 1 : 0));
  return pickHashes(words, isLacking, 1);
}

/** For an entry that the target may have applied: adds of just those keys that it does not show. */
function addsLacking(target: LocalCopy, source: LocalCopy, adds: Step[], time: number): Step[] {
  // An add to a windowed filter was also lost if its key is due to leave too soon.
  const dueAt = Math.max(target.time, source.time, time + (source.filter.windowMs ?? 0));
  return adds
    .map(({ words }) => ({ operation: ADD, words: keysLacking(target, source, words, dueAt) }))
    .filter(({ words }) => words.length > 0);
}

/** For an entry that the target has not applied. Claims are merged apart from the keys. */
function changesOf(target: LocalCopy, { entry, time }: TimedEntry): Step[] {
  return stepsOf(entry).filter((step) => {
    // Out of its turn, a clear would take keys that were added after it.
    if (step.operation === CLEAR) return time >= target.time;
    return isAdd(step) || step.operation === DELETE;
  });
}

/** What `target` lacks of the source. Undefined if that goes back beyond the recent entries. */
export function planReplay(target: LocalCopy, source: Source): Replay[] | undefined {
  const { copy, droppedAt, isOwn } = source;
  const sharedUntil = target.version.sharedUntil(copy.version);
  const statusOf = (id: EntryId): EntryStatus =>
    id[2] <= droppedAt ? "applied" : target.version.statusOf(id, sharedUntil);

  const earlier = copy.recent.before.map(statusOf);
  const isEarlierUnknown = earlier.includes("unknown");
  if (earlier.includes("missing") || (isEarlierUnknown && !isOwn)) return undefined;

  const plan: Replay[] = [];
  // If even the oldest add that is kept was lost, older ones may have been lost too.
  let isOldestDecisive = isEarlierUnknown && copy.recent.isTruncated;
  for (const timed of copy.recent.all()) {
    const { entry, time } = timed;
    const status = statusOf([entry.writer, entry.serial, time]);
    if (status === "missing") plan.push({ ...timed, steps: changesOf(target, timed) });
    if (status !== "unknown") continue;
    const adds = stepsOf(entry).filter(isAdd);
    const steps = addsLacking(target, copy, adds, time);
    if (steps.length > 0 && isOldestDecisive) return undefined;
    if (steps.length > 0) plan.push({ ...timed, steps });
    if (adds.length > 0) isOldestDecisive = false;
  }
  return plan;
}

/** Carries out a plan. False if `target` has no room for a key that `source` has. */
export function replay(target: LocalCopy, source: LocalCopy, plan: Replay[]): boolean {
  const refused: Int32Array[] = [];
  for (const { entry, time, steps } of plan) {
    target.advanceTo(time);
    for (const step of steps) {
      const { answers, refusal } = target.run(step, entry);
      if (refusal) refused.push(pickHashes(step.words, answers, NO_ROOM));
    }
    target.recent.push(entry, time);
  }
  const now = Math.max(target.time, source.time);
  return refused.every((words) => keysLacking(target, source, words, now).length === 0);
}
