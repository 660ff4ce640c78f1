// A record, in the pointer, that this process has writes whose keys may not be in the filter yet.
// If the process dies the record expires, and is then a doubt for as long as a commit may still land.

import type { FilterContext } from "../stored/context.js";
import { randomId } from "../stored/generation.js";
import type { View } from "../stored/pointer.js";
import { INTENT_PREFIX, RECORD } from "../stored/pointer-scripts.js";

/** Writes that overlap share an intent, but only for so long, so that every intent comes to an end. */
const SHARED_MS = 500;

interface Intent {
  readonly field: string;
  readonly opened: number;
  readonly recorded: Promise<View>;
  readonly heartbeat: NodeJS.Timeout;
  writers: number;
  unfinished: boolean;
}

export class Intents {
  readonly #context: FilterContext;
  readonly #lateCommitMs: number;
  #open: Intent | undefined;

  constructor(context: FilterContext, lateCommitMs: number) {
    this.#context = context;
    this.#lateCommitMs = lateCommitMs;
  }

  /** The write may go ahead once `recorded` resolves. `end` must follow either way. */
  join(): { recorded: Promise<View>; end: (finished: boolean) => Promise<void> } {
    if (!this.#open || performance.now() - this.#open.opened > SHARED_MS)
      this.#open = this.#record();
    const intent = this.#open;
    intent.writers++;
    return { recorded: intent.recorded, end: (finished) => this.#leave(intent, finished) };
  }

  #record(): Intent {
    const { pointer, settings } = this.#context;
    const field = `${INTENT_PREFIX}${randomId()}:${this.#lateCommitMs}`;
    // Each beat also writes it back if Redis has lost it.
    const record = (): Promise<View> => pointer.run(RECORD, field, `${settings.leaseMs}`);
    const heartbeat = setInterval(() => record().catch(() => {}), settings.leaseMs / 4).unref();
    const opened = performance.now();
    return { field, opened, recorded: record(), heartbeat, writers: 0, unfinished: false };
  }

  async #leave(intent: Intent, finished: boolean): Promise<void> {
    intent.unfinished ||= !finished;
    intent.writers--;
    if (this.#open === intent && (intent.writers === 0 || !finished)) this.#open = undefined;
    if (intent.writers > 0) return;
    clearInterval(intent.heartbeat);
    // If this is lost, the intent expires by itself, which at worst costs a needless rebuild.
    const expireNow = intent.unfinished ? ["0"] : [];
    await this.#context.pointer.run(RECORD, intent.field, ...expireNow).catch(() => {});
  }
}
