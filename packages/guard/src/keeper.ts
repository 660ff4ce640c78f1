// Watches the filter, and rebuilds it when it is lost or outgrown. Every guard has a keeper; the
// filter's lease lets one of them through.

import type { Key } from "@maybeset/core";
import { type FilterHealth, type GuardPort, type KeySource, pagesOf } from "@maybeset/core/guard";
import { closedError } from "./errors.js";
import { Pacing } from "./pacing.js";
import type { Report } from "./report.js";

const HEALTHY_CHECK_MS = 1000;
const UNHEALTHY_CHECK_MS = 100;
/** How long `ready` waits while Redis fails, so that it rides out a failover. */
const READY_PATIENCE_MS = 10_000;

interface Waiter {
  readonly since: number;
  resolve(): void;
  reject(error: unknown): void;
}

/** How one reading of the user's keys went. */
interface Scan {
  keys: number;
  ms: number;
  failed: boolean;
}

export class Keeper {
  readonly #port: GuardPort;
  readonly #keys: KeySource;
  readonly #normalize: (key: Key) => Key;
  readonly #report: Report;
  readonly #closing = new AbortController();
  readonly #waiters = new Set<Waiter>();
  readonly #pacing = new Pacing();
  readonly #running: Promise<void>;
  #wake: (() => void) | undefined;
  #fault: string | undefined = "";
  #wantedCapacity = 0;

  constructor(port: GuardPort, keys: KeySource, normalize: (key: Key) => Key, report: Report) {
    this.#port = port;
    this.#keys = keys;
    this.#normalize = normalize;
    this.#report = report;
    this.#running = this.#run();
  }

  ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.add({ since: performance.now(), resolve, reject });
      this.#wake?.();
    });
  }

  /** A lookup has failed. Brings the next check forward, unless the fault is known already. */
  alert(): void {
    if (this.#fault === undefined) this.#wake?.();
  }

  /** The filter may lack rows. Asks for a rebuild: at once if it is the first proof, else in time. */
  doubt(proven: boolean): void {
    this.#pacing.doubt(proven);
  }

  async close(): Promise<void> {
    this.#closing.abort(closedError());
    this.#answer(Infinity, this.#closing.signal.reason);
    this.#wake?.();
    await this.#running;
  }

  async #run(): Promise<void> {
    while (!this.#closing.signal.aborted) {
      const started = performance.now();
      let pause = UNHEALTHY_CHECK_MS;
      try {
        pause = await this.#step(started);
      } catch (error) {
        this.#setFault((error as { reason?: string }).reason ?? "unreachable");
        this.#answer(started - READY_PATIENCE_MS, error);
      }
      if (this.#closing.signal.aborted) return;
      await new Promise<void>((resolve) => {
        const awaited = this.#waiters.size > 0;
        const timer = setTimeout(resolve, awaited ? Math.min(pause, UNHEALTHY_CHECK_MS) : pause);
        // An idle guard does not keep its process alive.
        if (!awaited) timer.unref();
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  /** Checks the filter and acts on what it finds. Resolves to the time until the next check. */
  async #step(started: number): Promise<number> {
    const health = await this.#port.check();
    this.#setFault(health.fault);
    const tooSmall = health.capacity < this.#wantedCapacity;
    const sound = health.fault === undefined && !health.outgrown && !tooSmall;
    if (sound) this.#answer(started);
    if (health.rebuilding) return UNHEALTHY_CHECK_MS;
    const suspect = this.#pacing.isSuspect(health.generation);
    if (!health.needsRebuild && !tooSmall && !suspect) return HEALTHY_CHECK_MS;
    if (this.#pacing.isResting() || this.#closing.signal.aborted) return UNHEALTHY_CHECK_MS;
    return (await this.#rebuild(health)) ? 0 : UNHEALTHY_CHECK_MS;
  }

  async #rebuild(health: FilterHealth): Promise<boolean> {
    const started = performance.now();
    const capacity = Math.max(health.capacity, this.#wantedCapacity);
    const scan: Scan = { keys: 0, ms: 0, failed: false };
    try {
      const done = await this.#port.refill({
        generation: health.generation,
        capacity,
        pages: (signal) => this.#scan(scan, signal),
        signal: this.#closing.signal,
      });
      if (!done) return false;
    } catch (error) {
      if (this.#closing.signal.aborted) return false;
      this.#report.emit({ type: "rebuild-failed", error });
      // Waiting will not cure a fault in the user's own function.
      this.#answer(scan.failed ? Infinity : started - READY_PATIENCE_MS, error);
      this.#pacing.rest(started, scan.ms, true);
      return false;
    }
    this.#report.stats.rebuilds++;
    this.#report.emit({ type: "rebuilt", keys: scan.keys, ms: performance.now() - started });
    // An outgrown filter may just have been full of deleted rows, so only the count decides.
    if (scan.keys > (health.outgrown ? capacity / 2 : capacity))
      this.#wantedCapacity = 2 * scan.keys;
    else this.#pacing.rest(started, scan.ms, false);
    return true;
  }

  async *#scan(scan: Scan, signal: AbortSignal): AsyncGenerator<Key[]> {
    const started = performance.now();
    try {
      for await (const page of pagesOf(this.#keys, signal)) {
        scan.keys += page.length;
        yield page.map((key) => this.#normalize(key));
      }
    } catch (error) {
      scan.failed = !signal.aborted;
      throw error;
    } finally {
      scan.ms = performance.now() - started;
    }
  }

  #setFault(fault: string | undefined): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.#report.stats.available = fault === undefined;
    this.#report.emit(fault ? { type: "unavailable", reason: fault } : { type: "available" });
  }

  /** Resolves, or given an error rejects, the calls of `ready` that were made by `time`. */
  #answer(time: number, error?: unknown): void {
    for (const waiter of this.#waiters) {
      if (waiter.since > time) continue;
      this.#waiters.delete(waiter);
      if (error === undefined) waiter.resolve();
      else waiter.reject(error);
    }
  }
}
