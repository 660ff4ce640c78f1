// A record, in the pointer, that rows may be committed whose keys nobody will add. It holds the time
// until which that can happen, and is dropped only by a rebuild whose scan began after that time.

import type { Doubt } from "@maybeset/core/guard";
import type { FilterContext } from "../stored/context.js";
import { type View, waitForStaleViews } from "../stored/pointer.js";
import { DOUBT_PREFIX, RECORD } from "../stored/pointer-scripts.js";
import { type Watcher, watchOf } from "./watch.js";

/** How far, as a share of `lateCommitMs`, the recorded time may fall behind before it is renewed. */
const SLACK = 0.05;

export class Doubts implements Watcher {
  readonly #context: FilterContext;
  readonly #lateCommitMs: number;
  readonly #watch: () => void;
  /** By token. `end` is by this process's clock. */
  readonly #own = new Map<string, { end: number; recorded: boolean }>();

  constructor(context: FilterContext, lateCommitMs: number, closed: AbortSignal) {
    this.#context = context;
    this.#lateCommitMs = lateCommitMs;
    this.#watch = watchOf(context.pointer, this, closed);
  }

  async set(token: string, doubt: Doubt): Promise<void> {
    const lasts = { open: Infinity, late: this.#lateCommitMs, over: 0 }[doubt];
    const own = { end: performance.now() + lasts, recorded: false };
    this.#own.set(token, own);
    this.#watch();
    await this.#record(token, own);
    if (doubt !== "over") await waitForStaleViews();
  }

  isWatching(): boolean {
    for (const [token, { end, recorded }] of this.#own) {
      if (recorded && end < performance.now()) this.#own.delete(token);
    }
    return this.#own.size > 0;
  }

  async remind({ doubts, now }: View): Promise<void> {
    for (const [token, own] of this.#own) {
      const recordedMs = Math.max((doubts.get(token) ?? now) - now, 0);
      const behind = this.#remainingMs(own.end) - recordedMs > SLACK * this.#lateCommitMs;
      if (behind || !own.recorded) await this.#record(token, own);
    }
  }

  async #record(token: string, own: { end: number; recorded: boolean }): Promise<void> {
    await this.#context.pointer.run(RECORD, DOUBT_PREFIX + token, `${this.#remainingMs(own.end)}`);
    own.recorded = true;
  }

  #remainingMs(end: number): number {
    return Math.ceil(Math.min(Math.max(end - performance.now(), 0), this.#lateCommitMs));
  }
}
