// The new keys of a batch are claimed, so that no other shell prints them, and are added once their
// records are written out. Later batches go ahead meanwhile.

import { once } from "node:events";
import { MIN_ERROR_RATE } from "@maybeset/core";
import type { HashedKeys } from "@maybeset/core/internal";
import { CuckooFilter } from "@maybeset/cuckoo";
import type { ReplicatedFilter } from "@maybeset/redis";
import { secretOf } from "../filters/hasher.js";
import type { Batch } from "../input/read.js";
import type { KeyOptions } from "../options.js";
import type { Printer } from "../output/printer.js";
import { Delivery } from "./delivery.js";

/** Past this many keys on their way, the input waits. Every shell holds them in memory. */
const MAX_CLAIMED_KEYS = 200_000;

function hashesAt({ words, hasher }: HashedKeys, places: number[]): HashedKeys {
  const picked = new Int32Array(4 * places.length);
  for (let i = 0; i < picked.length; i++) picked[i] = words[4 * places[i >> 2] + (i & 3)];
  return { words: picked, hasher };
}

export class Claimer {
  /** Rejects with the first failure, which may come while the input is quiet. */
  readonly failed: Promise<never>;
  readonly #failure = new AbortController();
  readonly #shared: ReplicatedFilter;
  readonly #delivery: Delivery;
  /** The keys that this run has claimed. It would wait for itself if it claimed one again. */
  readonly #own: CuckooFilter;
  #ownKeys = 0;
  /** For each claim that is held: its end, and how to give it up. */
  readonly #claims = new Map<Promise<unknown>, (reason: unknown) => void>();

  constructor(shared: ReplicatedFilter, printer: Printer, options: KeyOptions) {
    const { seed, normalize } = shared;
    const { signal } = this.#failure;
    this.failed = once(signal, "abort").then(() => Promise.reject(signal.reason));
    this.#shared = shared;
    this.#delivery = new Delivery(printer, (error) => this.#fail(error));
    this.#own = new CuckooFilter({
      errorRate: MIN_ERROR_RATE,
      seed,
      normalize,
      secret: secretOf(options),
    });
  }

  async printNew(batch: Batch): Promise<void> {
    while (this.#ownKeys > MAX_CLAIMED_KEYS) await Promise.race(this.#claims.keys());
    const places = await this.#findAbsent(batch.hashes);
    const chosen = new Uint8Array(batch.hashes.words.length / 4);
    const claimed = await this.#claim(hashesAt(batch.hashes, places));
    const own = places.filter((_, i) => claimed.answers[i] === 1);
    for (const place of own) chosen[place] = 1;
    const hashes = hashesAt(batch.hashes, own);
    this.#own.addBatch(hashes);
    this.#ownKeys += own.length;
    void claimed.ended.then(() => {
      this.#own.deleteBatch(hashes);
      this.#ownKeys -= own.length;
    });
    const { written } = await this.#delivery.print(batch, chosen, own.length);
    if (own.length > 0) written().then(claimed.finish, (error) => this.#fail(error));
  }

  /** Resolves once all that was printed is written out and added. */
  async end(): Promise<void> {
    await this.#delivery.end();
    await Promise.all(this.#claims.keys());
    this.#failure.signal.throwIfAborted();
  }

  /** Frees the keys that are not known to be written out, so that other shells need not wait. */
  async abandon(): Promise<void> {
    this.#fail(new Error("the run has ended"));
    await Promise.all(this.#claims.keys());
  }

  #fail(error: unknown): void {
    this.#failure.abort(error);
    for (const giveUp of this.#claims.values()) giveUp(error);
  }

  /** Only these are claimed, since a claim goes through Redis to every shell, and a lookup does not. */
  async #findAbsent(hashes: HashedKeys): Promise<number[]> {
    // In this order, a key that is being added shows in one or the other.
    const isOwn = this.#own.hasBatch(hashes);
    const isPresent = await this.#shared.hasBatch(hashes);
    const places: number[] = [];
    for (let i = 0; i < isOwn.length; i++) if ((isOwn[i] | isPresent[i]) === 0) places.push(i);
    return places;
  }

  /** Resolves with a 1 for each key that is this run's to print, until `finish` is called. */
  #claim(
    hashes: HashedKeys,
  ): Promise<{ answers: Uint8Array; finish(): void; ended: Promise<unknown> }> {
    return new Promise((resolve, reject) => {
      const hold = (answers: Uint8Array): Promise<void> =>
        new Promise((finish, giveUp) => {
          this.#failure.signal.throwIfAborted();
          this.#claims.set(ended, giveUp);
          resolve({ answers, finish, ended });
        });
      const ended: Promise<unknown> = this.#shared
        .onceHashed(hashes, hold)
        .then((answers) => resolve({ answers, finish() {}, ended }))
        .catch((error) => {
          this.#fail(error);
          reject(error);
        })
        .finally(() => this.#claims.delete(ended));
    });
  }
}
