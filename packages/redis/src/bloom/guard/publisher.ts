// Makes written keys known to every server, and keeps them known until their commits must have landed.

import { setTimeout as sleep } from "node:timers/promises";
import { isTransient } from "../../client/errors.js";
import { addToAllGenerations } from "../calls/add.js";
import { waitForStaleViews } from "../stored/pointer.js";
import { KEY_FORM_DOUBT, RECORD } from "../stored/pointer-scripts.js";
import { type GuardContext, repeat } from "./context.js";
import { asKeys, inBatches } from "./digests.js";
import { appendToJournal } from "./journal.js";
import { markWritten } from "./tickets.js";

const RETRY_MS = 50;

export class Publisher {
  readonly #context: GuardContext;
  /** This guard's recent writes, the oldest first. They are kept in case Redis loses the journal. */
  readonly #recent: { keys: readonly string[]; until: number }[] = [];
  /** The newest generation that is known to have all of them. */
  #reached: string | undefined;

  constructor(context: GuardContext) {
    this.#context = context;
    repeat(context, () => this.#republish());
  }

  /** Adds keys ahead of their commit. */
  async add(keys: readonly string[]): Promise<void> {
    for (const digests of inBatches(this.#context.digests.of(keys))) {
      await addToAllGenerations(this.#context, asKeys(digests));
    }
  }

  async publish(keys: readonly string[]): Promise<void> {
    const { lateCommitMs, connection } = this.#context;
    this.#recent.push({ keys, until: performance.now() + lateCommitMs });
    // The row is committed, so it is worth waiting for a connection that is being replaced.
    for (const giveUp = performance.now() + connection.timeoutMs; ; await sleep(RETRY_MS)) {
      try {
        if (!(await this.#send(keys))) await waitForStaleViews();
        return;
      } catch (error) {
        this.#reached = undefined;
        if (!isTransient(error) || performance.now() > giveUp) throw error;
      }
    }
  }

  /** Publishes the recent keys again for each new generation, whose builder may have missed them. */
  async #republish(): Promise<void> {
    const firstLive = this.#recent.findIndex(({ until }) => until > performance.now());
    this.#recent.splice(0, firstLive < 0 ? Infinity : firstLive);
    if (this.#recent.length === 0) return;
    const [newest] = (await this.#context.pointer.read()).generations;
    if (!newest || newest.id === this.#reached) return;
    await this.#send(this.#recent.flatMap(({ keys }) => keys));
    this.#reached = newest.id;
  }

  /** Resolves to false if some server may, for a moment, still read a generation that lacks the keys. */
  async #send(keys: readonly string[]): Promise<boolean> {
    const [reachedAll] = await Promise.all([this.#store(keys), markWritten(this.#context, keys)]);
    return reachedAll;
  }

  async #store(keys: readonly string[]): Promise<boolean> {
    const context = this.#context;
    let reachedAll = true;
    for (const digests of inBatches(context.digests.of(keys))) {
      // The journal goes first. An add that misses a new generation is then read by its builder.
      await appendToJournal(context, digests);
      const { generations, settled } = await addToAllGenerations(context, asKeys(digests));
      // Readers of a generation with another key form would look for other bits, so they must stop.
      const sameForm = generations.every(({ keyForm }) => keyForm === context.digests.keyForm);
      if (!sameForm) await context.pointer.run(RECORD, KEY_FORM_DOUBT, "0");
      reachedAll &&= settled && sameForm;
    }
    return reachedAll;
  }
}
