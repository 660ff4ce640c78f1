// The user's caches, nearest first. They hold rows only: "no row" lives beside the filter.

import type { Report } from "../report.js";
import { type CacheLayer, type Layer, layersOf } from "./cache-layers.js";

/** A cache that takes longer than this has failed. Clients that queue while offline never say so. */
const CACHE_TIMEOUT_MS = 1000;
/** How long a row is kept if it could change without its entry being cleared. */
const BRIEF_MS = 1000;

export class Caches {
  readonly #layers: Layer[];
  readonly #prefix: string;
  readonly #report: Report;
  readonly #stopListening: ((() => void) | undefined)[];
  #lastError: unknown;

  constructor(layers: readonly CacheLayer[], filterName: string, report: Report) {
    this.#layers = layers.flatMap(layersOf);
    this.#prefix = `${filterName}:`;
    this.#report = report;
    this.#stopListening = this.#layers.map((layer) =>
      layer.listen?.((error) => {
        this.#lastError = error;
        this.#failed(error);
      }),
    );
  }

  get count(): number {
    return this.#layers.length;
  }

  /** Looks in the nearest cache if that is quicker than asking the filter. */
  peek(name: string): unknown {
    try {
      const nearest: Layer | undefined = this.#layers[0];
      return (nearest?.local ? nearest.get(this.#prefix + name) : undefined) ?? undefined;
    } catch {
      // The same look-up follows in `get`, which reports it.
      return undefined;
    }
  }

  async get(layer: number, name: string): Promise<unknown> {
    return (await this.#attempt(() => this.#layers[layer].get(this.#prefix + name))) ?? undefined;
  }

  async set(name: string, row: unknown, lasting: boolean): Promise<void> {
    await Promise.all(this.#layers.map((layer) => this.#put(layer, name, row, lasting)));
  }

  /** Copies a row to the nearer caches. Any but the nearest may be one that others have just cleared. */
  async refill(from: number, name: string, row: unknown): Promise<void> {
    const nearer = this.#layers.slice(0, from);
    await Promise.all(nearer.map((layer, i) => this.#put(layer, name, row, i === 0)));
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

  close(): void {
    for (const stop of this.#stopListening) stop?.();
  }

  /** A set that lands after we gave up on it may have landed after a write's delete, so it is undone. */
  #put(layer: Layer, name: string, row: unknown, lasting: boolean): Promise<unknown> {
    const ttlMs = lasting ? layer.ttlMs : Math.min(layer.ttlMs, BRIEF_MS);
    return this.#attempt(
      () => layer.set(this.#prefix + name, row, ttlMs),
      () => this.delete([name]),
    );
  }

  async #attempt(call: () => unknown, whenLate?: () => unknown): Promise<unknown> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const result = call() as PromiseLike<unknown> | undefined;
      if (typeof result?.then !== "function") return result;
      const settled = Promise.resolve(result);
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => {
          reject(new Error(`a cache took over ${CACHE_TIMEOUT_MS} ms`));
          if (whenLate) settled.then(whenLate, whenLate);
        }, CACHE_TIMEOUT_MS);
        settled.then(resolve, reject);
      });
    } catch (error) {
      // A cache may both emit an error and throw it.
      if (error !== this.#lastError) this.#failed(error);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  #failed(error: unknown): void {
    this.#report.stats.cacheErrors++;
    this.#report.emit({ type: "cache-failed", error });
  }
}
