import { randomInt, randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import {
  type Answer,
  capacityForLookups,
  type Doubt,
  type FilterHealth,
  type GuardFilter,
  type GuardPort,
  type Note,
  type Refill,
} from "@maybeset/core/guard";
import {
  checkCapacity,
  checkErrorRate,
  checkOptions,
  createHasher,
  type HashedKeys,
  type Hasher,
  hashAll,
} from "@maybeset/core/internal";
import { BloomFilter } from "@maybeset/standard";
import { LRUCache } from "lru-cache";

export interface SingleProcessFilterOptions {
  errorRate: number;
  /** The least capacity. The filter is made for twice the keys that it finds. Default 1,000. */
  capacity?: number;
}

const MAX_NOTES = 100_000;

class MemoryPort implements GuardPort {
  /** Random, since nothing else tells two tables' rows apart in a cache that they share. */
  readonly name = randomUUID();
  generation: string | undefined;
  lateCommitMs = 0;
  readonly #errorRate: number;
  #capacity: number;
  #filter: BloomFilter | undefined;
  #keyCount = 0;
  #builtAt = 0;
  /** During a rebuild: the keys found or written so far, kept until their number is known. */
  #gathered: { hasher: Hasher; pages: HashedKeys[] } | undefined;
  readonly #writes = new Set<string>();
  /** When each doubt ends. It stays until a scan has begun after that. */
  readonly #doubts = new Map<string, number>();
  /** By name, the oldest first. */
  readonly #recent = new Map<string, { key: Key; ticket: string; until: number }>();
  readonly #notes = new LRUCache<string, { ticket: string; scope: string; missingUntil: number }>({
    max: MAX_NOTES,
  });
  #tokens = 0;

  constructor(capacity: number, errorRate: number) {
    this.#capacity = capacity;
    this.#errorRate = errorRate;
  }

  has(key: Key, alias?: Key): Answer {
    const filter = this.#soundFilter();
    return filter.has(key) || (alias !== undefined && filter.has(alias) && "alias");
  }

  async hasBatch(keys: readonly Key[]): Promise<Uint8Array> {
    return this.#soundFilter().hasBatch(keys);
  }

  seemsAbsent(key: Key): boolean {
    return this.#filter?.has(key) === false;
  }

  async beginWrite(keys: readonly Key[]): Promise<(finished: boolean) => Promise<void>> {
    const token = `${this.#tokens++}`;
    this.#writes.add(token);
    this.#add(keys);
    return async (finished) => {
      this.#writes.delete(token);
      if (!finished) await this.doubt(token, "late");
    };
  }

  async publish(keys: readonly Key[], names: readonly string[]): Promise<void> {
    this.#add(keys);
    const ticket = `${this.#tokens++}`;
    const until = performance.now() + this.lateCommitMs;
    for (const [i, name] of names.entries()) {
      this.#notes.delete(name);
      this.#recent.delete(name);
      this.#recent.set(name, { key: keys[i], ticket, until });
    }
  }

  recentKeys(): Key[][] {
    return [Array.from(this.#recent.values(), ({ key }) => key)];
  }

  async writesUnderWay(): Promise<readonly string[]> {
    return [...this.#writes];
  }

  async doubt(token: string, doubt: Doubt): Promise<void> {
    const lasts = { open: Infinity, late: this.lateCommitMs, over: 0 }[doubt];
    this.#doubts.set(token, performance.now() + lasts);
  }

  async recall(name: string, within?: Note): Promise<Note> {
    const recent = this.#recent.get(name);
    if (recent) return { ticket: recent.ticket, says: "written" };
    const scope = within?.ticket ?? "";
    let note = this.#notes.get(name);
    if (note?.scope !== scope) note = { ticket: `${this.#tokens++}`, scope, missingUntil: 0 };
    this.#notes.set(name, note);
    const says = performance.now() < note.missingUntil ? "missing" : undefined;
    return { ticket: note.ticket, says };
  }

  async settle(name: string, { ticket }: Note, missingMs: number): Promise<boolean> {
    const note = this.#notes.get(name);
    if (note?.ticket !== ticket) return this.#recent.get(name)?.ticket === ticket;
    note.missingUntil = performance.now() + missingMs;
    return true;
  }

  async check(): Promise<FilterHealth> {
    const now = performance.now();
    for (const [name, { until }] of this.#recent) {
      if (until > now) break;
      this.#recent.delete(name);
    }
    const fault = this.#fault();
    const errorRate = this.#filter?.estimatedErrorRate() ?? 0;
    const fill = this.#keyCount / this.#capacity;
    return {
      fault,
      inDoubt: [...this.#doubts.values()].some((end) => end > now),
      needsRebuild: fault !== undefined || fill > 1,
      outgrown: fill > 1,
      rebuilding: this.#gathered !== undefined,
      generation: this.generation,
      capacity: this.#capacity,
      figures: fault ? undefined : { fill, errorRate, ageMs: now - this.#builtAt },
    };
  }

  async refill(refill: Refill): Promise<string | undefined> {
    if (this.#gathered || refill.generation !== this.generation) return undefined;
    const started = performance.now();
    const seed = randomInt(2 ** 32);
    const hasher = createHasher({ seed });
    const pages: HashedKeys[] = [];
    this.#gathered = { hasher, pages };
    try {
      for await (const page of refill.pages(refill.signal))
        pages.push(hashAll("keys", page, hasher));
      const found = pages.reduce((sum, { words }) => sum + words.length / 4, 0);
      const capacity = Math.max(refill.capacity, 2 * found);
      const errorRate = this.#errorRate;
      const planned = capacityForLookups(capacity, errorRate, refill.keysPerLookup);
      const filter = new BloomFilter({ capacity: planned, errorRate, seed, whenFull: "degrade" });
      let keyCount = 0;
      // Writes go on joining the list, until this loop catches up and the filters change places.
      for (const hashed of pages) {
        keyCount += filter.addAll(hashed);
        if (hashed.words.length > 4096) await nextTurn();
      }
      this.#filter = filter;
      this.#capacity = capacity;
      this.#keyCount = keyCount;
      this.#builtAt = started;
      this.#notes.clear();
      for (const [token, end] of this.#doubts) if (end < started) this.#doubts.delete(token);
      this.generation = `${this.#tokens++}`;
      return this.generation;
    } finally {
      this.#gathered = undefined;
    }
  }

  /** The filter is its own copy, and nothing runs in the background. */
  async refreshCopy(): Promise<void> {}
  close(): void {}

  #fault(): string | undefined {
    if (!this.#filter) return "building";
    return this.#doubts.size > 0 ? "incomplete" : undefined;
  }

  #soundFilter(): BloomFilter {
    const reason = this.#fault();
    if (this.#filter && !reason) return this.#filter;
    const code = "MAYBESET_UNAVAILABLE";
    throw Object.assign(new Error(`the filter is ${reason}`), { code, reason });
  }

  #add(keys: readonly Key[]): void {
    this.#keyCount += this.#filter?.addAll(keys) ?? 0;
    this.#gathered?.pages.push(hashAll("write", keys, this.#gathered.hasher));
  }
}

/**
 * A guard's filter in this process's memory. It sees only this process's writes, so a row that any
 * other process inserts is reported missing. With several processes, use a `RedisBloomFilter`.
 */
export function singleProcessFilter(options: SingleProcessFilterOptions): GuardFilter {
  const { capacity = 1000, errorRate } = checkOptions(options, ["errorRate", "capacity"]);
  const port = new MemoryPort(checkCapacity(capacity), checkErrorRate(errorRate));
  return {
    guardPort({ lateCommitMs }) {
      port.lateCommitMs = Math.max(port.lateCommitMs, lateCommitMs);
      return port;
    },
  };
}
