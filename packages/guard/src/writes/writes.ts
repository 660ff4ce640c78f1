// Keeps the filter complete while rows are written. If a write's keys cannot be added, it records a
// doubt, which stops all blocking until the filter has been rebuilt.

import { randomUUID } from "node:crypto";
import type { Context } from "../context.js";
import { GuardWriteError } from "../errors.js";
import type { HealthMonitor } from "../health/monitor.js";
import type { Reader } from "../reads/reader.js";
import { isKnownRefusal } from "./refusals.js";

export type Commit<Result> = () => Result | PromiseLike<Result>;

export class Writes {
  readonly #context: Context;
  readonly #reader: Reader;
  readonly #monitor: HealthMonitor;
  /** All of this guard's failed writes share a doubt, so that there is one however many fail. */
  readonly #doubtToken = randomUUID();

  constructor(context: Context, reader: Reader, monitor: HealthMonitor) {
    this.#context = context;
    this.#reader = reader;
    this.#monitor = monitor;
  }

  /**
   * Keys go in before the commit, in case this process dies. They go in again after it, in case the
   * filter was rebuilt in between from a scan that could not see the rows. An insert has no `known`
   * keys, and gets them from its result.
   */
  async write<Result>(
    known: string[],
    commit: Commit<Result>,
    keysOf?: (result: Result) => string[],
  ): Promise<Result> {
    const { settings, port, report } = this.#context;
    // An observing guard does not keep every write waiting for a Redis that it knows to be down.
    const skipsFilter = settings.mode === "observe" && this.#monitor.checkFailed;
    const begun = skipsFilter ? undefined : port.beginWrite(known);
    const end = await begun?.catch((error) => this.#fail(error));
    let result: Result;
    try {
      result = await commit();
    } catch (error) {
      // It may have committed all the same, or be about to.
      if (keysOf && !this.#isRefusal(error)) {
        report.stats.doubtfulInserts++;
        report.emit({ type: "doubtful-insert", error });
        if (end) await this.#raiseDoubt();
      }
      await this.#finish(() => known, end).catch(() => {});
      throw error;
    }
    await this.#finish(() => (keysOf ? keysOf(result) : known), end).catch((error) =>
      this.#fail(error, { result }),
    );
    return result;
  }

  async bypass<Result>(commit: Commit<Result>): Promise<Result> {
    const { port, lateCommitMs } = this.#context;
    const token = randomUUID();
    let began = false;
    let mayCommit = false;
    try {
      await port.doubt(token, Infinity).catch((error) => this.#fail(error));
      began = true;
      return await commit();
    } catch (error) {
      mayCommit = !this.#isRefusal(error);
      throw error;
    } finally {
      // If either step fails, the import still succeeds. Both are retried, and no server blocks until then.
      await port.doubt(token, mayCommit ? lateCommitMs : 0).catch(() => {});
      if (began) await this.#monitor.until("recovered").catch(() => {});
    }
  }

  /** Publishes the keys, or else raises a doubt, and clears the caches either way. */
  async #finish(keysOf: () => string[], end: (() => Promise<void>) | undefined): Promise<void> {
    let keys: string[] = [];
    try {
      keys = keysOf();
      // Redis may be down, so a doubt is not waited for. The port goes on trying to record it.
      if (!end) return void this.#raiseDoubt();
      if (keys.length > 0) await this.#context.port.publish(keys);
      await end();
    } catch (error) {
      this.#raiseDoubt().then(end);
      throw error;
    } finally {
      await this.#reader.invalidate(keys);
    }
  }

  #raiseDoubt(): Promise<void> {
    return this.#context.port.doubt(this.#doubtToken, this.#context.lateCommitMs).catch(() => {});
  }

  /** The filter could not record a write. In observe mode, that only raises an event. */
  #fail(error: unknown, commit?: { result: unknown }): undefined {
    if (this.#context.settings.mode === "enforce") throw new GuardWriteError(error, commit);
    this.#context.report.emit({ type: "unrecorded-write", error });
  }

  #isRefusal(error: unknown): boolean {
    try {
      return isKnownRefusal(error) || this.#context.settings.isRefusal(error) === true;
    } catch {
      return false;
    }
  }
}
