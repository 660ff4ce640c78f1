// Watches the filter, and has it rebuilt when it is lost, in doubt or outgrown. Every guard has a
// monitor; the filter's lease lets one of them through.

import type { FilterHealth, GuardPort } from "@maybeset/core/guard";
import { closedError, sharedFilterError } from "../errors.js";
import type { Report } from "../report.js";
import { Backoff } from "./backoff.js";
import type { OwnershipCheck, Verdict } from "./ownership.js";
import { Rebuilder } from "./rebuilder.js";
import type { Scanner } from "./scanner.js";
import { Waiters } from "./waiters.js";

const HEALTHY_CHECK_MS = 1000;
const UNHEALTHY_CHECK_MS = 100;
/** How long a call waits while Redis fails, so that it rides out a failover. */
const PATIENCE_MS = 10_000;

/** The filter blocks; it does, or no rebuild can help yet; or this guard has rebuilt it. */
export type Goal = "ready" | "recovered" | "rebuilt";

/** Whether waiting may cure it. It will not cure the user's `keys`, a wrong secret or a wrong server. */
function isPassing(error: unknown): boolean {
  const { code, reason } = (error ?? {}) as { code?: string; reason?: string };
  return code === "MAYBESET_UNAVAILABLE" && reason !== "unsupported" && reason !== "newer-version";
}

export class HealthMonitor {
  readonly #port: GuardPort;
  readonly #ownership: OwnershipCheck;
  readonly #isSlow: () => Promise<boolean>;
  readonly #report: Report;
  readonly #rebuilder: Rebuilder;
  readonly #examPacing = new Backoff();
  readonly #closing = new AbortController();
  readonly #waiters = new Waiters<Goal>();
  readonly #running: Promise<void>;
  #wake: (() => void) | undefined;
  /** Set while the filter could be checked, but this server cannot run the scripts that build it. */
  #unsupported: unknown;

  constructor(
    port: GuardPort,
    scanner: Scanner,
    ownership: OwnershipCheck,
    isSlow: () => Promise<boolean>,
    report: Report,
  ) {
    this.#port = port;
    this.#ownership = ownership;
    this.#isSlow = isSlow;
    this.#report = report;
    this.#rebuilder = new Rebuilder(port, scanner, report);
    this.#running = this.#run();
  }

  until(goal: Goal): Promise<void> {
    if (this.#closing.signal.aborted) return Promise.reject(closedError());
    const reached = this.#waiters.add(goal);
    this.#wake?.();
    return reached;
  }

  /** A lookup has failed. Brings the next check forward, unless the fault is known already. */
  alert(): void {
    if (this.#report.stats.available) this.#wake?.();
  }

  /** An audit has found a row that the filter lacked. */
  suspect(): void {
    this.#rebuilder.backoff.suspect();
  }

  async close(): Promise<void> {
    this.#closing.abort(closedError());
    this.#ownership.close();
    this.#waiters.reject(Infinity, this.#closing.signal.reason);
    this.#wake?.();
    await this.#running;
    this.#report.close();
  }

  async #run(): Promise<void> {
    while (!this.#closing.signal.aborted) {
      const started = performance.now();
      let pause = UNHEALTHY_CHECK_MS;
      try {
        pause = await this.#step(started);
      } catch (error) {
        const passing = isPassing(error);
        if (!passing) pause = HEALTHY_CHECK_MS;
        this.#waiters.reject(passing ? started - PATIENCE_MS : Infinity, error);
      }
      if (this.#closing.signal.aborted) return;
      await new Promise<void>((resolve) => {
        const awaited = this.#waiters.has();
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
    const health = await this.#port.check().catch((error) => {
      this.#report.unavailable(error.reason ?? "mismatch", error, !isPassing(error));
      throw error;
    });
    const ordered = this.#waiters.has("rebuilt");
    if (!ordered && health.figures) await this.#vet(health);
    const verdict = this.#ownership.verdictOn(health.generation);
    await this.#tell(health, verdict, started);

    if (health.rebuilding || this.#closing.signal.aborted) return UNHEALTHY_CHECK_MS;
    if (!ordered) {
      if (verdict === "shared") return HEALTHY_CHECK_MS;
      const due = this.#rebuilder.isDue(health) || verdict === "incomplete";
      if (!due && verdict === "own") return HEALTHY_CHECK_MS;
      if (!due || health.inDoubt) return UNHEALTHY_CHECK_MS;
    }
    if (this.#rebuilder.backoff.isResting(ordered)) return UNHEALTHY_CHECK_MS;
    const generation = await this.#rebuilder.run(health, this.#closing.signal).catch((error) => {
      this.#unsupported = error?.reason === "unsupported" ? error : undefined;
      throw error;
    });
    if (generation === undefined) return UNHEALTHY_CHECK_MS;
    this.#ownership.built(generation);
    const fits = !this.#rebuilder.isTooSmall(await this.#port.check());
    if (fits) this.#waiters.resolve(started, "rebuilt");
    return 0;
  }

  async #vet({ generation, figures }: FilterHealth): Promise<void> {
    if (await this.#ownership.recognizes()) return;
    if (!figures || this.#ownership.verdictOn(generation) || this.#examPacing.isResting()) return;
    const started = performance.now();
    const { signal } = this.#closing;
    try {
      await this.#ownership.examine(figures, signal);
    } catch (error) {
      this.#examPacing.rest(started, performance.now() - started, true);
      if (!signal.aborted && !isPassing(error))
        this.#report.emit({ type: "rebuild-failed", error });
      throw error;
    }
  }

  /** Passes on what a check that began at `started` has found, to the report and to waiting calls. */
  async #tell(health: FilterHealth, verdict: Verdict | undefined, started: number): Promise<void> {
    const report = this.#report;
    report.figures(health.figures);
    if (health.inDoubt) this.#waiters.resolve(started, "recovered");
    if (verdict === "shared") {
      const error = sharedFilterError(this.#port.name);
      report.unavailable(verdict, error, true);
      this.#waiters.reject(started, error, "ready", "recovered");
    } else if (health.fault && this.#unsupported) {
      report.unavailable("unsupported", this.#unsupported, true);
      this.#waiters.reject(started, this.#unsupported, "ready", "recovered");
    } else if (health.fault || verdict !== "own") {
      report.unavailable(health.fault ?? verdict ?? "unchecked");
    } else {
      this.#unsupported = undefined;
      await this.#port.refreshCopy(health);
      if (await this.#isSlow()) report.unavailable("slow");
      else report.available();
      if (!this.#rebuilder.isTooSmall(health)) this.#waiters.resolve(started, "ready", "recovered");
    }
  }
}
