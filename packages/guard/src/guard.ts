import type { Key } from "@maybeset/core";
import { copyBatch, copyKey, type GuardPort } from "@maybeset/core/guard";
import { describe, isBatch, typeError } from "@maybeset/core/internal";
import { closedError } from "./errors.js";
import { HealthMonitor } from "./health/monitor.js";
import { OwnershipCheck } from "./health/ownership.js";
import { Scanner } from "./health/scanner.js";
import { type RowId, Spelling } from "./keys/spelling.js";
import {
  checkFunction,
  checkGuardOptions,
  type GuardOptions,
  type GuardSettings,
} from "./options.js";
import { Audit } from "./reads/audit.js";
import { Caches } from "./reads/caches.js";
import { FilterLookup } from "./reads/filter-lookup.js";
import { Reader } from "./reads/reader.js";
import { type GuardStats, Report } from "./report.js";
import { Writes } from "./writes/writes.js";

/** How many of `getMany`'s keys are under way at once, so that one call cannot fill the queue. */
const MANY_AT_ONCE = 1000;
/** The filter starts to count a little before the caller does. */
const LATE_MARGIN = 1.1;

/** Stands between an application and its rows. Every write of those rows must go through it. */
export class Guard<Id extends Key, Row> {
  readonly #settings: GuardSettings;
  readonly #port: GuardPort;
  readonly #report: Report;
  readonly #caches: Caches;
  readonly #reader: Reader;
  readonly #monitor: HealthMonitor;
  readonly #lookup: FilterLookup;
  readonly #audit: Audit;
  readonly #spelling: Spelling;
  readonly #writes: Writes;
  readonly #underWay = new Set<Promise<unknown>>();
  #closed = false;

