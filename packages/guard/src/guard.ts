import type { Key } from "@maybeset/core";
import { copyBatch, copyKey } from "@maybeset/core/guard";
import { describe, isBatch, typeError } from "@maybeset/core/internal";
import type { Context } from "./context.js";
import { HealthMonitor } from "./health/monitor.js";
import { OwnershipCheck } from "./health/ownership.js";
import { Rebuilder } from "./health/rebuilder.js";
import { identify, type RowId } from "./keys/row-id.js";
import { checkFunction, checkGuardOptions, type GuardOptions } from "./options.js";
import { Audit } from "./reads/audit.js";
import { layersOf } from "./reads/cache-layers.js";
import { Caches } from "./reads/caches.js";
import { CircuitBreaker } from "./reads/circuit-breaker.js";
import { Reader, type Route } from "./reads/reader.js";
import { type GuardStats, Report } from "./report.js";
import { type Commit, Writes } from "./writes/writes.js";

/** How many of `getMany`'s keys are under way at once, so that one call cannot fill the queue. */
const MANY_AT_ONCE = 1000;
/** A margin on `commitWithinMs`, whose timing starts a little before `write` returns to its caller. */
const LATE_MARGIN = 1.1;

/** Reads a table's rows, and answers for missing ones from a filter. Every write must go through it. */
export class Guard<Id extends Key, Row> {
  readonly #context: Context;
  readonly #caches: Caches;
  readonly #reader: Reader;
  readonly #monitor: HealthMonitor;
  readonly #breaker: CircuitBreaker;
  readonly #ownership: OwnershipCheck;
  readonly #audit: Audit;
  readonly #writes: Writes;
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor(options: GuardOptions<Id, Row>) {
    const settings = checkGuardOptions(options);
    const layers = settings.caches.flatMap(layersOf);
    const { maxFilterWaitMs, maxCopyBytes } = settings;
    const lateCommitMs = Math.ceil(LATE_MARGIN * settings.commitWithinMs);
    const use = { folded: !settings.normalizeKey, observing: settings.mode === "observe" };
    const port = settings.filter.guardPort({ lateCommitMs, maxFilterWaitMs, maxCopyBytes, ...use });
    const report = new Report(settings.onEvent);
    const context = { settings, port, report, lateCommitMs, closed: this.#closing.signal };
    this.#context = context;
    this.#breaker = new CircuitBreaker(context);
    this.#ownership = new OwnershipCheck(port);
    const rebuilder = new Rebuilder(context, this.#ownership);
    this.#caches = new Caches(context, layers);
    this.#reader = new Reader(context, this.#caches);
    this.#audit = new Audit(context, rebuilder);
    this.#monitor = new HealthMonitor(context, rebuilder, this.#breaker);
    this.#writes = new Writes(context, this.#reader, this.#monitor);
  }

  /** Resolves once the filter is blocking. Optional: `get` is right before then too. */
  ready(): Promise<void> {
    return this.#monitor.until("ready");
  }

  /** The row, or undefined if there is none. */
  async get(given: Id): Promise<Row | undefined> {
    const { settings, port, report, closed } = this.#context;
    closed.throwIfAborted();
    const id = identify(copyKey(given), settings.normalizeKey);
    const { stats } = report;
    stats.gets++;
    const near = this.#caches.peek(id);
    if (near !== undefined) {
      stats.cacheHits++;
      return near as Row;
    }
    const get = this.#reader.begin();
    let route: Route = "unfiltered";
    try {
      if (!this.#breaker.isOpen) {
        // An integer is the same key as its text, and is quicker to hash. Only Redis answers with a promise.
        const asked = port.has(typeof id.key === "number" ? id.key : id.form);
        const passed = typeof asked === "object" ? await asked : asked;
        if (this.#ownership.isOwn || (await this.#ownership.recheck()))
          route = passed ? "passed" : "absent";
      }
    } catch (error) {
      this.#breaker.lookupFailed(error);
    }
    if (route === "unfiltered") stats.unfiltered++;
    if (route !== "absent" || !id.isCertain)
      return (await this.#reader.find(id, route, get)) as Row;
    if (this.#audit.picks(id.form)) return this.#check(id, get);
    stats.blocked++;
    return undefined;
  }

  /** The answers of `get`, in order. Keys share round trips to the filter. */
  async getMany(ids: readonly Id[]): Promise<(Row | undefined)[]> {
    this.#context.closed.throwIfAborted();
    if (!isBatch(ids)) throw typeError(`getMany needs an array of keys, got ${describe(ids)}`);
    const keys = copyBatch("hasBatch", ids) as Id[];
    const rows: (Row | undefined)[] = [];
    const { maxConcurrentLoads, maxQueuedLoads } = this.#context.settings;
    const size = Math.min(MANY_AT_ONCE, maxConcurrentLoads + maxQueuedLoads);
    for (let from = 0; from < keys.length; from += size) {
      rows.push(...(await Promise.all(keys.slice(from, from + size).map((key) => this.get(key)))));
    }
    return rows;
  }

  /** Runs `commit`, which creates, changes or deletes these rows and resolves to its result. */
  async write<Result>(ids: Id | readonly Id[], commit: Commit<Result>): Promise<Result> {
    const keys = this.#keysOf(ids);
    checkFunction("write's second argument", commit);
    this.#context.closed.throwIfAborted();
    return this.#track(this.#writes.write(keys, commit));
  }

  /** As `write`, where the database makes the ids. `idsOf` gives one, or an array of any length. */
  async insert<Result>(
    commit: Commit<Result>,
    idsOf: (result: Result) => Id | readonly Id[],
  ): Promise<Result> {
    checkFunction("insert's first argument", commit);
    checkFunction("insert's second argument", idsOf);
    this.#context.closed.throwIfAborted();
    return this.#track(this.#writes.write([], commit, (result) => this.#keysOf(idsOf(result))));
  }

  /**
   * Runs `commit`, which writes straight to the table, as an import or a migration does. No server
   * blocks meanwhile. Resolves to its result once the filter has been rebuilt.
   */
  async bypass<Result>(commit: Commit<Result>): Promise<Result> {
    checkFunction("bypass's argument", commit);
    this.#context.closed.throwIfAborted();
    return this.#track(this.#writes.bypass(commit));
  }

  /** Builds the filter afresh. Once this resolves, every server finds the rows from before the call. */
  rebuild(): Promise<void> {
    return this.#monitor.until("rebuilt");
  }

  /** This guard's counts since it was made, and the state of its filter. */
  stats(): GuardStats {
    return this.#context.report.snapshot();
  }

  /** Stops any rebuild, and waits for the writes under way. The client and the caches stay open. */
  async close(): Promise<void> {
    this.#closing.abort(
      Object.assign(new Error("the guard is closed"), { code: "MAYBESET_CLOSED" }),
    );
    await Promise.allSettled([this.#monitor.stopped, ...this.#underWay]);
    this.#context.report.close();
    await this.#context.port.close();
  }

  /** Checks an "absent" against the database. */
  async #check(id: RowId, get: number): Promise<Row | undefined> {
    this.#context.report.stats.audits++;
    const row = await this.#reader.find(id, "absent", get).catch((error) => {
      if (this.#context.settings.mode === "observe") throw error;
      // The filter has answered, so a check that fails must not fail the request.
      this.#context.report.emit({ type: "audit-failed", error });
    });
    if (row !== undefined) await this.#audit.found(id);
    return row as Row | undefined;
  }

  #track<Result>(write: Promise<Result>): Promise<Result> {
    this.#underWay.add(write);
    write.catch(() => this.#context.report.stats.failedWrites++);
    return write.finally(() => this.#underWay.delete(write));
  }

  #keysOf(ids: Id | readonly Id[]): string[] {
    const keys = isBatch(ids) ? copyBatch("addBatch", ids as readonly Key[]) : [copyKey(ids)];
    return keys.map((key) => identify(key, this.#context.settings.normalizeKey).form);
  }
}

/** Makes a guard, which starts to fill its filter in the background if that is needed. */
export function createGuard<Id extends Key, Row>(options: GuardOptions<Id, Row>): Guard<Id, Row> {
  return new Guard(options);
}
