import { setTimeout as sleep } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import { Deadline } from "../../client/deadline.js";
import { isTransient, reasonOf } from "../../client/errors.js";
import { LOOKUP, NO_KEYS, type Outcome } from "../copy/entry.js";
import type { LocalCopy } from "../copy/local-copy.js";
import { dataLossError } from "../errors.js";
import { HOLD_MS, RETRY_MS } from "../stored/scripts.js";
import type { StoredFilter } from "../stored/stored-filter.js";
import { Outbox } from "./outbox.js";
import { Queue } from "./queue.js";
import { Replicator } from "./replicator.js";

/** How often an idle copy reads the log, and so notices a loss. */
const HEARTBEAT_MS = HOLD_MS / 3;

export interface SessionOptions {
  readonly leaseMs: number;
  readonly onDataLoss: (error: Error) => void;
}

/** Takes the calls of one process, and decides when a round trip is made for them. */
export class Session {
  readonly store: StoredFilter;
  readonly #queue: Queue;
  readonly #outbox: Outbox;
  readonly #replicator: Replicator;
  readonly #heartbeat: NodeJS.Timeout;
  #isRunning = false;
  /** Once this is set, every new call rejects with it. */
  #endError: unknown;
  /** Resolves when the calls that were made before `close` have been answered or rejected. */
  #drained: Promise<unknown> | undefined;

  constructor(store: StoredFilter, copy: LocalCopy, { leaseMs, onDataLoss }: SessionOptions) {
    const { connection } = store;
    const timeoutError = (): unknown =>
      this.#replicator.obstacle ?? connection.unavailable("timeout");
    const deadline = new Deadline(connection.timeoutMs, timeoutError);
    this.store = store;
    this.#queue = new Queue(deadline);
    this.#outbox = new Outbox(this.#queue, leaseMs);
    this.#replicator = new Replicator(store, copy, this.#outbox, {
      // A call that waits behind others does not time out while those are being answered.
      onAnswer: () => deadline.restart(),
      // Outside the round trip, so that a handler which throws cannot end the session.
      onDataLoss: () => process.nextTick(onDataLoss, dataLossError(connection)),
    });
    this.#heartbeat = setInterval(() => this.#onHeartbeat(), HEARTBEAT_MS).unref();
  }

  get copy(): LocalCopy {
    return this.#replicator.copy;
  }

  sendKey(operation: number, key: Key): Promise<boolean> {
    try {
      if (this.#endError) throw this.#endError;
      const answer = this.#queue.pushKey(operation, key, this.copy.hasher);
      this.#wake();
      return answer;
    } catch (error) {
      return Promise.reject(error);
    }
  }

  send(operation: number, words: Int32Array): Promise<Outcome> {
    if (this.#endError) return Promise.reject(this.#endError);
    this.#wake();
    return this.#queue.push(operation, words).outcome;
  }

  /** As `send`, but ahead of the other calls that wait. */
  sendFirst(operation: number, words: Int32Array): Promise<Outcome> {
    if (this.#endError) return Promise.reject(this.#endError);
    this.#wake();
    return this.#queue.pushUrgent(operation, words).outcome;
  }

  /** A lookup whose round trip starts at once, so that Redis answers while the keys are hashed. */
  lookUpWhileHashing(hash: () => Int32Array): Promise<Outcome> {
    if (this.#endError || this.#isRunning) return this.send(LOOKUP, hash());
    const call = this.#queue.push(LOOKUP, NO_KEYS);
    // Nobody waits for it if a key is bad.
    call.outcome.catch(() => {});
    this.#isRunning = true;
    void this.#run();
    call.words = hash();
    return call.outcome;
  }

  /** Refuses new calls, and waits for earlier ones and for any keys that it is putting back. */
  async close(reason: "closed" | "dropped"): Promise<void> {
    if (!this.#endError) {
      const isBusy = !this.#outbox.isEmpty || this.#replicator.isRestoring;
      this.#outbox.mayLookupsOvertake = false;
      if (isBusy) this.#drained = this.send(LOOKUP, NO_KEYS).catch(() => {});
      this.#endError = this.store.connection.unavailable(reason);
    }
    await this.#drained;
    this.#end(this.#endError);
    await this.#replicator.snapshotter.running;
  }

  #end(error: unknown): void {
    clearInterval(this.#heartbeat);
    this.#endError = error;
    for (const call of [...(this.#outbox.request?.calls ?? []), ...this.#queue.all()]) {
      call.reject(error);
    }
  }

  #onHeartbeat(): void {
    this.#queue.prune();
    this.#replicator.onHeartbeat();
    this.#wake();
  }

  #wake(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    // After the promise callbacks that are due, so that the calls which they make come along.
    process.nextTick(this.#run);
  }

  readonly #run = async (): Promise<void> => {
    let pauseMs: number | undefined = RETRY_MS;
    try {
      pauseMs = await this.#replicator.step();
    } catch (error) {
      this.#onError(error);
    }
    // What nobody waits for is left to the heartbeat, which does not keep the process alive.
    const { isAwaited } = this.#outbox;
    if (pauseMs && isAwaited) await sleep(pauseMs);
    this.#isRunning = false;
    if (isAwaited || (pauseMs === 0 && !this.#endError)) this.#wake();
  };

  /** A transient error is waited out, a refusal fails one request, and any other ends the session. */
  #onError(error: unknown): void {
    this.#replicator.obstacle = error;
    if (isTransient(error)) return;
    if (reasonOf(error) === "refused" || reasonOf(error) === "unsupported") {
      for (const call of this.#outbox.next()?.calls ?? []) call.reject(error);
    } else this.#end(error);
  }
}
