import type { LocalCopy } from "../copy/local-copy.js";
import { BEHIND, CURRENT, FULL, HELD, LOST, RETRY_MS } from "../stored/scripts.js";
import { type Mode, type Page, type StoredFilter, timeOf } from "../stored/stored-filter.js";
import { LogPin } from "./catch-up.js";
import type { Outbox, Request } from "./outbox.js";
import { Recovery } from "./recovery.js";
import { Snapshotter } from "./snapshotter.js";

/** How long a writer waits before it tries a full log again. */
const FULL_RETRY_MS = 5;

/** Keeps a copy in step with the log, and appends this process's entries, one round trip at a time. */
export class Replicator {
  copy: LocalCopy;
  /** Why calls are not being answered, if that is known. They reject with it when they time out. */
  obstacle: unknown;
  readonly snapshotter: Snapshotter;
  readonly #store: StoredFilter;
  readonly #outbox: Outbox;
  readonly #onAnswer: () => void;
  readonly #pin: LogPin;
  /** Set while the copy does not fit the log. */
  #recovery: Recovery | undefined;
  #reloadsSinceAnswer = 0;
  #isCheckDue = false;

  constructor(store: StoredFilter, copy: LocalCopy, outbox: Outbox, onAnswer: () => void) {
    this.#store = store;
    this.copy = copy;
    this.#outbox = outbox;
    this.#onAnswer = onAnswer;
    this.#pin = new LogPin(store);
    this.snapshotter = new Snapshotter(
      store,
      () => (this.#recovery ? undefined : this.copy),
      // Callers see this error only if the log fills up for want of a snapshot.
      (error) => {
        this.obstacle = error;
      },
    );
  }

  /** True while this process is putting back what Redis has lost. */
  get isRestoring(): boolean {
    return this.#recovery?.isHolding ?? false;
  }

  onHeartbeat(): void {
    if (this.isRestoring) this.#store.hold().catch(() => {});
    this.#isCheckDue = true;
  }

  /** Resolves to how long to pause before the next step, or to nothing if the copy is current. */
  async step(): Promise<number | undefined> {
    if (this.#recovery) return this.#recover(this.#recovery);
    const request = this.#outbox.next();
    const page = await this.#store.sync(this.copy.position, this.#modeOf(request), request?.entry);
    return this.#receive(page, request);
  }

  #modeOf(request: Request | undefined): Mode {
    if (request?.entry) return this.#pin.isTaken ? "force" : "append";
    if (!this.#isCheckDue) return this.copy.kind.can.expire ? "time" : "lookup";
    this.#isCheckDue = false;
    return "check";
  }

  #receive(page: Page, request: Request | undefined): number | undefined {
    const { copy } = this;
    const { status } = page;
    const own = request?.entry;
    for (const { id, entry } of page.entries) {
      const isOwn = entry.serial === own?.serial && entry.writer === own.writer;
      copy.apply(entry, timeOf(id), isOwn ? request?.calls : undefined);
      copy.position = id;
      if (isOwn) this.#answered();
    }
    if (page.isSnapshotDue) this.snapshotter.start(copy.filter.byteLength);
    if (status === CURRENT) {
      if (request && !own) copy.lookUp(request.calls, page.time);
      this.#answered();
      return undefined;
    }
    if (status === LOST || status === BEHIND) {
      this.#recovery = new Recovery(this.#store, copy, status === LOST);
    }
    if (status === LOST || status === HELD) {
      this.obstacle = this.#store.connection.unavailable("mending");
    }
    return status === HELD ? RETRY_MS : status === FULL ? FULL_RETRY_MS : 0;
  }

  #answered(): void {
    this.#outbox.complete();
    this.#reloadsSinceAnswer = 0;
    this.obstacle = undefined;
    if (this.#pin.isTaken) void this.#pin.release();
    this.#onAnswer();
  }

  async #recover(recovery: Recovery): Promise<number> {
    if (recovery.isHolding) await this.#pin.release();
    else if (this.#outbox.request && this.#reloadsSinceAnswer++ > 0) {
      await this.#pin.take(this.copy.filter.byteLength);
    }
    if (!(await recovery.attempt())) return recovery.isHolding ? RETRY_MS : 0;
    this.#recovery = undefined;
    this.copy = recovery.copy;
    const { calls = [], entry } = this.#outbox.request ?? {};
    if (entry && this.copy.version.serialOf(entry.writer) >= entry.serial) {
      // The entry went in, but its answers depended on entries that the snapshot has replaced.
      for (const call of calls) call.reject(this.#store.connection.unavailable("resent"));
      this.#outbox.giveUp();
    }
    return 0;
  }
}
