// What a process does when its copy no longer fits the log: it loads the stored filter, and if that
// lacks anything of its own, stores the two merged.

import type { FormatError } from "@maybeset/core";
import { reasonOf } from "../../client/errors.js";
import type { LocalCopy } from "../copy/local-copy.js";
import { hashAlike, lacksNothing, merge, wasDropped } from "../copy/merge.js";
import { releaseLock, takeLock } from "../stored/lock.js";
import { readSnapshot, writeSnapshot } from "../stored/snapshot.js";
import { type Description, type StoredFilter, timeOf } from "../stored/stored-filter.js";
import { catchUp } from "./catch-up.js";

/** Counts of keys are estimates. In a near tie the stored filter stays, so that two never take turns. */
const WINNING_MARGIN = 1.02;

const keyCountOf = ({ filter }: LocalCopy): number => Math.round(filter.estimatedKeyCount());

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
    const found = await store.describe();
    if (this.#isObsolete(this.copy)) throw store.connection.unavailable("dropped");
    const stored = await this.#read(found);
    if (stored === "gone") return false;
    const isSound = found.isIntact && stored !== undefined;
    if (isSound) {
      if (!(await catchUp(store, stored))) return false;
      // A drop that Redis has lost must be put back too, for the copies that have not heard of it.
      if (found.droppedAt === store.droppedAt && lacksNothing(stored, this.copy)) {
        this.copy = stored;
        return true;
      }
    }
    this.isHolding = true;
    if (!found.isHeld) {
      // The log must stand still from before it is read until it is replaced.
      await store.hold();
      return false;
    }
    const lock = await takeLock(store, "recover", this.copy.filter.byteLength);
    if (!lock) return false;
    try {
      if (stored && !this.#isObsolete(stored)) await this.#mergeWith(stored);
      if (!isSound && (!stored || hashAlike(stored, this.copy))) await this.#salvageLog();
    } catch (error) {
      await releaseLock(store, lock);
      throw error;
    }
    const { copy } = this;
    copy.createdAt = Math.max(copy.createdAt, store.droppedAt + 1);
    copy.claims.outlastPause();
    const position = await writeSnapshot(store, lock, copy, found.head);
    if (position !== undefined) copy.position = position;
    return position !== undefined;
  }

  /** True for a filter that was dropped, and has had no entry since. */
  #isObsolete(copy: LocalCopy): boolean {
    const { droppedAt } = this.#store;
    return wasDropped(copy, droppedAt) && copy.time <= droppedAt;
  }

  /** Nothing if the snapshot is missing or damaged, and "gone" if a later one has taken its place. */
  async #read({ snapshot }: Description): Promise<LocalCopy | "gone" | undefined> {
    try {
      return snapshot && ((await readSnapshot(this.#store, snapshot, this.copy.hasher)) ?? "gone");
    } catch (error) {
      if (reasonOf(error) === "damaged") return undefined;
      // Without its secret this process cannot tell what the filter holds, so it leaves it alone.
      if ((error as FormatError).reason?.endsWith("secret")) await this.#giveUp("replaced", error);
      throw error;
    }
  }

  /** Where the two cannot be merged, the one with more keys wins. */
  async #mergeWith(stored: LocalCopy): Promise<void> {
    const merged = await merge(this.copy, stored, this.#store.droppedAt);
    if (merged) this.copy = merged;
    else if (keyCountOf(this.copy) <= WINNING_MARGIN * keyCountOf(stored)) {
      await this.#giveUp(hashAlike(stored, this.copy) ? "diverged" : "replaced");
    } else if (keyCountOf(stored) > 0) await this.#store.recordLoss();
  }

  /** Tells the processes that go on that this copy's keys are lost, and stops this one. */
  async #giveUp(reason: "diverged" | "replaced", cause?: unknown): Promise<never> {
    if (keyCountOf(this.copy) > 0) await this.#store.recordLoss();
    throw this.#store.connection.unavailable(reason, cause);
  }

  /** Takes from a broken log whatever follows on from what the copy has. */
  async #salvageLog(): Promise<void> {
    const { copy } = this;
    const { droppedAt } = this.#store;
    for await (const { id, entry } of this.#store.readBrokenLog()) {
      const { writer, serial } = entry;
      const time = timeOf(id);
      const isNext = serial === copy.version.serialOf(writer) + 1;
      if (
        isNext &&
        time > droppedAt &&
        copy.version.statusOf([writer, serial, time]) === "missing"
      ) {
        copy.apply(entry, time);
      }
    }
  }
}
