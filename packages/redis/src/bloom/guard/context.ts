import { setTimeout as sleep } from "node:timers/promises";
import type { PortOptions } from "@maybeset/core/guard";
import type { FilterContext } from "../stored/context.js";
import type { Digests } from "./digests.js";

/** Everything that the parts of one guard's port share. */
export interface GuardContext extends FilterContext, PortOptions {
  readonly digests: Digests;
  readonly closed: AbortSignal;
}

/** A rebuild waits longer than this before it scans, so writers have restored any lost records by then. */
const REPEAT_MS = 100;

/** Repeats work until the port is closed. Failures are left to the health check to report. */
export async function repeat(
  { closed, settings }: GuardContext,
  work: () => Promise<unknown>,
): Promise<void> {
  while (!closed.aborted) {
    await work().catch(() => {});
    await sleep(Math.min(REPEAT_MS, settings.leaseMs / 4), undefined, { ref: false });
  }
}
