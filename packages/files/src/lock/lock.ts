// Holding a file's lock, and giving it back.

import { existsSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { fileError } from "../errors.js";
import { checkNotMounted } from "../mounts.js";
import { beside } from "../target.js";
import { acquire, type LockOptions } from "./acquire.js";
import { startHeartbeat, stopHeartbeat } from "./heartbeat.js";

const CHECK_MS = 250;

const held = new Set<Lock>();

/**
 * Releases every lock. It runs on `process.exit`, and a program about to die by a signal may call
 * it too.
 */
export function releaseLocks(): void {
  for (const lock of held) lock.release();
}

export class Lock {
  /** The real path of the locked file. */
  readonly target: string;
  /**
   * Where the file's next contents are written. A writer that takes over the lock removes this
   * file.
   */
  readonly draftPath: string;
  readonly #holder: string;
  readonly #lost = new AbortController();
  readonly #timer: ReturnType<typeof setInterval>;

  static async take(target: string, options: LockOptions): Promise<Lock> {
    await checkNotMounted(target);
    return new Lock(target, await acquire(beside(target, "lock"), options));
  }

  private constructor(target: string, holder: string) {
    this.target = target;
    this.draftPath = `${holder}.draft`;
    this.#holder = holder;
    this.#timer = setInterval(() => this.#isHeld() && this.keepFresh(), CHECK_MS).unref();
    if (held.size === 0) process.on("exit", releaseLocks);
    held.add(this);
  }

  /** Aborts with `MAYBESET_LOCK_LOST` soon after another writer has taken over. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /**
   * Starts the heartbeat now. Call it before code that may block the event loop. Otherwise the
   * heartbeat starts at the first periodic check, so that a short job never starts a thread.
   */
  keepFresh(): void {
    startHeartbeat(this.#holder);
  }

  /**
   * Throws if another writer has taken over. Pass true if the draft has vanished, which proves that
   * one has.
   */
  check(hasLostDraft = false): void {
    if (hasLostDraft) this.#lose();
    if (!this.#isHeld()) throw this.lost.reason;
  }

  /** Synchronous, so that it can run as the process exits. */
  release(): void {
    if (!held.delete(this)) return;
    if (held.size === 0) process.off("exit", releaseLocks);
    clearInterval(this.#timer);
    stopHeartbeat(this.#holder);
    try {
      for (const path of [this.draftPath, this.#holder]) rmSync(path, { force: true });
      rmdirSync(dirname(this.#holder));
    } catch {
      // Either another writer now holds the folder, or the next one will clear it.
    }
  }

  #isHeld(): boolean {
    if (!existsSync(this.#holder)) this.#lose();
    return !this.lost.aborted;
  }

  #lose(): void {
    const cause = "its lock was removed, or taken by another writer while this one was suspended";
    this.#lost.abort(fileError("MAYBESET_LOCK_LOST", `${this.target}: not saved, since ${cause}`));
  }
}
