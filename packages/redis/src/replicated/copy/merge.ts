// Merging a process's copy with a stored filter that has gone another way.

import { hasherDifference } from "@maybeset/core/internal";
import { Claims, type SavedClaims } from "./claims.js";
import type { LocalCopy } from "./local-copy.js";
import { RecentEntries } from "./recent-entries.js";
import { planReplay, replay, type Source } from "./replay.js";

/** Only such copies can take each other's entries. */
export const hashAlike = (a: LocalCopy, b: LocalCopy): boolean =>
  a.kind.id === b.kind.id && hasherDifference(a.hasher, b.hasher) === undefined;

/** True for a filter that was dropped, and that Redis or a copy which had not heard has brought back. */
export const wasDropped = (copy: LocalCopy, droppedAt: number): boolean =>
  copy.createdAt <= droppedAt;

/** The two ways round in which one copy can take the entries of the other, the better one first. */
function directions(own: LocalCopy, stored: LocalCopy, droppedAt: number): [LocalCopy, Source][] {
  const sourceOf = (copy: LocalCopy, target: LocalCopy): Source => {
    const isLeftOut = wasDropped(copy, droppedAt) && !wasDropped(target, droppedAt);
    return { copy, droppedAt: isLeftOut ? droppedAt : 0, isOwn: copy === own };
  };
  // What Redis lost came before what it has had since, so that order keeps the entries in turn.
  const both: [LocalCopy, Source][] = [
    [own, sourceOf(stored, own)],
    [stored, sourceOf(own, stored)],
  ];
  return both[1][1].droppedAt > 0 ? both.reverse() : both;
}

/** True if the process can go on with the stored filter as it is. */
export function lacksNothing(stored: LocalCopy, own: LocalCopy): boolean {
  const source = { copy: own, droppedAt: 0, isOwn: true };
  return hashAlike(stored, own) && planReplay(stored, source)?.length === 0;
}

/** A copy's claims, less those of any process whose later entries only the other has seen. */
function currentClaims(copy: LocalCopy, other: LocalCopy): SavedClaims {
  const aheadHere = copy.version.processesAhead(other.version);
  const aheadThere = other.version.processesAhead(copy.version);
  return copy.claims
    .save()
    .filter(([process]) => aheadHere.has(process) || !aheadThere.has(process));
}

/** Undefined if neither can take the other's entries. Then neither has been changed. */
async function mergeByReplay(
  own: LocalCopy,
  stored: LocalCopy,
  droppedAt: number,
): Promise<LocalCopy | undefined> {
  for (const [target, source] of directions(own, stored, droppedAt)) {
    const plan = planReplay(target, source);
    if (!plan) continue;
    const merged = plan.length === 0 ? target : await target.clone();
    if (replay(merged, source.copy, plan)) return merged;
  }
  return undefined;
}

/** Keys that both have then count twice, and keys that only one has deleted come back. */
function mergeByUnion(own: LocalCopy, stored: LocalCopy): LocalCopy | undefined {
  if (!own.kind.can.merge) return undefined;
  try {
    own.filter = own.filter.union(stored.filter);
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === "MAYBESET_FULL" || code === "MAYBESET_MISMATCH") return undefined;
    throw error;
  }
  own.recent = new RecentEntries(own.version.union(stored.version));
  return own;
}

/**
 * A copy with the keys and claims of both, which may be one of the two. Undefined if there is no
 * way to merge them, and then neither has been changed. `droppedAt` is the last known drop.
 */
export async function merge(
  own: LocalCopy,
  stored: LocalCopy,
  droppedAt: number,
): Promise<LocalCopy | undefined> {
  if (!hashAlike(own, stored)) return undefined;
  const merged = (await mergeByReplay(own, stored, droppedAt)) ?? mergeByUnion(own, stored);
  if (!merged) return undefined;
  merged.claims = new Claims([...currentClaims(stored, own), ...currentClaims(own, stored)]);
  merged.version = own.version.union(stored.version);
  merged.createdAt = Math.min(own.createdAt, stored.createdAt);
  merged.advanceTo(Math.max(own.time, stored.time));
  return merged;
}
