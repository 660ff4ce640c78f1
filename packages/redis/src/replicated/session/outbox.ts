import { type Entry, LOOKUP, processId, writeEntry, writerId } from "../copy/entry.js";
import { type Call, isAwaited, mustBeSent } from "./call.js";
import type { Queue } from "./queue.js";

const LAST_SERIAL = 2 ** 32 - 1;

/** Calls that share a round trip. It has no entry if they are all lookups. */
export interface Request {
  readonly calls: Call[];
  readonly entry: Entry | undefined;
}

/**
 * Holds the one request that is on its way. That is sent again unchanged until it is answered or
 * given up, and its entry has a serial number, so an entry that arrives twice counts once.
 */
export class Outbox {
  request: Request | undefined;
  /** False while the session closes, since it learns from a last lookup that all is answered. */
  mayLookupsOvertake = true;
  readonly #queue: Queue;
  readonly #leaseMs: number;
  readonly #process = processId();
  #run = 0;
  #writer = writerId(this.#process, 0);
  #serial = 0;

  constructor(queue: Queue, leaseMs: number) {
    this.#queue = queue;
    this.#leaseMs = leaseMs;
  }

  /** True if there is nothing to send, here or in the queue. */
  get isEmpty(): boolean {
    return !this.request && this.#queue.isEmpty;
  }

  /** True if a caller is waiting, here or in the queue. */
  get isAwaited(): boolean {
    return this.request?.calls.some(isAwaited) || this.#queue.isAwaited;
  }

  /** The request to send now: the unanswered one if it still matters, or else a new one. */
  next(): Request | undefined {
    if (this.request?.calls.some(mustBeSent)) return this.request;
    this.giveUp();
    if (this.#queue.isEmpty) return undefined;
    const calls = this.#queue.take();
    this.request = { calls, entry: this.#entryOf(calls) };
    return this.request;
  }

  /** The lookups that wait behind the request. They stay in the queue. */
  queuedLookups(): Call[] {
    if (!this.mayLookupsOvertake) return [];
    return this.#queue.all().filter((call) => call.isAwaited && call.operation === LOOKUP);
  }

  /** Lets go of a request that has been answered. */
  complete(): void {
    this.request = undefined;
  }

  /** Lets go of a request whose entry may or may not arrive. */
  giveUp(): void {
    if (this.request?.entry) this.#startRun();
    this.request = undefined;
  }

  #entryOf(calls: Call[]): Entry | undefined {
    if (calls.every(({ operation }) => operation === LOOKUP)) return undefined;
    if (this.#serial === LAST_SERIAL) this.#startRun();
    return writeEntry(this.#writer, ++this.#serial, this.#leaseMs, calls);
  }

  /** Goes on as a new writer, since a writer's serial numbers must have no gap. */
  #startRun(): void {
    this.#writer = writerId(this.#process, ++this.#run);
    this.#serial = 0;
  }
}
