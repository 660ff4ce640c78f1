import { describe, typeError } from "@maybeset/core/internal";
import { type Client, selectWith, withTimeout } from "./database.js";
import type { Reason } from "./errors.js";
import { checkTableKey, type TableKey } from "./keys/spelling.js";
import { Maintenance } from "./maintenance.js";
import { checkTableOptions, type TableOptions } from "./options.js";
import { ColumnStore } from "./store.js";
import { Tracker } from "./tracker.js";

export interface FollowerStats {
  /** False while every answer is "maybe". `reason` and `message` then say why. */
  available: boolean;
  reason: Reason | undefined;
  message: string | undefined;
  /** About how many distinct keys the filter holds, including any deleted since the last scan. */
  keys: number;
  capacity: number;
  byteLength: number;
  /** Keys asked for; those answered "absent"; and those answered "maybe" while unavailable. */
  lookups: number;
  absent: number;
  unsure: number;
  /** What this process has asked of the database. */
  catchUps: number;
  scans: number;
  loads: number;
  saves: number;
}

/** How long `close` waits for a statement that is still running. */
const CLOSE_TIMEOUT_MS = 1000;

/** A filter of one column's keys, which the database keeps up to date. `followTable` makes one. */
export class TableFollower {
  readonly #closing = new AbortController();
  readonly #counts = { lookups: 0, absent: 0, unsure: 0 };
  readonly #tracker: Tracker;
  readonly #maintenance: Maintenance;

  constructor(client: Client, options: TableOptions) {
    const checked = checkTableOptions(options);
    const { table, column, errorRate, timeoutMs } = checked;
    const { signal } = this.#closing;
    const store = new ColumnStore(selectWith(client), checked, signal);
    this.#tracker = new Tracker(store, timeoutMs, `${table}.${column}`);
    this.#maintenance = new Maintenance(store, this.#tracker, errorRate, signal);
  }

  /** Resolves once the filter answers. Rejects, and says what to do, if it cannot be built. */
  async ready(): Promise<void> {
    if (!this.#tracker.available) await this.#maintenance.wait(false);
  }

  /** False only if no row with this key was committed before the call. */
  async has(key: TableKey): Promise<boolean> {
    checkTableKey(key);
    this.#counts.lookups++;
    const asked = this.#tracker.available;
    if (asked?.has(key)) return true;
    const logged = asked?.logged;
    const current = asked && (await this.#tracker.catchUpInTime());
    if (!current) {
      this.#counts.unsure++;
      return true;
    }
    // Most catch-ups bring no keys, and then the first answer stands.
    if ((current !== asked || current.logged !== logged) && current.has(key)) return true;
    this.#counts.absent++;
    return false;
  }

  /** As `has` for each key, with one catch-up for all: 1 is "maybe", and 0 is "absent". */
  async hasBatch(keys: Iterable<TableKey>): Promise<Uint8Array> {
    if (typeof keys !== "object" || keys instanceof Uint8Array || !keys?.[Symbol.iterator]) {
      throw typeError(`hasBatch needs an array or another iterable of keys, got ${describe(keys)}`);
    }
    const list = Array.from(keys, checkTableKey);
    this.#counts.lookups += list.length;
    const answers = new Uint8Array(list.length).fill(1);
    const asked = this.#tracker.available;
    if (asked && list.every((key) => asked.has(key))) return answers;
    const current = asked && (await this.#tracker.catchUpInTime());
    if (!current) {
      this.#counts.unsure += list.length;
      return answers;
    }
    for (let i = 0; i < list.length; i++) {
      if (current.has(list[i])) continue;
      answers[i] = 0;
      this.#counts.absent++;
    }
    return answers;
  }

  /** Scans the table again, which clears out deleted keys. Other processes load the result. */
  rescan(): Promise<void> {
    return this.#maintenance.wait(true);
  }

  stats(): FollowerStats {
    const { problem, replica, catchUps } = this.#tracker;
    return {
      available: !problem,
      reason: problem?.reason,
      message: problem?.message,
      keys: Math.round(replica?.keys ?? 0),
      capacity: replica?.capacity ?? 0,
      byteLength: replica?.contents.filter.byteLength ?? 0,
      ...this.#counts,
      catchUps,
      ...this.#maintenance.counts,
    };
  }

  /** Stops following. Every later answer is "maybe". The client is left open. */
  async close(): Promise<void> {
    this.#tracker.close();
    this.#closing.abort(this.#tracker.problem);
    await withTimeout(this.#maintenance.stopped, CLOSE_TIMEOUT_MS, () => {});
  }
}

/** Follows a column that `setupSql` has prepared. Until it is ready, every answer is "maybe". */
export function followTable(client: Client, options: TableOptions): TableFollower {
  return new TableFollower(client, options);
}
