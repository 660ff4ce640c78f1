import type { Key } from "@maybeset/core";
import { type Hasher, hashKey, hashWords } from "@maybeset/core/internal";
import type { Deadline } from "../../client/deadline.js";
import { ENTRY_KEYS, LOOKUP, NO_ROOM } from "../copy/entry.js";
import { Call, isAwaited, mustBeSent } from "./call.js";

/** The calls that wait for their round trip. */
export class Queue {
  readonly #deadline: Deadline;
  #calls: Call[] = [];
  /** These go first, so that no claim runs out behind a large batch. */
  #urgent: Call[] = [];
  /** The last call, while more single keys may join it. Its hashes are in `#gathered` till then. */
  #open: Call | undefined;
  #gathered = new Int32Array(256);
  #used = 0;

  constructor(deadline: Deadline) {
    this.#deadline = deadline;
  }

  get isEmpty(): boolean {
    return this.#calls.length === 0 && this.#urgent.length === 0;
  }

  get isAwaited(): boolean {
    return this.#calls.some(isAwaited) || this.#urgent.some(isAwaited);
  }

  /** Single keys that follow each other with the same operation share one call. */
  pushKey(operation: number, key: Key, hasher: Hasher): Promise<boolean> {
    hashKey(key, hasher, 0);
    let call = this.#open;
    if (call?.operation !== operation || this.#used === 4 * ENTRY_KEYS || !call.isAwaited) {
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
    const call = new Call(operation, words, this.#deadline);
    this.#calls.push(call);
    return call;
  }

  pushUrgent(operation: number, words: Int32Array): Call {
    const call = new Call(operation, words, this.#deadline);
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
      if (operation !== LOOKUP) keys += words.length / 4 || 1;
      if (keys > ENTRY_KEYS && count > 0) break;
    }
    const calls = this.#calls.splice(0, Math.max(count - ahead, 0));
    return (ahead === 0 ? calls : urgent.splice(0, count).concat(calls)).filter(mustBeSent);
  }

  /** Every call, left in its place. */
  all(): Call[] {
    this.#seal();
    return [...this.#urgent, ...this.#calls];
  }

  /** Frees the calls that nobody waits for any more, which would pile up during a long outage. */
  prune(): void {
    this.#urgent = this.#urgent.filter(mustBeSent);
    this.#calls = this.#calls.filter(mustBeSent);
  }

  #seal(): void {
    if (this.#open) this.#open.words = this.#gathered.slice(0, this.#used);
    this.#open = undefined;
    this.#used = 0;
  }
}
