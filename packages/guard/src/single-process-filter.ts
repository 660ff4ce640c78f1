import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import type { FilterHealth, GuardFilter, GuardPort, Refill } from "@maybeset/core/guard";
import {
  checkCapacity,
  checkErrorRate,
  checkOptions,
  createHasher,
  type HashedKeys,
  hashAll,
} from "@maybeset/core/internal";
import { BloomFilter } from "@maybeset/standard";
import { LRUCache } from "lru-cache";

export interface SingleProcessFilterOptions {
  errorRate: number;
  /** The least capacity. The filter is made for twice the keys that it finds. Default 1,000. */
  capacity?: number;
}

const HASHER = createHasher();
const MAX_NOTES = 100_000;

class MemoryPort implements GuardPort {
  /** Random, since nothing else tells two tables' rows apart in a cache that they share. */
  readonly name = randomUUID();
  readonly #errorRate: number;
  #capacity: number;
  #filter: BloomFilter | undefined;
  #keyCount = 0;
  #generation = 0;
  /** During a rebuild: the keys found or written so far, kept until their number is known. */
  #gathered: HashedKeys[] | undefined;
  readonly #writes = new Set<string>();
  /** Writes that ended unfinished since the filter's scan began. */
  #unfinished = 0;
  readonly #notes = new LRUCache<string, { ticket: string; missingUntil: number }>({
    max: MAX_NOTES,
  });
  #tokens = 0;

  constructor(capacity: number, errorRate: number) {
    this.#capacity = capacity;
    this.#errorRate = errorRate;
  }

  async has(key: Key): Promise<boolean> {
    const reason = this.#fault();
    if (reason) throw Object.assign(new Error(`the filter is ${reason}`), { reason });
    return this.#filter?.has(key) !== false;
  }

  async beginWrite(keys: readonly Key[]): Promise<(finished: boolean) => Promise<void>> {
    const token = `${this.#tokens++}`;
    this.#writes.add(token);
    this.#add(keys);
    return async (finished) => {
      this.#writes.delete(token);
      if (!finished) this.#unfinished++;
    };
  }

  async publish(keys: readonly Key[], names: readonly string[]): Promise<void> {
    this.#add(keys);
    for (const name of names) this.#notes.delete(name);
  }

  async writesUnderWay(): Promise<readonly string[]> {
    return [...this.#writes];
  }

  async recall(name: string): Promise<true | string> {
    const note = this.#notes.get(name) ?? { ticket: `${this.#tokens++}`, missingUntil: 0 };
    this.#notes.set(name, note);
    return performance.now() < note.missingUntil || note.ticket;
  }

  async settle(name: string, ticket: string, missingMs: number): Promise<boolean> {
    const note = this.#notes.get(name);
    if (note?.ticket !== ticket) return false;
    note.missingUntil = performance.now() + missingMs;
    return true;
  }

  async check(): Promise<FilterHealth> {
    const fault = this.#fault();
    const outgrown = this.#keyCount > this.#capacity;
    return {
      fault,
      needsRebuild: fault !== undefined || outgrown,
      outgrown,
      rebuilding: this.#gathered !== undefined,
      generation: `${this.#generation}`,
      capacity: this.#capacity,
    };
  }

  async refill({ generation, capacity: least, pages, signal }: Refill): Promise<boolean> {
    if (this.#gathered || generation !== `${this.#generation}`) return false;
    const gathered: HashedKeys[] = [];
    const unfinished = this.#unfinished;
    this.#gathered = gathered;
    try {
      for await (const page of pages(signal)) gathered.push(hashAll("keys", page, HASHER));
      const found = gathered.reduce((sum, { words }) => sum + words.length / 4, 0);
      const capacity = Math.max(least, 2 * found);
      const filter = new BloomFilter({ capacity, errorRate: this.#errorRate, whenFull: "degrade" });
      let keyCount = 0;
      // Writes go on joining the list, until this loop catches up and the filters change places.
      for (const hashed of gathered) {
        keyCount += filter.addAll(hashed);
        if (hashed.words.length > 4096) await nextTurn();
      }
      this.#filter = filter;
      this.#capacity = capacity;
      this.#keyCount = keyCount;
      this.#unfinished -= unfinished;
      this.#generation++;
      return true;
    } finally {
      this.#gathered = undefined;
    }
  }

  #fault(): string | undefined {
    if (!this.#filter) return "building";
    return this.#unfinished > 0 ? "incomplete" : undefined;
  }

  #add(keys: readonly Key[]): void {
    this.#keyCount += this.#filter?.addAll(keys) ?? 0;
    this.#gathered?.push(hashAll("write", keys, HASHER));
  }
}

/**
 * A guard's filter in this process's memory. It sees only this process's writes, so a row that any
 * other process inserts is reported missing. With several processes, use a `RedisBloomFilter`.
 */
export function singleProcessFilter(options: SingleProcessFilterOptions): GuardFilter {
  const { capacity = 1000, errorRate } = checkOptions(options, ["errorRate", "capacity"]);
  const port = new MemoryPort(checkCapacity(capacity), checkErrorRate(errorRate));
  return { guardPort: () => port };
}
