// The user's caches behind one shape. They hold rows only: "no row" lives beside the filter.

import { checkOptions, checkWhole, describe, typeError } from "@maybeset/core/internal";
import type { Report } from "./report.js";

/** An `lru-cache`, a `keyv`, a `cache-manager`, or anything whose `set` takes milliseconds third. */
export type Cache = {
  get(key: string): unknown;
  set(key: string, value: never, ttl: never): unknown;
} & ({ delete(key: string): unknown } | { del(key: string): unknown });

export interface CacheLayer {
  cache: Cache;
  /** How long a row is kept, and so how long another server's write can go unseen. */
  ttlMs: number;
}

interface Layer {
  /** Answers at once, from this process's memory. */
  readonly local: boolean;
  get(key: string): unknown;
  set(key: string, row: unknown): unknown;
  delete(key: string): unknown;
}

/** A cache that takes longer than this has failed. Clients that queue while offline never say so. */
const CACHE_TIMEOUT_MS = 1000;

function layerOf(layer: CacheLayer, index: number): Layer {
  checkOptions(layer, ["cache", "ttlMs"]);
  const cache = layer.cache as unknown as Record<string, (...args: unknown[]) => unknown>;
  const ttl = checkWhole(`caches[${index}].ttlMs`, layer.ttlMs, 1, Number.MAX_SAFE_INTEGER);
  const remove = typeof cache?.delete === "function" ? "delete" : "del";
  if (["get", "set", remove].some((method) => typeof cache?.[method] !== "function")) {
    throw typeError(
      `caches[${index}].cache must have get, set, and delete or del, got ${describe(cache)}`,
    );
  }
  if (layer.cache instanceof Map) {
    // A Map would keep a row for ever, so its time is kept with it.
    return {
      local: true,
      get(key) {
        const entry = cache.get(key) as { row: unknown; until: number } | undefined;
        return entry && performance.now() < entry.until ? entry.row : undefined;
      },
      set: (key, row) => cache.set(key, { row, until: performance.now() + ttl }),
      delete: (key) => cache.delete(key),
    };
  }
  // lru-cache ignores a bare number, and would keep the row for ever.
  const local = "getRemainingTTL" in cache;
  return {
    local,
    get: (key) => cache.get(key),
    set: (key, row) => cache.set(key, row, local ? { ttl } : ttl),
    delete: (key) => cache[remove](key),
  };
}

export class Caches {
  readonly #layers: Layer[];
  readonly #prefix: string;
  readonly #report: Report;

  constructor(layers: readonly CacheLayer[], filterName: string, report: Report) {
    this.#layers = layers.map(layerOf);
    this.#prefix = `${filterName}:`;
    this.#report = report;
  }

  get count(): number {
    return this.#layers.length;
  }

  /** Looks in the nearest cache if that is quicker than asking the filter. */
  peek(name: string): unknown {
    try {
      const [nearest] = this.#layers;
      return (nearest?.local ? nearest.get(this.#prefix + name) : undefined) ?? undefined;
    } catch {
      // The same look-up follows in `get`, which reports it.
      return undefined;
    }
  }

  async get(layer: number, name: string): Promise<unknown> {
    return (await this.#attempt(() => this.#layers[layer].get(this.#prefix + name))) ?? undefined;
  }

  /** Stores a row in the `count` nearest caches. */
  async set(count: number, name: string, row: unknown): Promise<void> {
    const layers = this.#layers.slice(0, count);
    await Promise.all(
      layers.map((layer) => this.#attempt(() => layer.set(this.#prefix + name, row))),
    );
  }

  /** Farthest first, so that a nearer cache is not refilled from one that has yet to be cleared. */
  async delete(names: readonly string[], beforeEach?: () => void): Promise<void> {
    for (const layer of this.#layers.toReversed()) {
      beforeEach?.();
      await Promise.all(
        names.map((name) => this.#attempt(() => layer.delete(this.#prefix + name))),
      );
    }
  }

  async #attempt(call: () => unknown): Promise<unknown> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const result = call() as PromiseLike<unknown> | undefined;
      if (typeof result?.then !== "function") return result;
      return await new Promise((resolve, reject) => {
        const late = (): void => reject(new Error(`a cache took over ${CACHE_TIMEOUT_MS} ms`));
        timer = setTimeout(late, CACHE_TIMEOUT_MS);
        result.then(resolve, reject);
      });
    } catch (error) {
      this.#report.stats.cacheErrors++;
      this.#report.emit({ type: "cache-failed", error });
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
