// The filter inside a copy, of any variant.

import type { Chunks, Filter, FilterFullError, LoadOptions } from "@maybeset/core";
import type { HashedKeys, Hasher, Kind } from "@maybeset/core/internal";
import { NO_ROOM, type Outcome } from "./entry.js";
import { pickHashes } from "./hashes.js";

/** Its kind says which of the further calls a filter has. */
export interface LocalFilter extends Filter {
  readonly windowMs?: number;
  deleteBatch(batch: HashedKeys): Uint8Array;
  peekBatch(batch: HashedKeys, time: number): Uint8Array;
  union(other: LocalFilter): LocalFilter;
}

/** A secret that `create` kept to itself can be had only from its filter's hasher. */
export type Secret = Hasher | Uint8Array | undefined;

type Adding = "addBatch" | "addIfAbsentBatch";

/** Without a clock, a filter that expires keys takes this process's. */
export function loadFilter(
  kind: Kind,
  chunks: Chunks,
  secret: Secret,
  now?: () => number,
): Promise<LocalFilter> {
  const options = kind.can.expire ? { secret, now } : { secret };
  return kind.Filter.fromChunks(chunks, options as LoadOptions) as Promise<LocalFilter>;
}

/** Every key from the first that the filter refuses is answered NO_ROOM. */
function addUntilRefused(filter: LocalFilter, call: Adding, keys: HashedKeys): Outcome {
  try {
    return { answers: filter[call](keys) };
  } catch (error) {
    const refusal = error as FilterFullError;
    if (refusal.code !== "MAYBESET_FULL") throw error;
    const answers = new Uint8Array(keys.words.length / 4).fill(NO_ROOM);
    answers.set(refusal.answers);
    return { answers, refusal };
  }
}

/** The keys may come from unrelated calls, so those that are present still go in after a refusal. */
export function addKeys(filter: LocalFilter, call: Adding, keys: HashedKeys): Outcome {
  const outcome = addUntilRefused(filter, call, keys);
  if (!outcome.refusal) return outcome;
  const { hasher } = keys;
  const next = outcome.answers.indexOf(NO_ROOM) + 1;
  const rest = keys.words.subarray(4 * next);
  const present = filter.hasBatch({ words: rest, hasher });
  const { answers } = addUntilRefused(filter, call, {
    words: pickHashes(rest, present, 1),
    hasher,
  });
  for (let i = 0, used = 0; i < present.length; i++) {
    if (present[i]) outcome.answers[next + i] = answers[used++];
  }
  return outcome;
}
