// A guard believes a generation that another has built only once it has found its own keys in it.
// That, and the rows of its peers, tell a second server of one table from a guard of another.

import type { Key } from "@maybeset/core";
import type { FilterFigures, GuardPort } from "@maybeset/core/guard";
import { hasRival, type Peer, peers } from "./peers.js";
import type { Scanner } from "./scanner.js";
import { waitForWrites } from "./wait-for-writes.js";

/** It has this guard's keys; it lacks some of them; or it is another table's or column's. */
export type Verdict = "own" | "incomplete" | "shared";

const MOST_KEYS = 8192;
/** Some rows of an earlier sample will have been deleted since. */
const RECOGNIZED_SHARE = 0.9;

/** A Poisson count with this mean stays within it in over 99.5% of tries, however small the mean. */
const mostByChance = (mean: number): number => 1.5 * mean + 6 * Math.cbrt(mean);

export class OwnershipCheck {
  readonly #port: GuardPort;
  readonly #scanner: Scanner;
  readonly #peer: Peer;
  #generation: string | undefined;
  #verdict: Verdict | undefined;
  #glance: Promise<void> | undefined;

  constructor(port: GuardPort, scanner: Scanner, load: Peer["load"]) {
    this.#port = port;
    this.#scanner = scanner;
    this.#peer = { port, load, someKey: () => scanner.sample[0] };
    peers.add(this.#peer);
  }

  close(): void {
    peers.delete(this.#peer);
  }

  /** Whether the port's answers count. */
  believes(): boolean {
    return this.#verdict === "own" && this.#generation === this.#port.generation;
  }

  verdictOn(generation: string | undefined): Verdict | undefined {
    return generation === this.#generation ? this.#verdict : undefined;
  }

  built(generation: string): void {
    this.#generation = generation;
    this.#verdict = "own";
  }

  /** Tries the keys of the last sample on a new generation, so that a rebuild stops no blocking. */
  async recognizes(): Promise<boolean> {
    const { generation } = this.#port;
    if (generation !== this.#generation) {
      this.#generation = generation;
      this.#verdict = undefined;
      this.#glance = this.#glanceAt(generation).catch(() => {});
    }
    await this.#glance;
    return this.believes();
  }

  /** Reads the table's first keys afresh. Gives no verdict if the generation changes meanwhile. */
  async examine(figures: FilterFigures, signal: AbortSignal): Promise<void> {
    const { generation } = this.#port;
    const keys = (await this.#scanner.firstPage(signal)).slice(0, MOST_KEYS);
    let found = await this.#countFound(keys);
    if (found < keys.length) {
      await waitForWrites(this.#port, await this.#port.writesUnderWay());
      found = await this.#countFound(keys);
    }
    // The filter of a table that has had an import still holds the rows from before.
    const byChance =
      found < keys.length / 2 && found <= mostByChance(figures.errorRate * keys.length);
    const lacking = byChance && figures.fill > 0 ? "shared" : "incomplete";
    await this.#decide(generation, found === keys.length ? "own" : lacking);
  }

  async #glanceAt(generation: string | undefined): Promise<void> {
    const { sample } = this.#scanner;
    const answers = await Promise.all(sample.map(async (key) => this.#port.has(key)));
    if (answers.filter(Boolean).length > RECOGNIZED_SHARE * sample.length) {
      await this.#decide(generation, "own");
    }
  }

  async #countFound(keys: Key[]): Promise<number> {
    if (keys.length === 0) return 0;
    return (await this.#port.hasBatch(keys)).reduce((sum, answer) => sum + answer, 0);
  }

  async #decide(generation: string | undefined, byKeys: Verdict): Promise<void> {
    const verdict = (await hasRival(this.#peer)) ? "shared" : byKeys;
    if (generation !== this.#port.generation) return;
    this.#generation = generation;
    this.#verdict = verdict;
  }
}
