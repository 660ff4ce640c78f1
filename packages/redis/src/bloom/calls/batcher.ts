// Gathers the calls of one turn of the event loop into batches, each of which is one round trip.

import type { Key } from "@maybeset/core";
import { copyKey } from "@maybeset/core/guard";
import { FilterUnavailableError } from "../../client/errors.js";
import { NO_ANSWER, NO_ROOM, type Outcome } from "../stored/outcome.js";
import { BATCH_KEYS } from "./plan.js";

/** Further keys wait in this process, so that a burst of calls does not time out queued in Redis. */
const KEYS_IN_FLIGHT = 4 * BATCH_KEYS;

interface PendingBatch {
  readonly keys: Key[];
  readonly outcome: Promise<Outcome>;
  readonly settle: (outcome: Promise<Outcome>) => void;
}

export class Batcher {
  readonly #send: (keys: Key[]) => Promise<Outcome>;
  readonly #noRoom: () => Error;
  readonly #waiting: PendingBatch[] = [];
  #inFlight = 0;

  /** `send` must have a deadline. */
  constructor(send: (keys: Key[]) => Promise<Outcome>, noRoom: () => Error = Error) {
    this.#send = send;
    this.#noRoom = noRoom;
  }

  one(given: Key): Promise<boolean> {
    let key: Key;
    try {
      key = copyKey(given);
    } catch (error) {
      return Promise.reject(error);
    }
    const batch = this.#batchFor(1);
    const index = batch.keys.push(key) - 1;
    return batch.outcome.then(({ answers, error }) => {
      if (answers[index] < NO_ROOM) return answers[index] === 1;
      throw answers[index] === NO_ROOM ? this.#noRoom() : error;
    });
  }

  /** Takes up to BATCH_KEYS keys. Their answers may include NO_ROOM. */
  async many(keys: readonly Key[]): Promise<Uint8Array> {
    const batch = this.#batchFor(keys.length);
    const end = batch.keys.push(...keys);
    const { answers, error } = await batch.outcome;
    const own = answers.subarray(end - keys.length, end);
    if (error && own.includes(NO_ANSWER)) throw error;
    return own;
  }

  #batchFor(count: number): PendingBatch {
    const last = this.#waiting[this.#waiting.length - 1];
    if (last && last.keys.length + count <= BATCH_KEYS) return last;
    let settle: PendingBatch["settle"] = () => {};
    const outcome = new Promise<Outcome>((resolve) => {
      settle = resolve;
    });
    const batch = { keys: [], outcome, settle };
    // Not a microtask, so that requests which arrived together share a batch too.
    if (this.#waiting.push(batch) === 1) setImmediate(() => this.#sendWaiting());
    return batch;
  }

  #sendWaiting(): void {
    while (this.#inFlight < KEYS_IN_FLIGHT && this.#waiting.length > 0) {
      const { keys, settle } = this.#waiting.shift() as PendingBatch;
      const outcome = this.#send(keys);
      const finished = (error: unknown): void => {
        const hadQueue = this.#inFlight >= KEYS_IN_FLIGHT;
        this.#inFlight -= keys.length;
        if (!hadQueue) return;
        // The batches that waited behind this one have been waiting just as long, so they fail too.
        if (error instanceof FilterUnavailableError && error.reason === "timeout") {
          for (const batch of this.#waiting.splice(0)) batch.settle(Promise.reject(error));
        }
        this.#sendWaiting();
      };
      this.#inFlight += keys.length;
      settle(outcome);
      outcome.then(({ error }) => finished(error), finished);
    }
  }
}
