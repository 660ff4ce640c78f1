import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../../client/connection.js";
import type { Argument } from "../../client/driver.js";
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
  REPEAT_DROP,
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
  /** What follows the position, with the caller's own entry last if that was appended. */
  readonly entries: LoggedEntry[];
}

/** `time` reads the clock, `check` also counts every part, and `force` appends to a full log. */
export type Mode = "lookup" | "time" | "check" | "append" | "force";

export interface SnapshotInfo {
  readonly at: string;
  readonly maker: string;
  readonly parts: number;
  readonly variant: string;
  readonly state: string;
}

export interface Description {
  readonly time: number;
  /** Empty if there is none. */
  readonly head: string;
  readonly isHeld: boolean;
  readonly isIntact: boolean;
  readonly isAbsent: boolean;
  /** Set if it has all its parts. */
  readonly snapshot: SnapshotInfo | undefined;
}

const NOTHING_NEW: Page = { status: CURRENT, time: 0, isSnapshotDue: false, entries: [] };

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
  /** The last drop before this process came, or until it has looked, a time after any drop. */
  dropped = `${Number.MAX_SAFE_INTEGER}`;
  readonly #keys: string[];
  // Each further word of a command shows in the time of a call.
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
      ? [this.dropped, position, mode, entry.bytes]
      : [this.dropped, position, mode];
    const given = await connection.run(SYNC, this.#syncKeys, args);
    this.#wasQuiet = !Array.isArray(given);
    // With some options, a client gives numbers as text.
    const reply = Array.isArray(given) ? given : [CURRENT, given, 0];
    const status = this.#checked(reply[0]);
    const micros = Number(reply[1]);
    const entries = entriesOf(reply, 3);
    if (entry && status === CURRENT) {
      const offset = offsetOf(entries.at(-1)?.id ?? position) + entry.bytes.length + ENTRY_OFFSET;
      entries.push({ id: `${offset}-${micros}`, entry });
    }
    const time = Math.floor(micros / 1000);
    return { status, time, isSnapshotDue: Number(reply[2]) === 1, entries };
  }

  async describe(): Promise<Description> {
    const [, micros, dropped, head, ...rest] = await this.ask(DESCRIBE, [this.dropped]);
    const [isHeld, isIntact, isAbsent] = rest.slice(0, 3).map((flag) => Number(flag) === 1);
    const [at, maker, parts, variant, state] = (rest[3] as Buffer[] | undefined)?.map(String) ?? [];
    if (this.dropped === `${Number.MAX_SAFE_INTEGER}`) this.dropped = `${dropped}`;
    const snapshot = at ? { at, maker, parts: Number(parts), variant, state } : undefined;
    const time = Math.floor(Number(micros) / 1000);
    return { time, head: `${head}`, isHeld, isIntact, isAbsent, snapshot };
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
    await this.ask(HOLD, [this.dropped]);
  }

  /** Does nothing if it was dropped since this process came: the name may be in use again. */
  async drop(): Promise<void> {
    const [status] = await this.run<unknown[]>(DROP, [this.dropped]);
    if (Number(status) !== DROPPED) this.#checked(status);
    // Once the running copies have heard, not even a flush makes them put it back.
    await sleep(HOLD_MS);
  }

  /** Removes a filter that was dropped before this process came, if Redis has brought it back. */
  async repeatDrop(): Promise<void> {
    if (this.dropped !== "0") await this.ask(REPEAT_DROP, [this.dropped]);
  }

  #checked(given: unknown): number {
    const status = Number(given);
    if (status === DROPPED) throw this.connection.unavailable("dropped");
    if (status === NEWER) throw this.connection.unavailable("newer-version");
    return status;
  }
}
