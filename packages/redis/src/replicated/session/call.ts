import type { Deadline } from "../../client/deadline.js";
import { FINISH, type Outcome, type Step } from "../copy/entry.js";

/** A step that a caller waits for, until it is answered or its deadline rejects it. */
export class Call implements Step {
  readonly operation: number;
  words: Int32Array;
  /** False once it has been answered or rejected. */
  isAwaited = true;
  readonly #deadline: Deadline;
  #resolve!: (outcome: Outcome) => void;
  #reject!: (error: unknown) => void;
  readonly outcome = new Promise<Outcome>((resolve, reject) => {
    this.#resolve = resolve;
    this.#reject = reject;
  });

  constructor(operation: number, words: Int32Array, deadline: Deadline) {
    this.operation = operation;
    this.words = words;
    this.#deadline = deadline;
    deadline.start(this);
  }

  settle(outcome: Outcome): void {
    this.#stopWaiting();
    this.#resolve(outcome);
  }

  reject(error: unknown): void {
    this.#stopWaiting();
    this.#reject(error);
  }

  #stopWaiting(): void {
    this.isAwaited = false;
    this.#deadline.stop(this);
  }
}

export const isAwaited = (call: Call): boolean => call.isAwaited;

/** Finished work is sent even after its call has been rejected, or it would be done again. */
export const mustBeSent = (call: Call): boolean => call.isAwaited || call.operation === FINISH;
