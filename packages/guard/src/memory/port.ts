import { randomInt, randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import type { FilterHealth, GuardPort, RebuildRequest, Ticket } from "@maybeset/core/guard";
import { createHasher, type HashedKeys, type Hasher, hashAll } from "@maybeset/core/internal";
import { BloomFilter } from "@maybeset/standard";
import { LRUCache } from "lru-cache";

const MAX_NOTES = 100_000;

/** What is known of a key that was lately loaded or written. A write replaces the object. */
interface Note {
  /** The spelling that is known to have no row. */
  missing?: string;
  until: number;
}

/** What a guard uses of a filter in this process. The interface documents each method. */
export class MemoryPort implements GuardPort {
  /** Random, since nothing else tells two tables' rows apart in a cache that they share. */
  readonly name = randomUUID();
  generation: string | undefined;
  lateCommitMs = 0;
  readonly #errorRate: number;
  #capacity: number;
  #filter: BloomFilter | undefined;
  #builtAt = 0;
  /** During a rebuild: the keys found or written so far, kept until their number is known. */
  #gathered: { hasher: Hasher; pages: HashedKeys[] } | undefined;
  readonly #writes = new Set<string>();
  /** When each doubt ends. It stays until a scan has begun after that. */
  readonly #doubts = new Map<string, number>();
  /** The keys whose rows may still commit late, the oldest first. */
  readonly #written = new Map<string, Note>();
  readonly #loaded = new LRUCache<string, Note>({ max: MAX_NOTES });
  #tokens = 0;

  constructor(capacity: number, errorRate: number) {
    this.#capacity = capacity;
    this.#errorRate = errorRate;
  }

  has(key: Key): boolean {
    return this.#soundFilter().has(key);
  }

  async hasBatch(keys: readonly Key[]): Promise<Uint8Array> {
    return this.#soundFilter().hasBatch(keys);
  }

  seemsAbsent(key: Key): boolean {
    return this.#filter?.has(key) === false;
  }

  async takeTicket(key: string, spelling: string): Promise<Ticket> {
    const written = this.#written.get(key);
    if (written)
      return { status: "written", redeem: async () => this.#written.get(key) === written };
    const note = this.#loaded.get(key) ?? { until: 0 };
    this.#loaded.set(key, note);
    return {
      status: note.missing === spelling && performance.now() < note.until ? "missing" : undefined,
      redeem: async (missingMs) => {
        if (missingMs > 0)
          Object.assign(note, { missing: spelling, until: performance.now() + missingMs });
        return this.#loaded.get(key) === note;
      },
    };
  }

  async beginWrite(keys: readonly string[]): Promise<() => Promise<void>> {
    const token = `${this.#tokens++}`;
    this.#writes.add(token);
    this.#add(keys);
    return async () => void this.#writes.delete(token);
  }

  async publish(keys: readonly string[]): Promise<void> {
    this.#add(keys);
    const note = { until: performance.now() + this.lateCommitMs };
    for (const key of keys) {
      this.#loaded.delete(key);
      this.#written.delete(key);
      this.#written.set(key, note);
    }
  }

  async writesUnderWay(): Promise<readonly string[]> {
    return [...this.#writes];
  }

  async doubt(token: string, lastsMs: number): Promise<void> {
    this.#doubts.set(token, performance.now() + lastsMs);
  }

  async check(): Promise<FilterHealth> {
    const now = performance.now();
    for (const [key, { until }] of this.#written) {
      if (until > now) break;
      this.#written.delete(key);
    }
    const fault = this.#fault();
    const errorRate = this.#filter?.estimatedErrorRate() ?? 0;
    const fill = (this.#filter?.estimatedKeyCount() ?? 0) / this.#capacity;
    return {
      fault,
      inDoubt: [...this.#doubts.values()].some((end) => end > now),
      hasLeftovers: false,
      rebuilding: this.#gathered !== undefined,
      generation: this.generation,
      capacity: this.#capacity,
      figures: fault ? undefined : { fill, errorRate, ageMs: now - this.#builtAt },
    };
  }

  async rebuild(request: RebuildRequest): Promise<string | undefined> {
    if (this.#gathered || request.generation !== this.generation) return undefined;
    const started = performance.now();
    const seed = randomInt(2 ** 32);
    const hasher = createHasher({ seed });
    const pages = [hashAll("keys", this.#written.keys(), hasher)];
    this.#gathered = { hasher, pages };
    try {
      for await (const page of request.scan(request.signal))
        pages.push(hashAll("keys", page, hasher));
      const found = pages.reduce((sum, { words }) => sum + words.length / 4, 0);
      const capacity = Math.max(request.capacity, 2 * found);
      const errorRate = this.#errorRate;
      const filter = new BloomFilter({ capacity, errorRate, seed, whenFull: "degrade" });
      // Writes keep adding pages until this loop has caught up, and the new filter takes over.
      for (const hashed of pages) {
        filter.addAll(hashed);
        if (hashed.words.length > 4096) await nextTurn();
      }
      this.#filter = filter;
      this.#capacity = capacity;
      this.#builtAt = started;
      this.#loaded.clear();
      for (const [token, end] of this.#doubts) if (end < started) this.#doubts.delete(token);
      this.generation = `${this.#tokens++}`;
      return this.generation;
    } finally {
      this.#gathered = undefined;
    }
  }

  /** The filter is its own fallback, and nothing runs in the background. */
  async refreshFallback(): Promise<void> {}
  async close(): Promise<void> {}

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
    this.#filter?.addAll(keys);
    this.#gathered?.pages.push(hashAll("write", keys, this.#gathered.hasher));
  }
}
