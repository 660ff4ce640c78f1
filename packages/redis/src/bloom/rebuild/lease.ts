// The right to change the pointer. It lives in the pointer, so losing the one loses the other.

import { setTimeout as sleep } from "node:timers/promises";
import { randomId } from "../stored/generation.js";
import type { View } from "../stored/pointer.js";
import { ACQUIRE, UPDATE } from "../stored/pointer-scripts.js";
import type { Store } from "../stored/store.js";

const POLL_MS = 100;

/** Fields to set. An empty value deletes its field. */
type Changes = Record<string, string>;

export class Lease {
  /** The pointer when the lease was taken. */
  readonly view: View;
  readonly #store: Store;
  readonly #token: string;
  readonly #lost = new AbortController();
  readonly #heartbeat: NodeJS.Timeout;

  private constructor(store: Store, token: string, view: View) {
    this.view = view;
    this.#store = store;
    this.#token = token;
    // A missed beat does no harm by itself: every change checks the token.
    const beat = (): unknown => this.update({}).catch(() => {});
    this.#heartbeat = setInterval(beat, store.settings.leaseMs / 4).unref();
  }

  /** Undefined if somebody else holds it. */
  static async tryToTake(store: Store, token = randomId()): Promise<Lease | undefined> {
    const view = await store.pointer.run(ACQUIRE, token, `${store.settings.leaseMs}`);
    return view.lease === token ? new Lease(store, token, view) : undefined;
  }

  /** Waits until any other holder has finished, or died. */
  static async take(store: Store): Promise<Lease> {
    for (const token = randomId(); ; await sleep(POLL_MS)) {
      const lease = await Lease.tryToTake(store, token);
      if (lease) return lease;
    }
  }

  /** Aborts once the lease is known to be lost. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  /** Changes the pointer in one step, and drops the intents and doubts that ended before `sweepBefore`. */
  async update(changes: Changes, sweepBefore = 0): Promise<View> {
    const view = await this.#send(changes, sweepBefore);
    if (view.lease === this.#token) return view;
    this.#lost.abort(this.#store.connection.unavailable("interrupted"));
    throw this.signal.reason;
  }

  /** Resolves to the pointer as it then stands, whoever holds it. */
  release(changes: Changes = {}): Promise<View> {
    clearInterval(this.#heartbeat);
    return this.#send({ ...changes, lease: "", leaseUntil: "" }, 0);
  }

  #send(changes: Changes, sweepBefore: number): Promise<View> {
    const { pointer, settings } = this.#store;
    const fields = Object.entries(changes).flat();
    return pointer.run(UPDATE, this.#token, `${settings.leaseMs}`, `${sweepBefore}`, ...fields);
  }
}
