// What a process does when its copy no longer fits the log: it loads the stored filter, and if that
// lacks anything of its own, stores the two merged.

import type { FormatError } from "@maybeset/core";
import { hasherDifference } from "@maybeset/core/internal";
import { reasonOf } from "../../client/errors.js";
import type { Copy } from "../copy/copy.js";
import { endLease, takeLease } from "../stored/lease.js";
import { readSnapshot, writeSnapshot } from "../stored/snapshot.js";
import { type SnapshotInfo, type Store, timeOf } from "../stored/store.js";
import { catchUp } from "./join.js";

export class Recovery {
  /** It has all that the process has ever applied. */
  copy: Copy;
  /** True once Redis is known, or thought, to have lost something. Every process's calls then wait. */
  isHolding: boolean;
  readonly #store: Store;

  constructor(store: Store, copy: Copy, isHolding: boolean) {
    this.#store = store;
    this.copy = copy;
    this.isHolding = isHolding;
  }

  /** True if the copy now fits the log. Otherwise another process got in the way. */
  async attempt(): Promise<boolean> {
    const store = this.#store;
    await store.repeatDrop();
    const { head, isWhole, isHeld, snapshot } = await store.describe();
    const stored = snapshot && (await this.#read(snapshot));
    if (stored === "gone") return false;
    const isSound = isWhole && stored !== undefined;
    if (isSound) {
      if (!(await catchUp(store, stored))) return false;
      if (stored.history.covers(this.copy.history)) {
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
    const lease = await takeLease(store, "mend", this.copy.filter.byteLength);
    if (!lease) return false;
    try {
      if (stored) this.#merge(stored);
      if (!isSound) await this.#salvage();
    } catch (error) {
      await endLease(store, lease);
      throw error;
    }
    const position = await writeSnapshot(store, lease, this.copy, head);
    if (position !== undefined) this.copy.position = position;
    return position !== undefined;
  }

  /** Nothing if it is damaged, and "gone" if a later one has taken its place. */
  async #read(snapshot: SnapshotInfo): Promise<Copy | "gone" | undefined> {
    const { hasher, kind } = this.copy;
    let stored: Copy | undefined;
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
  #merge(stored: Copy): void {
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
    for await (const { id, entry } of this.#store.remains()) {
      if (entry.serial === copy.history.serialOf(entry.writer) + 1) copy.apply(entry, timeOf(id));
    }
  }
}
