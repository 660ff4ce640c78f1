import type { Connection } from "../client/connection.js";
import { FilterUnavailableError } from "../client/errors.js";

/** For the reasons that this filter shares with `RedisBloomFilter`, but whose cure differs. */
const EXPLANATIONS = {
  missing: "there is none by that name. Pass { create } to make it",
  evicted:
    "Redis has lost a part of it, and no running process has a copy. " +
    "Restore Redis from a backup, or call ReplicatedFilter.drop() to start again",
  damaged:
    "its snapshot is damaged. " +
    "Restore Redis from a backup, or call ReplicatedFilter.drop() to start again",
};

export function cannotOpen(
  { name }: Connection,
  reason: keyof typeof EXPLANATIONS,
  cause?: unknown,
): FilterUnavailableError {
  return new FilterUnavailableError(name, reason, cause, EXPLANATIONS[reason]);
}

/** What `onDataLoss` is called with. */
export function dataLossError({ name }: Connection): Error {
  const message =
    `the filter ${JSON.stringify(name)} may have lost keys: after Redis lost data, two versions of ` +
    "it could not be merged, and only one was kept. Add the keys again from their source";
  return Object.assign(new Error(message), { code: "MAYBESET_DATA_LOSS" });
}
