import type { Connection } from "../client/connection.js";
import { FilterUnavailableError, type UnavailableReason } from "../client/errors.js";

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

export function reasonOf(error: unknown): UnavailableReason | undefined {
  return error instanceof FilterUnavailableError ? error.reason : undefined;
}

/** True if the same command may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  const reason = reasonOf(error);
  return reason === "timeout" || reason === "unreachable" || reason === "replica";
}
