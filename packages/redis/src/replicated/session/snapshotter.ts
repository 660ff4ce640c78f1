import type { LocalCopy } from "../copy/local-copy.js";
import { releaseLock, takeLock } from "../stored/lock.js";
import { writeSnapshot } from "../stored/snapshot.js";
import type { StoredFilter } from "../stored/stored-filter.js";

/** Stores a new snapshot in the background, so that the log can be trimmed. */
export class Snapshotter {
  /** The snapshot under way. It never rejects. */
  running: Promise<void> | undefined;
  readonly #store: StoredFilter;
  readonly #currentCopy: () => LocalCopy | undefined;
  readonly #onError: (error: unknown) => void;

  /** `currentCopy` gives nothing while the process's copy does not fit the log. */
  constructor(
    store: StoredFilter,
    currentCopy: () => LocalCopy | undefined,
    onError: (error: unknown) => void,
  ) {
    this.#store = store;
    this.#currentCopy = currentCopy;
    this.#onError = onError;
  }

  /** Does nothing if this process or another is already at it. */
  start(filterBytes: number): void {
    this.running ??= this.#write(filterBytes)
      .catch(this.#onError)
      .finally(() => {
        this.running = undefined;
      });
  }

  async #write(filterBytes: number): Promise<void> {
    const lock = await takeLock(this.#store, "snapshot", filterBytes);
    if (!lock) return;
    const copy = this.#currentCopy();
    if (copy) await writeSnapshot(this.#store, lock, copy, copy.position);
    else await releaseLock(this.#store, lock);
  }
}
