// Checks the filter in a loop, reports its state, and starts a rebuild when one is due. Every guard has
// a monitor, and the filter lets only one of them rebuild at a time.

import type { FilterHealth } from "@maybeset/core/guard";
import type { Context } from "../context.js";
import { sharedFilterError } from "../errors.js";
import type { CircuitBreaker } from "../reads/circuit-breaker.js";
import type { Rebuilder } from "./rebuilder.js";

const IDLE_CHECK_MS = 1000;
const BUSY_CHECK_MS = 100;
/** How long `ready` and `rebuild` keep waiting while Redis fails. A failover takes less. */
const PATIENCE_MS = 10_000;

export type Goal =
  /** The filter is blocking. */
  | "ready"
  /** The filter is blocking, or a doubt has to end before any rebuild can help. */
  | "recovered"
  /** This guard has rebuilt the filter. */
  | "rebuilt";

/** Errors from Redis say whether a retry may succeed. Errors from the user's `keys` never do. */
const isTransient = (error: unknown): boolean => Object(error).isTransient === true;

export class HealthMonitor {
  /** True if the last check could not even read the filter's state. */
  checkFailed = false;
  /** Resolves once the guard is closed and any rebuild has stopped. */
  readonly stopped: Promise<void>;
  readonly #context: Context;
  readonly #rebuilder: Rebuilder;
  readonly #breaker: CircuitBreaker;
  readonly #waiters = new Set<{
    goal: Goal;
    since: number;
    settle(outcome?: Promise<never>): void;
  }>();
  #wake = (): void => {};

  constructor(context: Context, rebuilder: Rebuilder, breaker: CircuitBreaker) {
    this.#context = context;
    this.#rebuilder = rebuilder;
    this.#breaker = breaker;
    context.closed.addEventListener("abort", () => {
      this.#settle(Infinity, [], { error: context.closed.reason });
      this.#wake();
    });
    this.stopped = this.#run();
  }

  until(goal: Goal): Promise<void> {
    return new Promise((settle) => {
      this.#context.closed.throwIfAborted();
      this.#waiters.add({ goal, since: performance.now(), settle });
      this.#wake();
    });
  }

  async #run(): Promise<void> {
    while (!this.#context.closed.aborted) {
      const started = performance.now();
      const pauseMs = await this.#step(started).catch((error) => {
        this.#settle(isTransient(error) ? started - PATIENCE_MS : Infinity, [], { error });
        return isTransient(error) ? BUSY_CHECK_MS : IDLE_CHECK_MS;
      });
      if (this.#context.closed.aborted) return;
      await new Promise<void>((resolve) => {
        const awaited = this.#waiters.size > 0;
        const timer = setTimeout(resolve, awaited ? Math.min(pauseMs, BUSY_CHECK_MS) : pauseMs);
        // An idle guard does not keep its process alive.
        if (!awaited) timer.unref();
        this.#wake = () => resolve(void clearTimeout(timer));
      });
    }
  }

  /** Resolves to the time until the next step. */
  async #step(started: number): Promise<number> {
    const { port, report } = this.#context;
    const health = await port.check().catch((error) => {
      this.checkFailed = true;
      report.unavailable(error.reason ?? "mismatch", error, !isTransient(error));
      throw error;
    });
    this.checkFailed = false;
    const requested = [...this.#waiters].some(({ goal }) => goal === "rebuilt");
    if (!requested) await this.#rebuilder.checkOwnership(health);
    const pauseMs = (await this.#announce(health, started)) ? IDLE_CHECK_MS : BUSY_CHECK_MS;
    if (health.rebuilding || !(requested || this.#rebuilder.isDue(health))) return pauseMs;
    if (!(await this.#rebuilder.rebuild(health, requested))) return BUSY_CHECK_MS;
    this.#settle(started, ["rebuilt"]);
    return 0;
  }

  /** Passes on what a check has found. Resolves to whether that state is likely to last. */
  async #announce(health: FilterHealth, started: number): Promise<boolean> {
    const { port, report } = this.#context;
    const verdict = this.#rebuilder.ownership.verdictOn(health.generation);
    report.figures(health.figures);
    if (health.inDoubt) this.#settle(started, ["recovered"]);
    if (verdict === "shared") {
      const error = sharedFilterError(port.name);
      report.unavailable(verdict, error, true);
      this.#settle(started, ["ready", "recovered"], { error });
      return true;
    }
    if (health.fault || verdict !== "own") {
      report.unavailable(health.fault ?? verdict ?? "unchecked");
      return false;
    }
    await port.refreshFallback(health);
    if (this.#breaker.isOpen) report.unavailable("slow");
    else report.available();
    if (!this.#rebuilder.isTooSmall(health)) this.#settle(started, ["ready", "recovered"]);
    return report.stats.available;
  }

  /** Settles the calls of `until` made by `time` for one of these goals, or for any if there are none. */
  #settle(time: number, goals: Goal[], failure?: { error: unknown }): void {
    for (const waiter of this.#waiters) {
      if (waiter.since > time || (goals.length > 0 && !goals.includes(waiter.goal))) continue;
      this.#waiters.delete(waiter);
      waiter.settle(failure && Promise.reject(failure.error));
    }
  }
}
