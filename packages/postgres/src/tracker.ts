import { withTimeout } from "./database.js";
import { asFollowError, FollowError, needsNewFilter, type Reason } from "./errors.js";
import type { Replica } from "./replica.js";
import type { ColumnStore } from "./store.js";

const WARNING_INTERVAL_MS = 60_000;

/** Holds the current replica, runs its catch-ups one at a time, and knows whether it can answer. */
export class Tracker {
  readonly #store: ColumnStore;
  readonly #timeoutMs: number;
  readonly #label: string;
  readonly #warnedAt = new Map<Reason, number>();
  /** The catch-up that has not begun yet. Whoever asks before it begins shares it. */
  #next: Promise<Replica | undefined> | undefined;
  #nextInTime: Promise<Replica | undefined> | undefined;
  #last: Promise<unknown> = Promise.resolve();
  replica: Replica | undefined;
  /** While this is set, every answer is "maybe". */
  problem: FollowError | undefined = new FollowError("starting");
  catchUps = 0;

  /** `label` names the column in warnings. */
  constructor(store: ColumnStore, timeoutMs: number, label: string) {
    this.#store = store;
    this.#timeoutMs = timeoutMs;
    this.#label = label;
  }

  /** The replica, unless there is a problem. */
  get available(): Replica | undefined {
    return this.problem ? undefined : this.replica;
  }

  /** The replica after a catch-up that begins after this call, or undefined if that fails. */
  catchUp(): Promise<Replica | undefined> {
    if (!this.#next) {
      this.#next = this.#runAfter(this.#last);
      this.#last = this.#next;
    }
    return this.#next;
  }

  /** As `catchUp`, but also undefined if it takes longer than a lookup may wait. */
  catchUpInTime(): Promise<Replica | undefined> {
    this.#nextInTime ??= withTimeout(this.catchUp(), this.#timeoutMs, () => {
      if (!this.problem) this.fail(new FollowError("timeout"));
      return undefined;
    });
    return this.#nextInTime;
  }

  use(replica: Replica): void {
    if (this.#isClosed) return;
    this.replica = replica;
    this.problem = undefined;
  }

  fail(problem: FollowError): void {
    if (this.#isClosed) return;
    this.problem = problem;
    this.warn('every lookup is answered "maybe"', problem);
  }

  /** Warns at most once a minute for each reason. */
  warn(effect: string, { reason, message }: FollowError): void {
    const now = performance.now();
    if (this.#isClosed || now - (this.#warnedAt.get(reason) ?? -Infinity) < WARNING_INTERVAL_MS) {
      return;
    }
    this.#warnedAt.set(reason, now);
    process.emitWarning(`${this.#label}: ${effect}: ${message}`, "MaybesetPostgresWarning");
  }

  close(): void {
    this.replica = undefined;
    this.problem = new FollowError("closed");
  }

  get #isClosed(): boolean {
    return this.problem?.reason === "closed";
  }

  async #runAfter(previous: Promise<unknown>): Promise<Replica | undefined> {
    await previous;
    // This lets the callers that the previous one has answered ask again, and join this one.
    await new Promise(setImmediate);
    this.#next = undefined;
    this.#nextInTime = undefined;
    const { replica } = this;
    if (!replica) return undefined;
    try {
      this.catchUps++;
      await replica.catchUp(this.#store);
      if (replica === this.replica) this.problem = undefined;
      return replica;
    } catch (error) {
      if (replica !== this.replica) return undefined;
      const problem = asFollowError(error);
      if (needsNewFilter(problem)) this.replica = undefined;
      this.fail(problem);
      return undefined;
    }
  }
}
