import type { Key } from "@maybeset/core";
import { copyBatch, copyKey, type GuardPort } from "@maybeset/core/guard";
import { describe, isBatch, typeError } from "@maybeset/core/internal";
import { Audit } from "./audit.js";
import { Caches } from "./caches.js";
import { closedError, GuardWriteError } from "./errors.js";
import { Flights } from "./flights.js";
import { Gate } from "./gate.js";
import { Keeper } from "./keeper.js";
import { nameOf } from "./key-name.js";
import { checkFunction, checkGuardOptions, type GuardOptions, type Settings } from "./options.js";
import { type GuardStats, Report } from "./report.js";

/** How many of `getMany`'s keys are under way at once, so that one call cannot fill the queue. */
const MANY_AT_ONCE = 1000;

/** Stands between an application and its rows. Every write of those rows must go through it. */
export class Guard<Id extends Key, Row> {
  readonly #settings: Settings;
  readonly #port: GuardPort;
  readonly #report: Report;
  readonly #caches: Caches;
  readonly #flights: Flights;
  readonly #keeper: Keeper;
  readonly #gate: Gate;
  readonly #audit: Audit;
  readonly #writes = new Set<Promise<unknown>>();
  #closed = false;

  constructor(options: GuardOptions<Id, Row>) {
    const settings = checkGuardOptions(options);
    const port = settings.filter.guardPort();
    const report = new Report(settings.onEvent);
    this.#settings = settings;
    this.#port = port;
    this.#report = report;
    this.#caches = new Caches(settings.caches, port.name, report);
    this.#flights = new Flights(settings, port, this.#caches, report);
    this.#keeper = new Keeper(port, settings.keys, (key) => this.#normalize(key), report);
    this.#gate = new Gate(port, this.#keeper);
    this.#audit = new Audit(settings, port, this.#keeper, report);
  }

  /** Resolves once the filter is blocking. Optional: `get` is right before then too. */
  async ready(): Promise<void> {
    this.#checkOpen();
    await this.#keeper.ready();
    this.#gate.reopen();
  }

  /** The row, or undefined if there is none. */
  async get(id: Id): Promise<Row | undefined> {
    this.#checkOpen();
    return this.#get(this.#normalize(copyKey(id)));
  }

  /** The answers of `get`, in order. Keys share round trips to the filter. */
  async getMany(ids: readonly Id[]): Promise<(Row | undefined)[]> {
    this.#checkOpen();
    if (!isBatch(ids)) throw typeError(`getMany needs an array of keys, got ${describe(ids)}`);
    const keys = this.#keysOf(ids);
    const rows: (Row | undefined)[] = [];
    const { maxConcurrentLoads, maxQueuedLoads } = this.#settings;
    const size = Math.min(MANY_AT_ONCE, maxConcurrentLoads + maxQueuedLoads);
    for (let from = 0; from < keys.length; from += size) {
      rows.push(...(await Promise.all(keys.slice(from, from + size).map((key) => this.#get(key)))));
    }
    return rows;
  }

  /** Runs `commit`, which creates, changes or deletes these rows and resolves only once committed. */
  async write<Result>(
    ids: Id | readonly Id[],
    commit: () => Result | PromiseLike<Result>,
  ): Promise<Result> {
    const keys = this.#keysOf(ids);
    checkFunction("write's second argument", commit);
    return this.#track(this.#write(keys, commit));
  }

  /** As `write`, where the database makes the ids. `idsOf` gives one, or an array of any length. */
  async insert<Result>(
    commit: () => Result | PromiseLike<Result>,
    idsOf: (result: Result) => Id | readonly Id[],
  ): Promise<Result> {
    checkFunction("insert's first argument", commit);
    checkFunction("insert's second argument", idsOf);
    return this.#track(this.#write([], commit, idsOf));
  }

  /** This guard's counts since it was made. */
  stats(): GuardStats {
    return { ...this.#report.stats };
  }

  /** Stops any rebuild, and waits for the writes under way. The client and the caches stay open. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled([this.#keeper.close(), ...this.#writes]);
  }

  async #get(key: Key): Promise<Row | undefined> {
    const { stats } = this.#report;
    const name = nameOf(key);
    stats.gets++;
    const near = this.#caches.peek(name);
    if (near !== undefined) {
      stats.cacheHits++;
      return near as Row;
    }
    const get = this.#flights.begin();
    const passed = await this.#gate.has(key);
    if (passed === undefined) stats.unfiltered++;
    if (passed !== false) {
      return (await this.#flights.find(key, name, passed ? "passed" : "unfiltered", get)) as Row;
    }
    if (!this.#audit.picks(name)) {
      stats.blocked++;
      return undefined;
    }
    stats.audits++;
    const row = await this.#flights.find(key, name, "audit", get).catch((error) => {
      if (this.#settings.mode === "observe") throw error;
      // The filter has answered, so a check that fails must not fail the request.
      this.#report.emit({ type: "audit-failed", error });
    });
    if (row !== undefined) await this.#audit.found(key, name);
    return row as Row | undefined;
  }

  /**
   * Keys go in before the commit, in case this process dies, and again after it, in case the filter
   * was rebuilt in between from a scan that could not see the rows.
   */
  async #write<Result>(
    known: Key[],
    commit: () => Result | PromiseLike<Result>,
    idsOf?: (result: Result) => Id | readonly Id[],
  ): Promise<Result> {
    this.#checkOpen();
    const end = await this.#port.beginWrite(known).catch((error) => {
      throw new GuardWriteError(error);
    });
    const finish = async (keysOf: () => Key[]): Promise<void> => {
      let names: string[] = [];
      try {
        const keys = keysOf();
        names = keys.map(nameOf);
        await this.#port.publish(keys, names);
      } catch (error) {
        end(false);
        await this.#flights.invalidate(names);
        throw error;
      }
      await Promise.all([end(true), this.#flights.invalidate(names)]);
    };

    let result: Result;
    try {
      result = await commit();
    } catch (error) {
      // It may have committed all the same, if only the reply was lost.
      await finish(() => known).catch(() => {});
      if (idsOf) this.#keeper.doubt(false);
      throw error;
    }
    await finish(() => (idsOf ? this.#keysOf(idsOf(result)) : known)).catch((error) => {
      throw new GuardWriteError(error, { result });
    });
    return result;
  }

  #track<Result>(write: Promise<Result>): Promise<Result> {
    this.#writes.add(write);
    return write.finally(() => this.#writes.delete(write));
  }

  #keysOf(ids: Id | readonly Id[]): Key[] {
    const keys = isBatch(ids) ? copyBatch("addBatch", ids as readonly Key[]) : [copyKey(ids)];
    return keys.map((key) => this.#normalize(key));
  }

  #normalize(key: Key): Key {
    const normal = this.#settings.normalizeKey(key);
    return normal === key ? key : copyKey(normal);
  }

  #checkOpen(): void {
    if (this.#closed) throw closedError();
  }
}

/** Makes a guard, which starts to fill its filter in the background if that is needed. */
export function createGuard<Id extends Key, Row>(options: GuardOptions<Id, Row>): Guard<Id, Row> {
  return new Guard(options);
}
