// What this guard records in the pointer. Each record holds a time, and is renewed while it matters,
// which also puts it back if Redis has lost it.
//
// - An intent says that writes are under way. If it expires, readers take it for a doubt.
// - A doubt says until when rows may be committed whose keys nobody adds. Only a rebuild whose scan
//   began after that time removes it.

import { randomId } from "../stored/generation.js";
import { type View, waitForStaleViews } from "../stored/pointer.js";
import { DOUBT_PREFIX, INTENT_PREFIX, RECORD } from "../stored/pointer-scripts.js";
import { type GuardContext, repeat } from "./context.js";

/** Writes that overlap share an intent, but only for so long, so that every intent comes to an end. */
const SHARED_MS = 500;

export class Records {
  readonly #context: GuardContext;
  /**
   * The records by field. `end` is by this process's clock. The time stored in Redis is never more than
   * `aheadMs` away, so a record ends soon after its process dies.
   */
  readonly #records = new Map<string, { end: number; aheadMs: number }>();
  #intent: { field: string; opened: number; recorded: Promise<View>; writes: number } | undefined;

  constructor(context: GuardContext) {
    this.#context = context;
    repeat(context, () => this.renewAll());
  }

  /** The write may go ahead once `recorded` resolves. `end` must follow either way. */
  beginWrite(): { recorded: Promise<View>; end: () => Promise<void> } {
    const { pointer, settings, lateCommitMs } = this.#context;
    const opened = performance.now();
    if (!this.#intent?.writes || opened - this.#intent.opened > SHARED_MS) {
      const field = `${INTENT_PREFIX}${randomId()}:${lateCommitMs}`;
      this.#intent = {
        field,
        opened,
        recorded: this.#set(field, Infinity, settings.leaseMs),
        writes: 0,
      };
    }
    const intent = this.#intent;
    intent.writes++;
    const end = async (): Promise<void> => {
      if (--intent.writes > 0) return;
      this.#records.delete(intent.field);
      // If this is lost, the intent expires by itself, which at worst costs a needless rebuild.
      await pointer.run(RECORD, intent.field).catch(() => {});
    };
    return { recorded: intent.recorded, end };
  }

  async doubt(token: string, lastsMs: number): Promise<void> {
    await this.#set(DOUBT_PREFIX + token, performance.now() + lastsMs, this.#context.lateCommitMs);
    if (lastsMs > 0) await waitForStaleViews();
  }

  renewAll(): Promise<unknown> {
    return Promise.all(
      Array.from(this.#records, ([field, { end, aheadMs }]) => this.#set(field, end, aheadMs)),
    );
  }

  /** A record is forgotten once Redis has been told that it has ended. */
  async #set(field: string, end: number, aheadMs: number): Promise<View> {
    const record = { end, aheadMs };
    this.#records.set(field, record);
    const ms = Math.ceil(Math.min(Math.max(end - performance.now(), 0), aheadMs));
    const view = await this.#context.pointer.run(RECORD, field, `${ms}`);
    if (ms === 0 && this.#records.get(field) === record) this.#records.delete(field);
    return view;
  }
}
