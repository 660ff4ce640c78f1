// From the filter that `create` made to the first copy of a replicated filter.

import type { Chunks, Filter } from "@maybeset/core";
import { createHasher, hasherOf, type Kind, loadChunks, saveChunks } from "@maybeset/core/internal";
import { loadKind } from "@maybeset/variants";
import { processId, writerId } from "./entry.js";
import { LocalCopy } from "./local-copy.js";
import type { EntryId } from "./version-vector.js";

/** The bytes of an empty filter, with the one-way hash in the place of its own. */
async function withOneWayHash(kind: Kind, empty: Filter): Promise<Chunks> {
  const { header, sections } = await loadChunks(kind, empty.toChunks(), {});
  return saveChunks({ ...header, kind, hasher: createHasher(header, true), sections });
}

/** It is made from the filter's bytes, to put it on Redis's clock and out of the caller's reach. */
export async function newCopy(filter: Filter, time: number, created: number): Promise<LocalCopy> {
  const kind = await loadKind(filter.variant);
  const hasher = hasherOf(filter);
  const isEmpty = filter.estimatedKeyCount() === 0;
  // The log holds whole hashes, and the default hash would give short keys away. A filter that has
  // keys already cannot change its hash, and one with a secret does not need to.
  const needsOneWay = isEmpty && hasher.secretCheck === undefined;
  const chunks = needsOneWay ? await withOneWayHash(kind, filter) : filter.toChunks();
  // Keys that it starts with count as an entry which no log has, so that no copy takes it for empty.
  const writers: EntryId[] = isEmpty ? [] : [[writerId(processId(), 0), 1, time]];
  return LocalCopy.load(kind, chunks, { time, writers, horizon: 0, claims: [], created }, hasher);
}
