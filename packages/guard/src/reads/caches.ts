// The user's caches, nearest first. They hold rows only: "no row" lives beside the filter.

import type { Context } from "../context.js";
import type { RowId } from "../keys/row-id.js";
import type { Report } from "../report.js";
import type { Layer } from "./cache-layers.js";

/** A slower cache counts as failed, because a client that queues while offline never rejects. */
const CACHE_TIMEOUT_MS = 1000;
/** How long a row is kept if it could change without its entry being cleared. */
const BRIEF_MS = 1000;

// All spellings of a row share one entry, so that a write clears them all. But `"Ab"` and `"aB"` may be
// two rows, so an entry serves only the spelling that was loaded, and names it if it is not the form.
function entryOf({ spelling, form }: RowId, row: unknown): unknown {
  return spelling === form ? row : { maybesetId: spelling, row };
}

function rowIn(entry: unknown, { spelling, form }: RowId): unknown {
  const wrapper = entry as { maybesetId?: string; row: unknown } | null | undefined;
  if ((wrapper?.maybesetId ?? form) !== spelling) return undefined;
  return (spelling === form ? entry : wrapper?.row) ?? undefined;
}

export class Caches {
  readonly #layers: Layer[];
  readonly #prefix: string;
  readonly #report: Report;
  #lastError: unknown;

  constructor({ port, report, closed }: Context, layers: Layer[]) {
    this.#layers = layers;
    this.#prefix = `${port.name}:`;
    this.#report = report;
    const listener = (error: unknown): void => {
      this.#lastError = error;
      this.#failed(error);
    };
    for (const { emitter } of layers) emitter?.on("error", listener);
    closed.addEventListener("abort", () => {
      for (const { emitter } of layers) emitter?.off("error", listener);
    });
  }

  get count(): number {
    return this.#layers.length;
  }

  /** Looks in the nearest cache if that is quicker than asking the filter. */
  peek(id: RowId): unknown {
    try {
      const nearest: Layer | undefined = this.#layers[0];
      return nearest?.local ? rowIn(nearest.get(this.#prefix + id.form), id) : undefined;
    } catch {
      // The same look-up follows in `get`, which reports it.
      return undefined;
    }
  }

  async get(layer: number, id: RowId): Promise<unknown> {
    return rowIn(await this.#attempt(() => this.#layers[layer].get(this.#prefix + id.form)), id);
  }

  /** Unless it is `lasting`, the row is kept only briefly. */
  async set(id: RowId, row: unknown, lasting: boolean): Promise<void> {
    await Promise.all(this.#layers.map((layer) => this.#put(layer, id, row, lasting)));
  }

  /**
   * Copies a row to the nearer caches. Only the nearest keeps it for long, because other servers may
   * share the rest, and one of those may have just cleared them for a write.
   */
  async refill(from: number, id: RowId, row: unknown): Promise<void> {
    const nearer = this.#layers.slice(0, from);
    await Promise.all(nearer.map((layer, i) => this.#put(layer, id, row, i === 0)));
  }

  /** Farthest first, so that a nearer cache is not refilled from one that has yet to be cleared. */
  async delete(forms: readonly string[], beforeEach?: () => void): Promise<void> {
    for (const layer of this.#layers.toReversed()) {
      beforeEach?.();
      await Promise.all(
        forms.map((form) => this.#attempt(() => layer.delete(this.#prefix + form))),
      );
    }
  }

  /** A set that timed out may take effect after a write's delete, so it is undone when it finishes. */
  #put(layer: Layer, id: RowId, row: unknown, lasting: boolean): Promise<unknown> {
    const ttlMs = lasting ? layer.ttlMs : Math.min(layer.ttlMs, BRIEF_MS);
    return this.#attempt(
      () => layer.set(this.#prefix + id.form, entryOf(id, row), ttlMs),
      () => this.delete([id.form]),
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
