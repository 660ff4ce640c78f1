// The lock that a client must hold to change which generations the pointer names. It expires unless
// it is renewed. It is stored in the pointer, so a rebuild also stops if Redis loses the pointer.

import { setTimeout as sleep } from "node:timers/promises";
import type { FilterContext } from "../stored/context.js";
import { randomId } from "../stored/generation.js";
import type { View } from "../stored/pointer.js";
import { ACQUIRE, UPDATE } from "../stored/pointer-scripts.js";

const POLL_MS = 100;

/** Fields to set. An empty value deletes its field. */
type Changes = Record<string, string>;

export class RebuildLock {
  /** The pointer when the lock was taken. */
  readonly view: View;
  readonly #context: FilterContext;
  readonly #token: string;
  readonly #lost = new AbortController();
  readonly #heartbeat: NodeJS.Timeout;

  private constructor(context: FilterContext, token: string, view: View) {
    this.view = view;
    this.#context = context;
    this.#token = token;
    // A failed renewal does no harm by itself, because every change checks the token.
    const beat = (): unknown => this.update({}).catch(() => {});
    this.#heartbeat = setInterval(beat, context.settings.leaseMs / 4).unref();
  }

  /** Undefined if somebody else holds it. */
  static async tryToTake(
    context: FilterContext,
    token = randomId(),
  ): Promise<RebuildLock | undefined> {
    const view = await context.pointer.run(ACQUIRE, token, `${context.settings.leaseMs}`);
    return view.lease === token ? new RebuildLock(context, token, view) : undefined;
  }

  /** Waits until any other holder has finished, or died. */
  static async take(context: FilterContext): Promise<RebuildLock> {
    for (const token = randomId(); ; await sleep(POLL_MS)) {
      const lock = await RebuildLock.tryToTake(context, token);
      if (lock) return lock;
    }
  }

  /** Aborts once the lock is known to be lost. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  /** Changes the pointer in one step, and drops the intents and doubts that ended before `sweepBefore`. */
  async update(changes: Changes, sweepBefore = 0): Promise<View> {
    const view = await this.#send(changes, sweepBefore);
    if (view.lease === this.#token) return view;
    this.#lost.abort(this.#context.connection.unavailable("interrupted"));
    throw this.signal.reason;
  }

  /** Resolves to the pointer as it then stands, whoever holds it. */
  release(changes: Changes = {}): Promise<View> {
    clearInterval(this.#heartbeat);
    return this.#send({ ...changes, lease: "", leaseUntil: "" }, 0);
  }

  #send(changes: Changes, sweepBefore: number): Promise<View> {
    const { pointer, settings } = this.#context;
    const fields = Object.entries(changes).flat();
    return pointer.run(UPDATE, this.#token, `${settings.leaseMs}`, `${sweepBefore}`, ...fields);
  }
}
