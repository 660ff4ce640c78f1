import type { GuardPort } from "@maybeset/core/guard";
import type { GuardSettings } from "./options.js";
import type { Report } from "./report.js";

/** Everything that the parts of one guard share. */
export interface Context {
  readonly settings: GuardSettings;
  readonly port: GuardPort;
  readonly report: Report;
  /** `commitWithinMs`, with a margin. */
  readonly lateCommitMs: number;
  /** Aborts when the guard is closed. */
  readonly closed: AbortSignal;
}
