/** A write could not be recorded in the filter. `committed` tells whether its function ran. */
export class GuardWriteError extends Error {
  override readonly name = "GuardWriteError";
  readonly code = "MAYBESET_WRITE_FAILED";
  /** False: the function was never called. True: it resolved, so the write must not be repeated. */
  readonly committed: boolean;
  /** What the function resolved to, if it did. */
  readonly result: unknown;

  constructor(cause: unknown, commit?: { result: unknown }) {
    const outcome = commit
      ? "the write was committed, but its row may be reported missing until the filter is rebuilt"
      : "the write was not started, so nothing was committed";
    super(`${outcome}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    this.committed = commit !== undefined;
    this.result = commit?.result;
  }
}

/** Too many reads that the filter cannot answer are already waiting for the database. */
export class GuardOverloadedError extends Error {
  override readonly name = "GuardOverloadedError";
  readonly code = "MAYBESET_OVERLOADED";

  constructor(maxQueuedLoads: number) {
    super(
      `the filter cannot answer for this id, and ${maxQueuedLoads} such loads are already queued. ` +
        `Try again shortly, or raise maxQueuedLoads or maxConcurrentLoads`,
    );
  }
}

export function sharedFilterError(name: string): Error {
  const message =
    `the filter ${JSON.stringify(name)} is another table's or column's, so it is not used. ` +
    `Two guards cannot share one filter: give each table and lookup column a filter of its own. ` +
    `If no other guard has it, the rows or normalizeKey have changed: call guard.rebuild()`;
  return Object.assign(new Error(message), { code: "MAYBESET_SHARED_FILTER", reason: "shared" });
}
