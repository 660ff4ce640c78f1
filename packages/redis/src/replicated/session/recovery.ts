// What a process does when its copy no longer fits the log: it loads the stored filter, and if that
// lacks anything of its own, stores the two merged.

import type { FormatError } from "@maybeset/core";
import { hasherDifference } from "@maybeset/core/internal";
import { reasonOf } from "../../client/errors.js";
import type { LocalCopy } from "../copy/local-copy.js";
import { releaseLock, takeLock } from "../stored/lock.js";
import { readSnapshot, writeSnapshot } from "../stored/snapshot.js";
import { type SnapshotInfo, type StoredFilter, timeOf } from "../stored/stored-filter.js";
import { catchUp } from "./catch-up.js";

export class Recovery {
  /** It has all that the process has ever applied. */
  copy: LocalCopy;
  /** True once Redis is known, or thought, to have lost something. Every process's calls then wait. */
  isHolding: boolean;
  readonly #store: StoredFilter;

  constructor(store: StoredFilter, copy: LocalCopy, isHolding: boolean) {
    this.#store = store;
    this.copy = copy;
    this.isHolding = isHolding;
  }

  /** True if the copy now fits the log. Otherwise another process got in the way. */
  async attempt(): Promise<boolean> {
    const store = this.#store;
    await store.repeatDrop();
    const { head, isIntact, isHeld, snapshot } = await store.describe();
    const stored = snapshot && (await this.#read(snapshot));
    if (stored === "gone") return false;
    const isSound = isIntact && stored !== undefined;
    if (isSound) {
      if (!(await catchUp(store, stored))) return false;
      if (stored.version.covers(this.copy.version)) {
        this.copy = stored;
        return true;
      }
    }
    this.isHolding = true;
    if (!isHeld) {
      // The log must stand still from before it is read until it is replaced.
      await store.hold();
      return false;
    }
    const lock = await takeLock(store, "recover", this.copy.filter.byteLength);
    if (!lock) return false;
    try {
      if (stored) this.#merge(stored);
      if (!isSound) await this.#salvage();
    } catch (error) {
      await releaseLock(store, lock);
      throw error;
    }
    const position = await writeSnapshot(store, lock, this.copy, head);
    if (position !== undefined) this.copy.position = position;
    return position !== undefined;
  }

  /** Nothing if it is damaged, and "gone" if a later one has taken its place. */
  async #read(snapshot: SnapshotInfo): Promise<LocalCopy | "gone" | undefined> {
    const { hasher, kind } = this.copy;
    let stored: LocalCopy | undefined;
    try {
      stored = await readSnapshot(this.#store, snapshot, hasher);
    } catch (error) {
      if (reasonOf(error) === "damaged") return undefined;
      const isOtherSecret = (error as FormatError).reason?.endsWith("secret");
      throw isOtherSecret ? this.#store.connection.unavailable("replaced", error) : error;
    }
    if (stored && (stored.kind.id !== kind.id || hasherDifference(stored.hasher, hasher))) {
      throw this.#store.connection.unavailable("replaced");
    }
    return stored ?? "gone";
  }

  /** Best first: what was lost came before what Redis has had since. */
  #merge(stored: LocalCopy): void {
    const { copy } = this;
    const { connection } = this.#store;
    try {
      if (copy.absorb(stored)) return;
      if (stored.absorb(copy)) {
        this.copy = stored;
        return;
      }
      if (copy.kind.can.merge) {
        copy.unite(stored);
        return;
      }
    } catch (error) {
      throw connection.unavailable("diverged", error);
    }
    throw connection.unavailable("diverged");
  }

  /** Takes from a broken log whatever follows on from what the copy has. */
  async #salvage(): Promise<void> {
    const { copy } = this;
    for await (const { id, entry } of this.#store.readBrokenLog()) {
      if (entry.serial === copy.version.serialOf(entry.writer) + 1) copy.apply(entry, timeOf(id));
    }
  }
}
