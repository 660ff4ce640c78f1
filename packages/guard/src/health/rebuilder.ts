import type { Key } from "@maybeset/core";
import type { FilterHealth, GuardPort } from "@maybeset/core/guard";
import type { Report } from "../report.js";
import { Backoff } from "./backoff.js";
import type { Scanner } from "./scanner.js";

/** Decides whether a rebuild is due, and runs it. */
export class Rebuilder {
  readonly backoff: Backoff = new Backoff();
  readonly #port: GuardPort;
  readonly #scanner: Scanner;
  readonly #report: Report;
  #wantedCapacity = 0;

  constructor(port: GuardPort, scanner: Scanner, report: Report) {
    this.#port = port;
    this.#scanner = scanner;
    this.#report = report;
  }

  isTooSmall(health: FilterHealth): boolean {
    return health.outgrown || health.capacity < this.#wantedCapacity;
  }

  /** To be asked while nobody is rebuilding. */
  isDue(health: FilterHealth): boolean {
    const suspect = this.backoff.isSuspect(health.generation);
    return suspect || health.needsRebuild || this.isTooSmall(health);
  }

  /** Resolves to the new generation, or to undefined if another server was first. */
  async run(health: FilterHealth, signal: AbortSignal): Promise<string | undefined> {
    const started = performance.now();
    const capacity = Math.max(health.capacity, this.#wantedCapacity);
    const scan = { keys: 0, recentKeys: 0, ms: 0 };
    let generation: string | undefined;
    try {
      generation = await this.#port.refill({
        generation: health.generation,
        capacity,
        keysPerLookup: this.#scanner.spelling.keysPerLookup,
        pages: (stop) => this.#pages(scan, stop),
        signal,
      });
    } catch (error) {
      this.backoff.rest(started, scan.ms, true);
      if (!signal.aborted) this.#report.emit({ type: "rebuild-failed", error });
      throw error;
    }
    if (generation === undefined) return undefined;
    this.#report.stats.rebuilds++;
    this.#report.emit({
      type: "rebuilt",
      keys: this.#scanner.idCount,
      ms: performance.now() - started,
    });
    // An outgrown filter may just have been full of deleted rows, so only the count decides.
    const count = Math.max(scan.keys, scan.recentKeys);
    if (count > (health.outgrown ? capacity / 2 : capacity)) this.#wantedCapacity = 2 * count;
    else this.backoff.rest(started, scan.ms, false);
    return generation;
  }

  async *#pages(
    scan: { keys: number; recentKeys: number; ms: number },
    signal: AbortSignal,
  ): AsyncGenerator<readonly Key[]> {
    // First, since they are kept only until a scan is sure to see their rows.
    for await (const page of this.#port.recentKeys()) {
      scan.recentKeys += page.length;
      yield page;
    }
    const started = performance.now();
    try {
      for await (const page of this.#scanner.pages(signal)) {
        scan.keys += page.length;
        yield page;
      }
    } finally {
      scan.ms = performance.now() - started;
    }
  }
}
