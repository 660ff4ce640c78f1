import { setTimeout as sleep } from "node:timers/promises";
import { asFollowError, type FollowError, needsNewFilter } from "./errors.js";
import { buildReplica, loadReplica, saveReplica } from "./sharing.js";
import type { ColumnStore } from "./store.js";
import type { Tracker } from "./tracker.js";

/** The pause between two steps. It doubles while steps fail or must wait, up to `POLL_MS`. */
const STEP_MS = 100;
/** How often a follower catches up unasked, so that it notices changes and keeps room in the log. */
const POLL_MS = 1000;
/** How many statements in a row may fail before `ready` and `rescan` reject. */
const MAX_FAILURES = 3;

interface Waiter {
  readonly wantsScan: boolean;
  /** Resolves the call, or rejects it with this error. */
  settle(error?: FollowError): void;
}

/** The background loop that gets a filter, replaces it when needed, and saves it. */
export class Maintenance {
  readonly counts = { scans: 0, loads: 0, saves: 0 };
  /** Resolves when the loop has ended, after `signal` is aborted. */
  readonly stopped: Promise<void>;
  readonly #store: ColumnStore;
  readonly #tracker: Tracker;
  readonly #errorRate: number;
  readonly #signal: AbortSignal;
  readonly #waiters = new Set<Waiter>();
  #polledAt = 0;

  constructor(store: ColumnStore, tracker: Tracker, errorRate: number, signal: AbortSignal) {
    this.#store = store;
    this.#tracker = tracker;
    this.#errorRate = errorRate;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      for (const waiter of this.#waiters) waiter.settle(signal.reason);
    });
    this.stopped = this.#run();
  }

  /** Resolves once the filter answers and, if `wantsScan`, comes from a scan begun after this call. */
  wait(wantsScan: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#signal.throwIfAborted();
      // The loop's own timers let the process end, which it must not do while a caller waits.
      const keepAlive = setInterval(() => {}, POLL_MS);
      const waiter: Waiter = {
        wantsScan,
        settle: (error) => {
          clearInterval(keepAlive);
          this.#waiters.delete(waiter);
          if (error) reject(error);
          else resolve();
        },
      };
      this.#waiters.add(waiter);
    });
  }

  async #run(): Promise<void> {
    let pauseMs = STEP_MS;
    let failures = 0;
    while (!this.#signal.aborted) {
      // Those who ask during a step are told of neither its failure nor its scan.
      const askers = [...this.#waiters];
      const wantsScan = askers.some((waiter) => waiter.wantsScan);
      let isDone = false;
      try {
        isDone = await this.#step(wantsScan);
        failures = 0;
      } catch (error) {
        const problem = asFollowError(error);
        if (this.#tracker.available) this.#tracker.warn("the filter was not renewed", problem);
        else this.#tracker.fail(problem);
        const mayPass = problem.reason === "failed" || problem.reason === "timeout";
        const isFinal = mayPass ? ++failures >= MAX_FAILURES : !needsNewFilter(problem);
        if (isFinal) for (const waiter of askers) waiter.settle(problem);
      }
      for (const waiter of this.#waiters) {
        const isServed = waiter.wantsScan
          ? isDone && askers.includes(waiter)
          : this.#tracker.available;
        if (isServed) waiter.settle();
      }
      if (isDone) pauseMs = STEP_MS;
      await sleep(pauseMs, undefined, { ref: false, signal: this.#signal }).catch(() => {});
      if (!isDone) pauseMs = Math.min(2 * pauseMs, POLL_MS);
    }
  }

  /** False if it must wait for another process. */
  async #step(wantsScan: boolean): Promise<boolean> {
    const tracker = this.#tracker;
    if (tracker.replica && tracker.problem) {
      // This throws a clearer error than a catch-up would, if the set-up is at fault.
      await this.#store.inspect();
      if (!(await tracker.catchUp())) throw tracker.problem;
    } else if (tracker.replica?.needsSaving || performance.now() - this.#polledAt >= POLL_MS) {
      this.#polledAt = performance.now();
      await tracker.catchUp();
    }
    const { replica } = tracker;
    if (wantsScan || !replica || replica.isOutgrown || replica.isSuperseded) {
      return this.#replace(wantsScan);
    }
    if (replica.needsSaving && (await saveReplica(this.#store, replica))) this.counts.saves++;
    return true;
  }

  async #replace(wantsScan: boolean): Promise<boolean> {
    const seen = await this.#store.inspect();
    const mayLoad = !wantsScan && seen.saved?.scan !== this.#tracker.replica?.contents.scan;
    const loaded = mayLoad ? await loadReplica(this.#store, seen, this.#errorRate) : undefined;
    const replica = loaded ?? (await buildReplica(this.#store, seen, this.#errorRate));
    if (!replica) return false;
    this.counts[loaded ? "loads" : "scans"]++;
    this.#tracker.use(replica);
    return true;
  }
}
