const EXPLANATIONS = {
  missing:
    "it was never built, or Redis has lost it. Call rebuild(), or createEmpty() if it has no keys " +
    "yet. A RedisBloom key (BF.ADD) of the same name is not the same thing, and is never read",
  guarded:
    "a guard has built it from digests of its ids, so only a guard can read it or add to it. " +
    "Use the guard's get and write",
  building: "it is still being built",
  evicted: "Redis has lost one of its regions. Call rebuild() or acceptDataLoss()",
  damaged: "one of its keys was overwritten. Call rebuild() or acceptDataLoss()",
  "rolled-back":
    "Redis restarted, failed over or moved a slot, so recent adds may be gone. " +
    "Call rebuild() or acceptDataLoss()",
  incomplete: "it may lack keys that the database has, until it is rebuilt",
  interrupted: "it was dropped, lost or taken over in the middle of this call. Try again",
  replica:
    "the client is connected to a replica, whose answers may be stale. Connect it to the primary. " +
    "If a failover has moved the primary behind the same address, make the client reconnect: " +
    "disconnect(true) in ioredis, or destroy() and then connect() in redis",
  resent: "the connection broke during an add, whose keys may or may not have been new",
  timeout: "Redis did not answer within timeoutMs",
  unreachable: "Redis cannot be reached",
  refused: "Redis refused the command",
  unsupported:
    "this server cannot run the filter's scripts. RedisBloomFilter needs Redis 7 or later, or " +
    "Valkey, with INFO replication allowed in a script",
  "newer-version": "it was stored by a newer release of @maybeset/redis. Upgrade this one",
  mending: "running processes are putting back what Redis has lost. Try again",
  dropped: "it was dropped. Open it again to start a new one",
  closed: "it was closed in this process. Open it again",
  replaced:
    "Redis lost it, and a filter of other options or another hash took its name. " +
    "Open it again to use that one",
  diverged:
    "Redis lost keys that only this process has, and has since taken too many others for the " +
    "two to be merged. Open it again to go on without those keys",
};

export type UnavailableReason = keyof typeof EXPLANATIONS;

const TRANSIENT_REASONS: readonly UnavailableReason[] = [
  "timeout",
  "unreachable",
  "replica",
  "building",
  "interrupted",
  "resent",
  "mending",
];

/**
 * Refusals that end by themselves: Redis is out of memory, is running a long script, has too few
 * replicas, or cannot save. Redis 6 puts other words before these when they come from a script.
 */
const TRANSIENT_REFUSAL = /\b(OOM|BUSY|NOREPLICAS|MISCONF) /;

/** The filter cannot vouch for an answer. Treat the key as "maybe present". */
export class FilterUnavailableError extends Error {
  override readonly name = "FilterUnavailableError";
  readonly code = "MAYBESET_UNAVAILABLE";
  readonly reason: UnavailableReason;
  /** True if the same call may succeed in a moment, with nothing done about the cause. */
  readonly isTransient: boolean;

  constructor(
    filter: string,
    reason: UnavailableReason,
    cause?: unknown,
    explanation = EXPLANATIONS[reason],
  ) {
    const detail = cause instanceof Error ? ` (${cause.message})` : "";
    super(
      `the filter ${JSON.stringify(filter)} is unavailable (${reason}): ${explanation}${detail}`,
      cause === undefined ? undefined : { cause },
    );
    this.reason = reason;
    this.isTransient =
      reason === "refused" ? TRANSIENT_REFUSAL.test(detail) : TRANSIENT_REASONS.includes(reason);
  }
}

export function reasonOf(error: unknown): UnavailableReason | undefined {
  return error instanceof FilterUnavailableError ? error.reason : undefined;
}

export function isTransient(error: unknown): boolean {
  return error instanceof FilterUnavailableError && error.isTransient;
}

/** An upload would have replaced a filter, and was not told to. */
export class FilterExistsError extends Error {
  override readonly name = "FilterExistsError";
  readonly code = "MAYBESET_EXISTS";

  constructor(filter: string) {
    super(
      `the filter ${JSON.stringify(filter)} already exists. To replace it, pass { replace: true }`,
    );
  }
}
