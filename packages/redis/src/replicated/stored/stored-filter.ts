import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../../client/connection.js";
import type { Argument } from "../../client/driver.js";
import { isTransient } from "../../client/errors.js";
import type { Script } from "../../client/script.js";
import { type Entry, readEntry } from "../copy/entry.js";
import {
  CURRENT,
  DESCRIBE,
  DROP,
  DROPPED,
  ENTRY_OFFSET,
  HOLD,
  HOLD_MS,
  IS_BEHIND,
  NEWER,
  READ_BROKEN_LOG,
  RECORD_LOSS,
  RETRY_MS,
  SYNC,
} from "./scripts.js";

/** An entry, and its place in the log: an offset in bytes, a dash, and a time in microseconds. */
export interface LoggedEntry {
  readonly id: string;
  readonly entry: Entry;
}

export interface Page {
  readonly status: number;
  /** Redis's clock, in milliseconds. It may be 0 in the mode `lookup`. */
  readonly time: number;
  readonly isSnapshotDue: boolean;
  /** True if keys have been lost for good since the last page that said so. */
  readonly isLossNew: boolean;
  /** What follows the position, with the caller's own entry last if that was appended. */
  readonly entries: LoggedEntry[];
}

/**
 * `lookup` and `append` do the least that they can. `time` also reads the clock. `check` also makes
 * sure that no part is missing, and asks about losses. `force` appends even to a full log.
 */
export type Mode = "lookup" | "time" | "check" | "append" | "force";

export interface SnapshotInfo {
  readonly at: string;
  readonly maker: string;
  readonly parts: number;
  readonly variant: string;
  readonly state: string;
  /** The drop that was on record beside it, which was therefore a drop of an earlier filter. */
  readonly droppedAt: number;
}

export interface Description {
  readonly time: number;
  /** When the name was last dropped, as far as Redis knows. 0 for never. */
  readonly droppedAt: number;
  /** The id of the last entry. Empty if there is none. */
  readonly head: string;
  readonly isHeld: boolean;
  readonly isIntact: boolean;
  readonly isAbsent: boolean;
  /** Set if it has all its parts. */
  readonly snapshot: SnapshotInfo | undefined;
}

const NOTHING_NEW: Page = {
  status: CURRENT,
  time: 0,
  isSnapshotDue: false,
  isLossNew: false,
  entries: [],
};

/** A time after any drop. */
const NOT_YET_OPENED = `${Number.MAX_SAFE_INTEGER}`;

const offsetOf = (id: string): number => Number.parseInt(id, 10);
export const timeOf = (id: string): number =>
  Math.floor(Number(id.slice(id.indexOf("-") + 1)) / 1000);

function entriesOf(reply: unknown[], from: number): LoggedEntry[] {
  const entries: LoggedEntry[] = [];
  for (let i = from; i < reply.length; i += 2) {
    entries.push({ id: `${reply[i]}`, entry: readEntry(reply[i + 1] as Buffer) });
  }
  return entries;
}

/** One replicated filter's keys in Redis. */
export class StoredFilter {
  readonly connection: Connection;
  /** When this process opened the filter, by Redis's clock, as the scripts take it. */
  openedAt = NOT_YET_OPENED;
  /** The latest drop that this process has heard of, which Redis may have lost since. */
  droppedAt = 0;
  #lostAt = 0;
  readonly #keys: string[];
  // The two frequent scripts name only the keys that they use, since each word costs time.
  readonly #pointerKey: string[];
  readonly #syncKeys: string[];
  /** Whether the last reading found nothing new, so that the next is likely to find nothing. */
  #wasQuiet = false;

  constructor(connection: Connection) {
    this.connection = connection;
    const pointer = `maybeset:replicated:{${encodeURIComponent(connection.name)}}`;
    this.#keys = [pointer, `${pointer}:log`, `${pointer}:snapshot`, `${pointer}:draft`];
    this.#pointerKey = [pointer];
    this.#syncKeys = this.#keys.slice(0, 3);
  }

