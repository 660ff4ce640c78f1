import { checkAsCreated } from "@maybeset/core/internal";
import { reasonOf } from "../../client/errors.js";
import type { LocalCopy } from "../copy/local-copy.js";
import { BEHIND, CURRENT, FULL, HELD, LOST, RETRY_MS } from "../stored/scripts.js";
import { type Mode, type Page, type StoredFilter, timeOf } from "../stored/stored-filter.js";
import type { Call } from "./call.js";
import { LogPin } from "./catch-up.js";
import type { Outbox, Request } from "./outbox.js";
import { Recovery } from "./recovery.js";
import { Snapshotter } from "./snapshotter.js";

/** How long to wait before the next round trip, after the statuses that call for a wait. */
const PAUSES_MS: Record<number, number | undefined> = { [HELD]: RETRY_MS, [FULL]: 5 };

export interface Listener {
  /** Redis has answered a request. */
  onAnswer(): void;
  /** Two versions of the filter could not be merged, and the keys of one were discarded. */
  onDataLoss(): void;
}

/** Keeps a copy in step with the log, and appends this process's entries, one round trip at a time. */
export class Replicator {
  copy: LocalCopy;
  /** Why calls are not being answered, if that is known. They reject with it when they time out. */
  obstacle: unknown;
  readonly snapshotter: Snapshotter;
  readonly #store: StoredFilter;
  readonly #outbox: Outbox;
  readonly #listener: Listener;
  readonly #pin: LogPin;
  /** Set while the copy does not fit the log. */
  #recovery: Recovery | undefined;
  #reloadsSinceAnswer = 0;
  #isCheckDue = false;

  constructor(store: StoredFilter, copy: LocalCopy, outbox: Outbox, listener: Listener) {
    this.#store = store;
    this.copy = copy;
    this.#outbox = outbox;
    this.#listener = listener;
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
    let page: Page;
    try {
      page = await this.#store.sync(this.copy.position, this.#modeOf(request), request?.entry);
    } catch (error) {
      if (request?.entry && reasonOf(error) === "refused") await this.#answerQueuedLookups();
      throw error;
    }
    this.#receive(page, request && !request.entry ? request.calls : []);
    if (page.status !== CURRENT) return PAUSES_MS[page.status] ?? 0;
    this.#answered();
    return undefined;
  }

  #modeOf(request: Request | undefined): Mode {
    if (request?.entry && this.#pin.isTaken) return "force";
    if (this.#isCheckDue) {
      this.#isCheckDue = false;
      return "check";
    }
    if (request?.entry) return "append";
    return this.copy.kind.can.expire ? "time" : "lookup";
  }

  /** A Redis that is out of memory refuses changes, and lookups need not wait behind those. */
  async #answerQueuedLookups(): Promise<void> {
    const lookups = this.#outbox.queuedLookups();
    if (lookups.length === 0) return;
    this.#receive(await this.#store.sync(this.copy.position, "time"), lookups);
  }

  /** Applies a page of the log, and answers the lookups if that makes the copy current. */
  #receive(page: Page, lookups: Call[]): void {
    const { copy } = this;
    const { status } = page;
    const { request } = this.#outbox;
    const own = request?.entry;
    for (const { id, entry } of page.entries) {
      const isOwn = entry.serial === own?.serial && entry.writer === own.writer;
      copy.apply(entry, timeOf(id), isOwn ? request?.calls : undefined);
      copy.position = id;
      if (isOwn) this.#answered();
    }
    if (page.isSnapshotDue) this.snapshotter.start(copy.filter.byteLength);
    if (page.isLossNew) this.#listener.onDataLoss();
    if (status === CURRENT) {
      for (const call of lookups) call.settle({ answers: copy.has(call.words, page.time) });
    }
    if (status === LOST || status === BEHIND) {
      this.#recovery = new Recovery(this.#store, copy, status === LOST);
    }
    if (status === LOST || status === HELD) {
      this.obstacle = this.#store.connection.unavailable("mending");
    }
  }

  #answered(): void {
    this.#outbox.complete();
    this.#reloadsSinceAnswer = 0;
    this.obstacle = undefined;
    if (this.#pin.isTaken) void this.#pin.release();
    this.#listener.onAnswer();
  }

  async #recover(recovery: Recovery): Promise<number> {
    if (recovery.isHolding) await this.#pin.release();
    else if (this.#outbox.request && this.#reloadsSinceAnswer++ > 0) {
      await this.#pin.take(this.copy.filter.byteLength);
    }
    if (!(await recovery.attempt())) return recovery.isHolding ? RETRY_MS : 0;
    this.#recovery = undefined;
    this.#isCheckDue = true;
    this.#switchTo(recovery.copy);
    const { calls = [], entry } = this.#outbox.request ?? {};
    if (entry && this.copy.version.serialOf(entry.writer) >= entry.serial) {
      // The entry went in, but its answers depended on entries that the snapshot has replaced.
      for (const call of calls) call.reject(this.#store.connection.unavailable("resent"));
      this.#outbox.giveUp();
    }
    return 0;
  }

  /** A filter that was created anew after a loss may have a shorter window or a higher error rate. */
  #switchTo(copy: LocalCopy): void {
    const { connection } = this.#store;
    try {
      checkAsCreated(connection.name, copy.filter, this.copy.filter);
    } catch {
      throw connection.unavailable("replaced");
    }
    this.copy = copy;
  }
}