  constructor(options: GuardOptions<Id, Row>) {
    const settings = checkGuardOptions(options);
    const { commitWithinMs, maxFilterWaitMs, maxCopyBytes } = settings;
    const lateCommitMs = Math.ceil(LATE_MARGIN * commitWithinMs);
    const port = settings.filter.guardPort({ lateCommitMs, maxFilterWaitMs, maxCopyBytes });
    const spelling = new Spelling(settings.normalizeKey);
    const scanner = new Scanner(settings.keys, spelling);
    const ownership = new OwnershipCheck(port, scanner, settings.load);
    const report = new Report(settings.onEvent);
    this.#settings = settings;
    this.#port = port;
    this.#report = report;
    this.#caches = new Caches(settings.caches, port.name, report);
    this.#reader = new Reader(settings, port, this.#caches, report);
    this.#spelling = spelling;
    this.#writes = new Writes(settings, port, this.#reader, report);
    this.#lookup = new FilterLookup(port, ownership, () => this.#monitor.alert());
    this.#monitor = new HealthMonitor(
      port,
      scanner,
      ownership,
      () => this.#lookup.isSlow(),
      report,
    );
    this.#audit = new Audit(settings, port, this.#monitor, report);
  }

  /** Resolves once the filter is blocking. Optional: `get` is right before then too. */
  ready(): Promise<void> {
    return this.#monitor.until("ready");
  }

  /** The row, or undefined if there is none. */
  async get(given: Id): Promise<Row | undefined> {
    this.#checkOpen();
    const id = this.#spelling.of(copyKey(given));
    const { stats } = this.#report;
    stats.gets++;
    const near = this.#caches.peek(id.name);
    if (near !== undefined) {
      stats.cacheHits++;
      return near as Row;
    }
    const get = this.#reader.begin();
    const asked = this.#lookup.has(id);
    const passed = typeof asked === "object" ? await asked : asked;
    if (passed === undefined) stats.unfiltered++;
    if (passed !== false) {
      const route = passed === true ? "passed" : (passed ?? "unfiltered");
      return (await this.#reader.find(id, route, get)) as Row;
    }
    if (this.#audit.picks(id.name)) return this.#check(id, get);
    stats.blocked++;
    return undefined;
  }

  /** The answers of `get`, in order. Keys share round trips to the filter. */
  async getMany(ids: readonly Id[]): Promise<(Row | undefined)[]> {
    this.#checkOpen();
    if (!isBatch(ids)) throw typeError(`getMany needs an array of keys, got ${describe(ids)}`);
    const keys = copyBatch("hasBatch", ids) as Id[];
    const rows: (Row | undefined)[] = [];
    const { maxConcurrentLoads, maxQueuedLoads } = this.#settings;
    const size = Math.min(MANY_AT_ONCE, maxConcurrentLoads + maxQueuedLoads);
    for (let from = 0; from < keys.length; from += size) {
      rows.push(...(await Promise.all(keys.slice(from, from + size).map((key) => this.get(key)))));
    }
    return rows;
  }

  /** Runs `commit`, which creates, changes or deletes these rows and resolves to its result. */
  async write<Result>(
    ids: Id | readonly Id[],
    commit: () => Result | PromiseLike<Result>,
  ): Promise<Result> {
    const keys = this.#keysOf(ids);
    checkFunction("write's second argument", commit);
    this.#checkOpen();
    return this.#track(this.#writes.write(keys, commit));
  }

  /** As `write`, where the database makes the ids. `idsOf` gives one, or an array of any length. */
  async insert<Result>(
    commit: () => Result | PromiseLike<Result>,
    idsOf: (result: Result) => Id | readonly Id[],
  ): Promise<Result> {
    checkFunction("insert's first argument", commit);
    checkFunction("insert's second argument", idsOf);
    this.#checkOpen();
    return this.#track(this.#writes.write([], commit, (result) => this.#keysOf(idsOf(result))));
  }

  /**
   * Runs `commit`, which writes straight to the table, as an import or a migration does. No server
   * blocks meanwhile. Resolves to its result once the filter has been rebuilt.
   */
  async bypass<Result>(commit: () => Result | PromiseLike<Result>): Promise<Result> {
    checkFunction("bypass's argument", commit);
    this.#checkOpen();
    let began = false;
    const begin = (): Result | PromiseLike<Result> => {
      began = true;
      return commit();
    };
    try {
      return await this.#track(this.#writes.bypass(begin));
    } finally {
      // Nobody blocks until a rebuild has succeeded, so one that fails must not fail the import.
      if (began) await this.#monitor.until("recovered").catch(() => {});
    }
  }

  /** Builds the filter afresh. Once this resolves, every server finds the rows from before the call. */
  rebuild(): Promise<void> {
    return this.#monitor.until("rebuilt");
  }

  /** This guard's counts since it was made, and the state of its filter. */
  stats(): GuardStats {
    return this.#report.snapshot();
  }

  /** Stops any rebuild, and waits for the writes under way. The client and the caches stay open. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([this.#monitor.close(), ...this.#underWay]);
    this.#caches.close();
    this.#port.close();
  }

  /** Checks an "absent" against the database. */
  async #check(id: RowId, get: number): Promise<Row | undefined> {
    this.#report.stats.audits++;
    const row = await this.#reader.find(id, "audit", get).catch((error) => {
      if (this.#settings.mode === "observe") throw error;
      // The filter has answered, so a check that fails must not fail the request.
      this.#report.emit({ type: "audit-failed", error });
    });
    if (row !== undefined) await this.#audit.found(id);
    return row as Row | undefined;
  }

  #track<Result>(write: Promise<Result>): Promise<Result> {
    this.#underWay.add(write);
    write.catch(() => this.#report.stats.failedWrites++);
    return write.finally(() => this.#underWay.delete(write));
  }

  #keysOf(ids: Id | readonly Id[]): Key[] {
    return this.#spelling.filterKeys(
      isBatch(ids) ? copyBatch("addBatch", ids as readonly Key[]) : [copyKey(ids)],
    );
  }

  #checkOpen(): void {
    if (this.#closed) throw closedError();
  }
}

/** Makes a guard, which starts to fill its filter in the background if that is needed. */
export function createGuard<Id extends Key, Row>(options: GuardOptions<Id, Row>): Guard<Id, Row> {
  return new Guard(options);
}
