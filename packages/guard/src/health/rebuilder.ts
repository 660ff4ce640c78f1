// The work that reads the table's keys: checking a filter that another guard built, and rebuilding it.

import type { Key } from "@maybeset/core";
import { type FilterHealth, pagesOf } from "@maybeset/core/guard";
import type { Context } from "../context.js";
import { formsOf } from "../keys/row-id.js";
import { Backoff } from "./backoff.js";
import type { OwnershipCheck } from "./ownership.js";

/** The fill past which a filter is outgrown. The margin is for the noise in the estimate. */
const MAX_FILL = 1.02;
/** The first missed row causes a rebuild at once. Later ones wait for the filter to reach this age. */
const FIRST_MIN_AGE_MS = 60_000;
/** The age doubles each time, up to this. */
const LAST_MIN_AGE_MS = 3_600_000;

const isOutgrown = ({ figures }: FilterHealth): boolean => (figures?.fill ?? 0) > MAX_FILL;

export class Rebuilder {
  readonly #context: Context;
  readonly ownership: OwnershipCheck;
  readonly #backoff = new Backoff();
  #lastScan = { firstPage: [] as Key[], keys: 0, ms: 0 };
  #wantedCapacity = 0;
  /** The generation in which an audit last found a row missing. */
  #missedIn: string | undefined;
  #minAgeMs = 0;

  constructor(context: Context, ownership: OwnershipCheck) {
    this.#context = context;
    this.ownership = ownership;
  }

  /** An audit has found a row that the filter lacked, so it probably lacks others. */
  noteMissedRow(): void {
    const { generation } = this.#context.port;
    if (this.#missedIn !== undefined && this.#missedIn !== generation) {
      this.#minAgeMs = Math.min(2 * this.#minAgeMs || FIRST_MIN_AGE_MS, LAST_MIN_AGE_MS);
    }
    this.#missedIn = generation;
  }

  isTooSmall(health: FilterHealth): boolean {
    return isOutgrown(health) || health.capacity < this.#wantedCapacity;
  }

  /** Whether the filter needs a rebuild, and one would help. */
  isDue(health: FilterHealth): boolean {
    const { figures, generation } = health;
    const verdict = this.ownership.verdictOn(generation);
    if (health.inDoubt || verdict === "shared") return false;
    if (!figures || verdict === "incomplete" || health.hasLeftovers) return true;
    return (
      this.isTooSmall(health) || (generation === this.#missedIn && figures.ageMs >= this.#minAgeMs)
    );
  }

  /** Checks that a usable filter is this table's. If the kept keys cannot tell, it reads a page of keys. */
  async checkOwnership({ figures, generation }: FilterHealth): Promise<void> {
    if (!figures || (await this.ownership.recheck())) return;
    if (this.ownership.verdictOn(generation) || this.#backoff.isResting()) return;
    await this.#attempt(async () => {
      for await (const _ of this.#scan(this.#context.closed)) break;
    });
    // If the filter has become unavailable meanwhile, the next health check reports that.
    await this.ownership.check(this.#lastScan.firstPage, figures).catch(() => {});
  }

  /** Resolves to true once this guard has built a filter that is large enough. */
  async rebuild(health: FilterHealth, requested: boolean): Promise<boolean> {
    if (this.#backoff.isResting(requested)) return false;
    const { port, report, closed: signal } = this.#context;
    const started = performance.now();
    const capacity = Math.max(health.capacity, this.#wantedCapacity);
    const scan = (stop: AbortSignal): AsyncIterable<Key[]> => this.#scan(stop);
    const request = { generation: health.generation, capacity, scan, signal };
    const generation = await this.#attempt(() => port.rebuild(request));
    if (generation === undefined) return false;
    const { firstPage, keys, ms } = this.#lastScan;
    this.ownership.record(generation, "own", firstPage);
    report.stats.rebuilds++;
    report.emit({ type: "rebuilt", keys, ms: performance.now() - started });
    // The old filter may have been full of deleted rows, so only what the new one holds decides.
    const built = await port.check();
    if (isOutgrown(built)) this.#wantedCapacity = 2 * Math.max(keys, built.capacity);
    else if (isOutgrown(health) && 2 * keys > built.capacity) this.#wantedCapacity = 2 * keys;
    else this.#backoff.rest(started, ms, false);
    return !this.isTooSmall(built);
  }

  async *#scan(signal: AbortSignal): AsyncGenerator<Key[]> {
    const { keys, normalizeKey } = this.#context.settings;
    const started = performance.now();
    const scan = this.#lastScan;
    try {
      for await (const ids of pagesOf(keys, signal)) {
        const page = formsOf(ids, normalizeKey);
        if (scan.keys === 0) scan.firstPage = page;
        scan.keys += page.length;
        yield page;
      }
    } finally {
      scan.ms = performance.now() - started;
    }
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    const { closed, report } = this.#context;
    const started = performance.now();
    this.#lastScan = { firstPage: [], keys: 0, ms: 0 };
    return work().catch((error) => {
      this.#backoff.rest(started, this.#lastScan.ms, true);
      if (!closed.aborted) report.emit({ type: "rebuild-failed", error });
      throw error;
    });
  }
}
