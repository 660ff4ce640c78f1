// Making written keys known to every server, and keeping them so until their commits must have landed.

import { setTimeout as sleep } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import { FilterUnavailableError } from "../../client/errors.js";
import { addToAllGenerations } from "../calls/add.js";
import { BATCH_KEYS } from "../calls/plan.js";
import type { FilterContext } from "../stored/context.js";
import { type View, waitForStaleViews } from "../stored/pointer.js";
import { appendToJournal } from "./journal.js";
import { markWritten } from "./notes.js";
import { type Watcher, watchOf } from "./watch.js";

const RETRY_MS = 50;

export class Publisher implements Watcher {
  readonly #context: FilterContext;
  readonly #lateCommitMs: number;
  readonly #watch: () => void;
  /** This process's share of the journal, the oldest first, in case Redis loses that too. */
  readonly #recent: { keys: readonly Key[]; names: readonly string[]; until: number }[] = [];
  /** The newest generation that has all of them. */
  #reached: string | undefined;

  constructor(context: FilterContext, lateCommitMs: number, closed: AbortSignal) {
    this.#context = context;
    this.#lateCommitMs = lateCommitMs;
    this.#watch = watchOf(context.pointer, this, closed);
  }

  /** Adds keys to every generation. Resolves to whether the pointer was settled throughout. */
  async cover(keys: readonly Key[]): Promise<boolean> {
    let settled = true;
    for (let from = 0; from < keys.length; from += BATCH_KEYS) {
      const view = await addToAllGenerations(this.#context, keys.slice(from, from + BATCH_KEYS));
      settled &&= view.settled;
    }
    return settled;
  }

  async publish(keys: readonly Key[], names: readonly string[]): Promise<void> {
    this.#recent.push({ keys, names, until: performance.now() + this.#lateCommitMs });
    this.#watch();
    // The row is committed, so a connection that is only being replaced is worth waiting for.
    const giveUp = performance.now() + this.#context.connection.timeoutMs;
    for (; ; await sleep(RETRY_MS)) {
      try {
        // Others may be reading a generation that the lost pointer named, and we cannot reach it.
        if (!(await this.#send(keys, names))) await waitForStaleViews();
        return;
      } catch (error) {
        this.#reached = undefined;
        if (!(error instanceof FilterUnavailableError) || performance.now() > giveUp) throw error;
      }
    }
  }

  isWatching(): boolean {
    const now = performance.now();
    const expired = this.#recent.findIndex(({ until }) => until > now);
    this.#recent.splice(0, expired < 0 ? Infinity : expired);
    return this.#recent.length > 0;
  }

  async remind({ generations: [newest] }: View): Promise<void> {
    if (!newest || newest.id === this.#reached) return;
    const recent = this.#recent;
    await this.#send(
      recent.flatMap(({ keys }) => keys),
      recent.flatMap(({ names }) => names),
    );
    this.#reached = newest.id;
  }

  /** The journal goes first: an add that is too early for a new generation is in time for its scan. */
  async #send(keys: readonly Key[], names: readonly string[]): Promise<boolean> {
    const context = this.#context;
    const [settled] = await Promise.all([
      appendToJournal(context, keys, this.#lateCommitMs).then(() => this.cover(keys)),
      markWritten(context, names, this.#lateCommitMs),
    ]);
    return settled;
  }
}