  run<Reply>(script: Script, args: Argument[]): Promise<Reply> {
    return this.connection.run(script, this.#keys, args);
  }

  setDraftField(field: string, value: Buffer): Promise<void> {
    return this.connection.setField(this.#keys[3], field, value);
  }

  /** Runs a script whose reply starts with a status. */
  async ask(script: Script, args: Argument[]): Promise<[status: number, ...rest: unknown[]]> {
    const [status, ...rest] = await this.run<unknown[]>(script, args);
    return [this.#checked(status), ...rest];
  }

  /** Reads the log from a position on, and at its end appends `entry`. One call at a time. */
  async sync(position: string, mode: Mode, entry?: Entry): Promise<Page> {
    const { connection } = this;
    if (mode === "lookup" && this.#wasQuiet) {
      const isBehind = await connection.run(IS_BEHIND, this.#pointerKey, [position]);
      if (Number(isBehind) === 0) return NOTHING_NEW;
    }
    const args = entry
      ? [this.openedAt, position, mode, entry.bytes]
      : [this.openedAt, position, mode];
    const given = await connection.run(SYNC, this.#syncKeys, args);
    this.#wasQuiet = !Array.isArray(given);
    // With some options, a client gives numbers as text.
    const reply = Array.isArray(given) ? given : [CURRENT, given, 0, 0];
    const status = this.#checked(reply[0]);
    const micros = Number(reply[1]);
    const entries = entriesOf(reply, 4);
    if (entry && status === CURRENT) {
      const offset = offsetOf(entries.at(-1)?.id ?? position) + entry.bytes.length + ENTRY_OFFSET;
      entries.push({ id: `${offset}-${micros}`, entry });
    }
    const time = Math.floor(micros / 1000);
    const isLossNew = Number(reply[3]) > this.#lostAt;
    if (isLossNew) this.#lostAt = Number(reply[3]);
    return { status, time, isSnapshotDue: Number(reply[2]) === 1, isLossNew, entries };
  }

  async describe(): Promise<Description> {
    const [, micros, dropped, lost, head, ...rest] = await this.ask(DESCRIBE, [this.openedAt]);
    const [isHeld, isIntact, isAbsent] = rest.slice(0, 3).map((flag) => Number(flag) === 1);
    const [at, maker, parts, variant, state] = (rest[3] as Buffer[] | undefined)?.map(String) ?? [];
    const time = Math.floor(Number(micros) / 1000);
    const droppedAt = Number(dropped);
    this.droppedAt = Math.max(this.droppedAt, droppedAt);
    if (this.openedAt === NOT_YET_OPENED) {
      // A drop later in this same millisecond must still count.
      this.openedAt = `${Math.max(time - 1, droppedAt)}`;
      this.#lostAt = Number(lost);
    }
    const snapshot = at
      ? { at, maker, parts: Number(parts), variant, state, droppedAt }
      : undefined;
    return { time, droppedAt, head: `${head}`, isHeld, isIntact, isAbsent, snapshot };
  }

  /** The entries that are left in a log which may be broken. */
  async *readBrokenLog(): AsyncGenerator<LoggedEntry> {
    for (let from = 1; ; ) {
      const entries = entriesOf(await this.run(READ_BROKEN_LOG, [`${from}`]), 0);
      if (entries.length === 0) return;
      yield* entries;
      from = offsetOf(entries[entries.length - 1].id) + 1;
    }
  }

  /** Makes every process's calls wait a little longer. */
  async hold(): Promise<void> {
    await this.ask(HOLD, [this.openedAt]);
  }

  /** Has every process told that keys were lost for good. */
  async recordLoss(): Promise<void> {
    await this.ask(RECORD_LOSS, [this.openedAt]);
  }

  /** Does nothing if it was dropped since this process opened it: the name may be in use again. */
  async drop(): Promise<void> {
    for (const end = performance.now() + this.connection.timeoutMs; ; await sleep(RETRY_MS)) {
      try {
        if (this.openedAt === NOT_YET_OPENED) await this.describe();
        const [status] = await this.run<unknown[]>(DROP, [this.openedAt]);
        if (Number(status) !== DROPPED) this.#checked(status);
        break;
      } catch (error) {
        if (!isTransient(error) || performance.now() > end) throw error;
      }
    }
    // Once the running copies have heard, not even a flush makes them put it back.
    await sleep(HOLD_MS);
  }

  #checked(given: unknown): number {
    const status = Number(given);
    if (status === DROPPED) throw this.connection.unavailable("dropped");
    if (status === NEWER) throw this.connection.unavailable("newer-version");
    return status;
  }
}
