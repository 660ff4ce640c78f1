// The calls that wait for the next round trip.

import type { Key } from "@maybeset/core";
import { type Hasher, hashKey, hashWords } from "@maybeset/core/internal";
import { ENTRY_KEYS, LOOK, NO_ROOM, type Outcome, type Step } from "../copy/entry.js";

/** A step that somebody waits for. */
export class Call implements Step {
  readonly operation: number;
  /** The heartbeat at which it was made. */
  readonly beat: number;
  words: Int32Array;
  /** True once it has been rejected, if it is still to be sent. */
  isAbandoned = false;
  settle!: (outcome: Outcome) => void;
  reject!: (error: unknown) => void;
  readonly outcome = new Promise<Outcome>((resolve, reject) => {
    this.settle = resolve;
    this.reject = reject;
  });

  constructor(operation: number, words: Int32Array, beat: number) {
    this.operation = operation;
    this.words = words;
    this.beat = beat;
  }
}

export const isAwaited = (call: Call): boolean => !call.isAbandoned;

export class Queue {
  /** How many heartbeats there have been. */
  beat = 0;
  #calls: Call[] = [];
  /** These go first, so that no claim runs out behind a large batch. */
  #urgent: Call[] = [];
  /** The last call, while more single keys may join it. Its hashes are in `#gathered` till then. */
  #open: Call | undefined;
  #gathered = new Int32Array(256);
  #used = 0;

  get isEmpty(): boolean {
    return this.#calls.length === 0 && this.#urgent.length === 0;
  }

  get isAwaited(): boolean {
    return this.#calls.length > 0 || this.#urgent.some(isAwaited);
  }

  one(operation: number, key: Key, hasher: Hasher): Promise<boolean> {
    hashKey(key, hasher, 0);
    let call = this.#open;
    if (call?.operation !== operation || this.#used === 4 * ENTRY_KEYS) {
      call = this.push(operation, this.#gathered);
      this.#open = call;
    }
    const at = this.#used;
    if (at === this.#gathered.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#gathered);
      this.#gathered = larger;
    }
    for (let word = 0; word < 4; word++) this.#gathered[at + word] = hashWords[word];
    this.#used = at + 4;
    return call.outcome.then(({ answers, refusal }) => {
      if (answers[at >> 2] === NO_ROOM) throw refusal;
      return answers[at >> 2] === 1;
    });
  }

  push(operation: number, words: Int32Array): Call {
    this.#seal();
    const call = new Call(operation, words, this.beat);
    this.#calls.push(call);
    return call;
  }

  pushUrgent(operation: number, words: Int32Array): Call {
    const call = new Call(operation, words, this.beat);
    this.#urgent.push(call);
    return call;
  }

  /** Takes the first calls, as many as fit in one entry. */
  take(): Call[] {
    this.#seal();
    const urgent = this.#urgent;
    const ahead = urgent.length;
    let count = 0;
    for (let keys = 0; count < ahead + this.#calls.length; count++) {
      const { operation, words } = count < ahead ? urgent[count] : this.#calls[count - ahead];
      if (operation !== LOOK) keys += words.length / 4 || 1;
      if (keys > ENTRY_KEYS && count > 0) break;
    }
    const calls = this.#calls.splice(0, Math.max(count - ahead, 0));
    return ahead === 0 ? calls : urgent.splice(0, count).concat(calls);
  }

  /** Takes the calls that were made up to a heartbeat. */
  takeUntil(beat: number): Call[] {
    this.#seal();
    return [this.#urgent, this.#calls].flatMap((calls) => {
      const later = calls.findIndex((call) => call.beat > beat);
      return calls.splice(0, later < 0 ? calls.length : later);
    });
  }

  putBack(calls: Call[]): void {
    this.#urgent = calls.concat(this.#urgent);
  }

  #seal(): void {
    if (this.#open) this.#open.words = this.#gathered.slice(0, this.#used);
    this.#open = undefined;
    this.#used = 0;
  }
}
