// How a copy that has loaded a snapshot reaches the end of the log.

import type { LocalCopy } from "../copy/local-copy.js";
import { releaseLock, type SnapshotLock, takeLock } from "../stored/lock.js";
import { CURRENT, HELD, MORE } from "../stored/scripts.js";
import { type StoredFilter, timeOf } from "../stored/stored-filter.js";

/** Applies the log to its end. False if the log has been trimmed or replaced meanwhile. */
export async function catchUp(store: StoredFilter, copy: LocalCopy): Promise<boolean> {
  for (;;) {
    const { status, entries } = await store.sync(copy.position, "time");
    for (const { id, entry } of entries) {
      copy.apply(entry, timeOf(id));
      copy.position = id;
    }
    if (status !== MORE) return status === CURRENT || status === HELD;
  }
}

/**
 * Keeps the log from being trimmed, for a process that writers keep outrunning. It holds the
 * snapshot lock and writes no snapshot, so the log soon fills up and the writers wait.
 */
export class LogPin {
  readonly #store: StoredFilter;
  #lock: SnapshotLock | undefined;

  constructor(store: StoredFilter) {
    this.#store = store;
  }

  get isTaken(): boolean {
    return this.#lock !== undefined;
  }

  /** Does nothing if another process has the lock. */
  async take(filterBytes: number): Promise<void> {
    this.#lock = await takeLock(this.#store, "pin", filterBytes, this.#lock);
  }

  async release(): Promise<void> {
    const lock = this.#lock;
    this.#lock = undefined;
    if (lock) await releaseLock(this.#store, lock);
  }
}
