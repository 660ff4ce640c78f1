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

export class Queue {
  /** How many heartbeats there have been. */
  beat = 0;
  #calls: Call[] = [];
  /** The last call, while more single keys may join it. Its hashes are in `#gathered` till then. */
  #open: Call | undefined;
  #gathered = new Int32Array(256);
  #used = 0;

  get isEmpty(): boolean {
    return this.#calls.length === 0;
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

  /** Takes the first calls, as many as fit in one entry. */
  take(): Call[] {
    this.#seal();
    let count = 0;
    for (let keys = 0; count < this.#calls.length; count++) {
      const { operation, words } = this.#calls[count];
      if (operation !== LOOK) keys += words.length / 4 || 1;
      if (keys > ENTRY_KEYS && count > 0) break;
    }
    return this.#calls.splice(0, count);
  }

  /** Takes the calls that were made up to a heartbeat. */
  takeUntil(beat: number): Call[] {
    this.#seal();
    const later = this.#calls.findIndex((call) => call.beat > beat);
    return this.#calls.splice(0, later < 0 ? this.#calls.length : later);
  }

  putBack(calls: Call[]): void {
    this.#calls = calls.concat(this.#calls);
  }

  #seal(): void {
    if (this.#open) this.#open.words = this.#gathered.slice(0, this.#used);
    this.#open = undefined;
    this.#used = 0;
  }
}
