// A filter in memory. Once a cuckoo filter is large, each thread probes a share of it. Any other
// filter is probed by the main thread.

import { type HashedKeys, type Hasher, hasherOf } from "@maybeset/core/internal";
import * as cuckoo from "@maybeset/cuckoo/internal";
import { type AnyFilter, type AnyKind, type AnyMutableFilter, loadKind } from "@maybeset/variants";
import type { Batch } from "../input/read.js";
import { type WorkerThread, workers } from "../threads/pool.js";
import { buffersToMove, type Call } from "../threads/probe.js";
import type { SeenKeys } from "./store.js";

/** With fewer keys, a table has a single region. Near its ceiling, all keys are counted together. */
const MIN_KEYS = 150_000;
const MAX_KEYS = 0.98 * cuckoo.MAX_CAPACITY;
/** Up to this many keys for each thread, a growing table is divided afresh, into more even shares. */
const EVEN_KEYS = 400_000;

export class FilterStore implements SeenKeys {
  readonly hasher: Hasher;
  readonly sorts: boolean;
  readonly expires: boolean;
  readonly #filter: AnyMutableFilter;
  readonly #call: Call;
  /** The cells that each worker has. The main thread has those before the first of them. */
  #lent: { worker: WorkerThread; from: number; to: number }[] = [];
  #division = { threads: 1, keys: 0 };
  #isKeptWhole = false;
  /** Batches wait for this while shares are on their way between threads. */
  #moving = Promise.resolve();

  constructor(kind: AnyKind, filter: AnyFilter, call: Call) {
    this.hasher = hasherOf(filter);
    this.expires = kind.can.expire;
    // A windowed filter has a cuckoo table too, which is quicker in order.
    this.sorts = this.expires || cuckoo.isDivisible(filter);
    this.#filter = filter as AnyMutableFilter;
    this.#call = call;
  }

  /** How many times as large the whole filter is as the main thread's share. */
  protected get scale(): number {
    return cuckoo.CELLS / (this.#lent[0]?.from ?? cuckoo.CELLS);
  }

  answer(batch: Batch, _written: Promise<void>): Promise<void> {
    if (cuckoo.isDivisible(this.#filter) && !this.#isKeptWhole) this.#divideIfDue();
    return this.#moving.then(() => this.#probe(batch));
  }

  async errorRate(): Promise<number> {
    await this.#divide(1, 0);
    return this.#filter.estimatedErrorRate();
  }

  /** With true, brings all shares back to the filter, where they stay until a call with false. */
  protected keepWhole(isKeptWhole: boolean): Promise<void> {
    this.#isKeptWhole = isKeptWhole;
    return this.#divide(1, 0);
  }

  /** The answers of the main thread's share. */
  protected probeHere(hashes: HashedKeys): Uint8Array {
    return this.#filter[this.#call](hashes);
  }

  async #probe({ records: { words, answers } }: Batch): Promise<void> {
    const tasks = this.#lent.map(({ worker, from, to }) => {
      const [start, end] = [cuckoo.countBefore(words, from), cuckoo.countBefore(words, to)];
      const own = {
        words: words.subarray(4 * start, 4 * end),
        answers: answers.subarray(start, end),
      };
      return start < end && worker.run("probe", { call: this.#call, ...own });
    });
    const count =
      this.#lent.length > 0 ? cuckoo.countBefore(words, this.#lent[0].from) : answers.length;
    const here = async (): Promise<void> =>
      answers.set(this.probeHere({ words: words.subarray(0, 4 * count), hasher: this.hasher }));
    await Promise.all([...tasks, here()]);
  }

  #divideIfDue(): void {
    const keys = this.scale * this.#filter.estimatedKeyCount();
    const threads = keys < MIN_KEYS || keys > MAX_KEYS ? 1 : workers.length + 1;
    const hasGrown = threads > 1 && keys > 2 * this.#division.keys && keys < threads * EVEN_KEYS;
    if (threads !== this.#division.threads || hasGrown) void this.#divide(threads, keys);
  }

  #divide(threads: number, keys: number): Promise<void> {
    const filter = this.#filter;
    this.#division = { threads, keys };
    this.#moving = this.#moving.then(async () => {
      const returns = this.#lent.map(({ worker, ...cells }) => worker.run("giveBack", cells));
      for (const share of await Promise.all(returns)) cuckoo.putShare(filter, share);
      const bounds = threads > 1 ? cuckoo.shareBounds(filter, threads).slice(1) : [];
      this.#lent = bounds.slice(1).map((to, i) => ({ worker: workers[i], from: bounds[i], to }));
      const loans = this.#lent.map(({ worker, from, to }) => {
        const share = cuckoo.takeShare(filter, from, to);
        const errorRate = filter.errorRate as number;
        return worker.run("borrow", { share, errorRate }, buffersToMove(share));
      });
      await Promise.all(loans);
    });
    return this.#moving;
  }
}

export const storeOf = async (filter: AnyFilter, call: Call): Promise<FilterStore> =>
  new FilterStore(await loadKind(filter.variant), filter, call);
