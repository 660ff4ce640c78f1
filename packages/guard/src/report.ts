// What the guard tells its owner: counts, and events.

import type { Key } from "@maybeset/core";

export interface GuardStats {
  /** Keys asked for. */
  gets: number;
  /** Answered "no row" by the filter alone. */
  blocked: number;
  /** Answered "no row" from the memory of a recent false positive. */
  remembered: number;
  cacheHits: number;
  /** Calls of `load`, for any reason. */
  loads: number;
  /** Loads that the filter let through and that found no row. */
  falsePositives: number;
  /** Gets that went on without the filter, since it was unavailable. */
  unfiltered: number;
  /** Loads refused because the queue was full. */
  overloaded: number;
  /** "Absent" answers that were checked against the database. */
  audits: number;
  /** Rows that an audit found though the filter lacked them. Anything above zero needs a look. */
  missedRows: number;
  /** Rebuilds that this guard completed. */
  rebuilds: number;
  cacheErrors: number;
  /** Whether the filter could vouch for its answers when it was last checked. */
  available: boolean;
}

export type GuardEvent =
  | { type: "available" }
  | { type: "unavailable"; reason: string }
  | { type: "rebuilt"; keys: number; ms: number }
  | { type: "missed-row"; key: Key }
  | { type: "rebuild-failed" | "audit-failed" | "cache-failed"; error: unknown };

function warningFor(event: GuardEvent): string | undefined {
  if (event.type === "rebuild-failed") return `the filter could not be rebuilt: ${event.error}`;
  if (event.type !== "missed-row") return undefined;
  return (
    "the database has a row that the filter lacked. Something writes around the guard, or the " +
    "database accepts spellings of a key that normalizeKey does not unify"
  );
}

export class Report {
  readonly stats: GuardStats = {
    gets: 0,
    blocked: 0,
    remembered: 0,
    cacheHits: 0,
    loads: 0,
    falsePositives: 0,
    unfiltered: 0,
    overloaded: 0,
    audits: 0,
    missedRows: 0,
    rebuilds: 0,
    cacheErrors: 0,
    available: false,
  };
  readonly #onEvent: ((event: GuardEvent) => unknown) | undefined;
  readonly #warned = new Set<string>();

  constructor(onEvent?: (event: GuardEvent) => unknown) {
    this.#onEvent = onEvent;
  }

  /** Never rejects: a faulty listener must not fail a read or stop a rebuild. */
  async emit(event: GuardEvent): Promise<void> {
    try {
      if (this.#onEvent) await this.#onEvent(event);
      else this.#warnOnce(event.type, warningFor(event));
    } catch (error) {
      this.#warnOnce("listener", `onEvent threw: ${error}`);
    }
  }

  #warnOnce(kind: string, warning: string | undefined): void {
    if (warning === undefined || this.#warned.has(kind)) return;
    this.#warned.add(kind);
    process.emitWarning(warning, "MaybesetGuardWarning");
  }
}
