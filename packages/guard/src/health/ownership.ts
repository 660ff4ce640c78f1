// Two tables that are given one filter would hide each other's rows. So a guard uses a generation that
// another guard built only once it has found its own first keys in it.

import type { Key } from "@maybeset/core";
import type { FilterFigures, GuardPort } from "@maybeset/core/guard";
import { waitForWrites } from "./wait-for-writes.js";

/** "own": it has this table's keys. "incomplete": it lacks some. "shared": it is another table's. */
export type Verdict = "own" | "incomplete" | "shared";

/** How many of the first keys are kept, to check later generations without querying the table. */
const KEPT_KEYS = 100;
/** The share of them that a later generation must have. Some rows will have been deleted. */
const SURVIVING_SHARE = 0.9;

/** An upper bound on the number of false positives, given their mean. It holds 99.5% of the time. */
const mostByChance = (mean: number): number => 1.5 * mean + 6 * Math.cbrt(mean);

export class OwnershipCheck {
  readonly #port: GuardPort;
  #firstKeys: readonly Key[] = [];
  #latest: { generation?: string | undefined; verdict?: Verdict; pending?: Promise<unknown> } = {};

  constructor(port: GuardPort) {
    this.#port = port;
  }

  /** Whether the generation that gave the port's latest answers is known to be this table's. */
  get isOwn(): boolean {
    return this.verdictOn(this.#port.generation) === "own";
  }

  verdictOn(generation: string | undefined): Verdict | undefined {
    return generation === this.#latest.generation ? this.#latest.verdict : undefined;
  }

  record(generation: string | undefined, verdict: Verdict, firstKeys: readonly Key[]): void {
    this.#latest = { generation, verdict };
    this.#firstKeys = firstKeys.slice(0, KEPT_KEYS);
  }

  /** Looks for the kept keys, once in each generation. Resolves to whether it is this table's. */
  async recheck(): Promise<boolean> {
    const { generation } = this.#port;
    if (generation !== this.#latest.generation) {
      const keys = this.#firstKeys;
      const pending = this.#countFound(keys).then((found) => {
        const isOwn = found > SURVIVING_SHARE * keys.length;
        if (isOwn && generation === this.#latest.generation) this.#latest.verdict = "own";
      });
      this.#latest = { generation, pending: pending.catch(() => {}) };
    }
    await this.#latest.pending;
    return this.isOwn;
  }

  /** Looks for keys that were just read from the table, all of which should be there. */
  async check(keys: readonly Key[], { errorRate, fill }: FilterFigures): Promise<void> {
    const { generation } = this.#port;
    let found = await this.#countFound(keys);
    if (found < keys.length) {
      await waitForWrites(this.#port, await this.#port.writesUnderWay());
      found = await this.#countFound(keys);
    }
    // After an import around the guard, the filter still holds more of the keys than chance explains.
    const byChance = found < keys.length / 2 && found <= mostByChance(errorRate * keys.length);
    const lacking = byChance && fill > 0 ? "shared" : "incomplete";
    this.record(generation, found === keys.length ? "own" : lacking, keys);
  }

  async #countFound(keys: readonly Key[]): Promise<number> {
    return (await this.#port.hasBatch(keys)).reduce((sum, answer) => sum + answer, 0);
  }
}
