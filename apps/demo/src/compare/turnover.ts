// Keys that come and go, as logins do. Once a filter holds `live` keys, the oldest leaves for each
// that comes: by `delete`, or because its time is up. A filter that cannot let it go keeps it.

import type { Filter, Key } from "@maybeset/core";
import type { Measurable } from "@maybeset/measure";
import type { Kind, KindOptions } from "@maybeset/variants";
import type { Workload } from "./comparison.js";

/** The simulated time between one key and the next. */
export const MS_PER_KEY = 1000;

type Deleting = Filter & { delete(key: Key): unknown };

export class Turnover implements Measurable {
  readonly filter: Filter;
  /** The keys that should be present. */
  readonly live: Key[] = [];
  /** How many keys the filter had taken when it refused more. */
  fullAt = Number.POSITIVE_INFINITY;
  readonly #mostLive: number;
  readonly #deletes: boolean;
  #added = 0;

  /** Under the workload "add", no key leaves. */
  constructor(kind: Kind, options: KindOptions, workload: Workload, mostLive: number) {
    const now = (): number => (workload === "time" ? this.#added * MS_PER_KEY : 0);
    this.#mostLive = workload === "add" ? 0 : mostLive;
    this.#deletes = workload === "deletes" && kind.can.delete;
    this.filter = kind.create({ ...options, whenFull: "degrade", now }) as Filter;
  }

  get byteLength(): number {
    return this.filter.byteLength;
  }

  add(key: Key): void {
    if (this.#added >= this.fullAt) return;
    if (this.#mostLive > 0) {
      const place = this.#added % this.#mostLive;
      if (this.#deletes && place < this.live.length)
        (this.filter as Deleting).delete(this.live[place]);
      this.live[place] = key;
    }
    try {
      this.filter.add(key);
      this.#added++;
    } catch (error) {
      if (!isFull(error)) throw error;
      this.fullAt = this.#added;
    }
  }

  has(key: Key): boolean {
    return this.filter.has(key);
  }

  hasBatch(keys: readonly Key[]): Uint8Array {
    return this.filter.hasBatch(keys);
  }

  estimatedErrorRate(): number {
    return this.filter.estimatedErrorRate();
  }
}

export function isFull(error: unknown): boolean {
  return (error as Error).name === "FilterFullError";
}
