// Adapts each cache library to one interface.

import { checkOptions, checkWhole, describe, typeError } from "@maybeset/core/internal";
import { LRUCache } from "lru-cache";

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

type OnError = (error: unknown) => void;
type Emitter = Record<"on" | "off", (event: "error", listener: OnError) => unknown>;

export interface Layer {
  readonly ttlMs: number;
  /** Answers at once, from this process's memory. */
  readonly local: boolean;
  get(key: string): unknown;
  set(key: string, row: unknown, ttlMs: number): unknown;
  delete(key: string): unknown;
  /** The cache, if it has events. A keyv whose store fails throws nothing, but emits the error. */
  readonly emitter?: Emitter | undefined;
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

const MAX_MAP_ROWS = 10_000;

/** A Map neither expires nor evicts, so each row is kept with its time, and its key in a list. */
function mapLayer(map: Map<string, { row: unknown; until: number }>, ttlMs: number): Layer {
  const kept = new LRUCache<string, true>({
    max: MAX_MAP_ROWS,
    ttl: ttlMs,
    ttlAutopurge: true,
    noDisposeOnSet: true,
    dispose: (_, key) => map.delete(key),
  });
  return {
    ttlMs,
    local: true,
    get(key) {
      const entry = map.get(key);
      if (entry) kept.get(key);
      return entry && performance.now() < entry.until ? entry.row : undefined;
    },
    set(key, row, ttl) {
      kept.set(key, true, { ttl });
      map.set(key, { row, until: performance.now() + ttl });
    },
    delete: (key) => kept.delete(key) || map.delete(key),
  };
}

/** An `lru-cache` ignores a bare number as a time to live, and its own options can make a row outlive one. */
function lruLayer(cache: Methods, ttlMs: number): Layer {
  const strictly = { allowStale: false, updateAgeOnGet: false };
  return {
    ttlMs,
    local: true,
    get: (key) => cache.get(key, strictly),
    set: (key, row, ttl) => cache.set(key, row, { ttl, noUpdateTTL: false }),
    delete: (key) => cache.delete(key),
  };
}

function remoteLayer(cache: Methods, ttlMs: number): Layer {
  return {
    ttlMs,
    local: false,
    get: (key) => cache.get(key),
    set: (key, row, ttl) => cache.set(key, row, ttl),
    delete: (key) => cache[typeof cache.delete === "function" ? "delete" : "del"](key),
    emitter: "on" in cache && "off" in cache ? (cache as unknown as Emitter) : undefined,
  };
}

export function layersOf(given: CacheLayer, index: number): Layer[] {
  checkOptions(given, ["cache", "ttlMs"]);
  const cache = given.cache as unknown as Methods;
  const ttlMs = checkWhole(`caches[${index}].ttlMs`, given.ttlMs, 1, Number.MAX_SAFE_INTEGER);
  const has = (method: string): boolean => typeof cache?.[method] === "function";
  if (!(has("get") && has("set") && (has("delete") || has("del")))) {
    throw typeError(
      `caches[${index}].cache must have get, set, and delete or del, got ${describe(cache)}`,
    );
  }
  if (cache instanceof Map) return [mapLayer(cache, ttlMs)];
  if (has("getRemainingTTL")) return [lruLayer(cache, ttlMs)];
  // A cache-manager may resolve before its stores have acted, so they are called directly.
  const stores = Array.isArray(cache.stores) ? (cache.stores as Methods[]) : [cache];
  return stores.map((store) => remoteLayer(store, ttlMs));
}
