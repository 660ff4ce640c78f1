// `dedupe --state redis://`. The new keys of a batch are claimed, so that no other shell prints them,
// and are added once their records have been delivered. Later batches go ahead meanwhile.

import type { Hasher } from "@maybeset/core/internal";
import type { ReplicatedFilter } from "@maybeset/redis";
import { ReaderGone } from "../failure.js";
import type { DedupeOptions } from "../filters/seen.js";
import { type HashSet, takeNew } from "../hashes/hash-set.js";
import type { Batch } from "../input/read.js";
import type { Output } from "../output/output.js";
import type { SeenKeys, State } from "../run/store.js";
import { withFilter } from "./open.js";

/** Past this many claimed keys, the input waits. Every shell holds them in memory. */
const MAX_CLAIMED_KEYS = 200_000;

class RedisState implements SeenKeys, State {
  readonly state = this;
  readonly isNew: boolean;
  readonly isShared = true;
  readonly hasher: Hasher;
  readonly expires: boolean;
  readonly #shown: string;
  readonly #filter: ReplicatedFilter;
  /** The claims that this run holds, with their ends. It would wait for itself if it repeated one. */
  readonly #claims = new Map<HashSet, { ended: Promise<void>; giveUp(error: Error): void }>();
  #output!: Output;
  #fail!: (error: unknown) => void;
  #lastAnswer = Promise.resolve();
  #hasEnded = false;

  constructor(filter: ReplicatedFilter, shown: string, isNew: boolean) {
    this.#filter = filter;
    this.#shown = shown;
    this.isNew = isNew;
    this.hasher = filter.hasher;
    this.expires = filter.windowMs !== undefined;
  }

  begin(output: Output, fail: (error: unknown) => void): void {
    this.#output = output;
    this.#fail = fail;
  }

  answer(batch: Batch, written: Promise<void>): Promise<void> {
    this.#lastAnswer = this.#lastAnswer.then(() => this.#answer(batch, written));
    return this.#lastAnswer;
  }

  errorRate(): Promise<number> {
    return this.#filter.estimatedErrorRate();
  }

  settle(): Promise<unknown> {
    return Promise.all(this.#ends());
  }

  /** Frees the keys that are not known to be delivered, so that other shells need not wait. */
  async save(): Promise<void> {
    this.#hasEnded = true;
    for (const { giveUp } of this.#claims.values()) giveUp(new Error("the run has ended"));
    await Promise.allSettled(this.#ends());
  }

  async abandon(error: unknown): Promise<unknown> {
    await this.save();
    if (!(error instanceof ReaderGone)) return error;
    return new Error(`${error.message}; ${this.#shown} does not remember the last lines`);
  }

  #ends(): Promise<void>[] {
    return Array.from(this.#claims.values(), ({ ended }) => ended);
  }

  async #answer({ records, hashes }: Batch, written: Promise<void>): Promise<void> {
    while ([...this.#claims.keys()].reduce((sum, { size }) => sum + size, 0) > MAX_CLAIMED_KEYS) {
      await Promise.race(this.#ends());
    }
    // In this order, a key that is being added shows in one or the other.
    const claimed = [...this.#claims.keys()];
    // Only absent keys are claimed, since a claim goes to every shell, and a lookup does not.
    const absent = takeNew(records, await this.#filter.hasBatch(hashes), claimed);
    if (absent.size === 0) return;
    const won = await this.#claim(absent, written);
    const { answers } = records;
    for (let i = 0, next = 0; i < answers.length; i++) if (answers[i]) answers[i] = won[next++];
  }

  /** Resolves with a 1 for each key that is this run's to print. */
  #claim(keys: HashSet, written: Promise<void>): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      const hold = (won: Uint8Array): Promise<void> =>
        new Promise((finish, giveUp) => {
          if (this.#hasEnded) throw new Error("the run has ended");
          this.#claims.set(keys, { ended, giveUp });
          written.then(() => this.#output.sync?.()).then(finish, giveUp);
          resolve(won);
        });
      const ended: Promise<void> = this.#filter
        .onceHashed({ words: keys.members, hasher: this.hasher }, hold)
        .then(resolve)
        .finally(() => this.#claims.delete(keys));
      ended.catch(reject);
      ended.catch(this.#fail);
    });
  }
}

export const withState = <Result>(
  address: string,
  options: DedupeOptions,
  work: (store: SeenKeys) => Promise<Result>,
): Promise<Result> =>
  withFilter(address, options, true, async (filter, shown) =>
    work(new RedisState(filter, shown, (await filter.estimatedKeyCount()) === 0)),
  );
