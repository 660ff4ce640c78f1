// The guard's statistics, events and process warnings.

import type { Key } from "@maybeset/core";
import type { FilterFigures } from "@maybeset/core/guard";

export class GuardStats {
  /** Keys asked for. */
  gets = 0;
  /** Answered "no row" by the filter alone. */
  blocked = 0;
  /** Answered "no row" from the memory of a recent false positive. */
  remembered = 0;
  cacheHits = 0;
  /** Calls of `load`, for any reason. */
  loads = 0;
  /** Loads that the filter let through and that found no row. */
  falsePositives = 0;
  /** Gets that went on without the filter, since it was unavailable. */
  unfiltered = 0;
  /** Loads refused because the queue was full. */
  overloaded = 0;
  /** "Absent" answers that were checked against the database. */
  audits = 0;
  /** Rows that an audit found though the filter lacked them. Anything above zero needs a look. */
  missedRows = 0;
  /** Rebuilds that this guard completed. */
  rebuilds = 0;
  cacheErrors = 0;
  /** Calls of `write`, `insert` and `bypass` that rejected, for any reason. */
  failedWrites = 0;
  /** Inserts among them that may have committed all the same. Each stops the blocking for a while. */
  doubtfulInserts = 0;
  /** Whether the filter could be trusted when it was last checked. */
  available = false;
  /** The keys in the filter as a share of its capacity, at the last check that found it sound. */
  fill = 0;
  /** How long ago the scan that filled that filter began. */
  ageMs = 0;
}

export type GuardEvent =
  | { type: "available" }
  | { type: "unavailable"; reason: string; error?: unknown }
  | { type: "rebuilt"; keys: number; ms: number }
  | { type: "missed-row"; key: Key }
  | {
      type:
        | "rebuild-failed"
        | "audit-failed"
        | "cache-failed"
        | "doubtful-insert"
        | "unrecorded-write";
      error: unknown;
    };

/** An outage that lasts this long is more than a failover or a usual rebuild. */
const LASTING_MS = 10_000;

function warningFor(event: GuardEvent): string | undefined {
  if (event.type === "rebuild-failed") return `the filter could not be rebuilt: ${event.error}`;
  if (event.type === "unrecorded-write")
    return `a write went ahead without the filter: ${event.error}`;
  if (event.type === "doubtful-insert") {
    return (
      `an insert threw an error that may hide a commit, so no server blocks until the filter is ` +
      `rebuilt. If it means that nothing was written, say so with isRefusal: ${event.error}`
    );
  }
  if (event.type !== "missed-row") return undefined;
  return (
    "the database has a row that the filter lacked. Something writes around the guard without " +
    "bypass(), or the database accepts spellings of a key that need a normalizeKey"
  );
}

export class Report {
  readonly stats: GuardStats = new GuardStats();
  readonly #onEvent: ((event: GuardEvent) => unknown) | undefined;
  readonly #warned = new Set<string>();
  #builtAt: number | undefined;
  #outage: { reason: string; error: unknown; timer: NodeJS.Timeout } | undefined;

  constructor(onEvent?: (event: GuardEvent) => unknown) {
    this.#onEvent = onEvent;
  }

  snapshot(): GuardStats {
    const now = performance.now();
    return { ...this.stats, ageMs: Math.round(now - (this.#builtAt ?? now)) };
  }

  figures(figures: FilterFigures | undefined): void {
    if (!figures) return;
    this.stats.fill = figures.fill;
    this.#builtAt = performance.now() - figures.ageMs;
  }

  available(): void {
    if (this.stats.available) return;
    this.stats.available = true;
    clearTimeout(this.#outage?.timer);
    this.#outage = undefined;
    this.#warned.delete("unavailable");
    this.emit({ type: "available" });
  }

  /** Called at every check. Warns once an outage has lasted, or at once if it `willLast`. */
  unavailable(reason: string, error?: unknown, willLast = false): void {
    const before = this.#outage;
    const timer = before?.timer ?? setTimeout(() => this.#warnOfOutage(), LASTING_MS).unref();
    this.stats.available = false;
    this.#outage = { reason, error, timer };
    if (reason !== before?.reason)
      this.emit({ type: "unavailable", reason, ...(error ? { error } : {}) });
    if (willLast) this.#warnOfOutage();
  }

  close(): void {
    clearTimeout(this.#outage?.timer);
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

  #warnOfOutage(): void {
    if (this.#onEvent || !this.#outage) return;
    const { reason, error } = this.#outage;
    const cause = error instanceof Error ? error.message : `the filter is unavailable (${reason})`;
    this.#warnOnce("unavailable", `reads are going to the database unfiltered: ${cause}`);
  }

  #warnOnce(kind: string, warning: string | undefined): void {
    if (warning === undefined || this.#warned.has(kind)) return;
    this.#warned.add(kind);
    process.emitWarning(warning, "MaybesetGuardWarning");
  }
}
