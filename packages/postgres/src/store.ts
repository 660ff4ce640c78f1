// Calls the functions that the set-up made for one column.

import type { Select } from "./database.js";
import { FollowError, type Reason } from "./errors.js";
import type { Column } from "./keys/spelling.js";
import type { CheckedOptions } from "./options.js";
import { FORMAT, literal, locateSql, tableSql } from "./sql/names.js";

/** How far a filter has got. It holds every key that `snapshot` can see. */
export interface Cursor {
  /** The snapshot means something only while the database's run is this one. */
  readonly run: string;
  /** The log has every later key only while the table's revision is this one. */
  readonly revision: string;
  /** The save that was the latest then. The log has what follows it until two more are made. */
  readonly save: string;
  readonly snapshot: string;
}

/** What is saved beside a filter's bytes. */
export interface Details {
  readonly spelling: string;
  readonly errorRate: number;
  readonly parts: number;
  /** In hex. */
  readonly secret: string;
}

export interface Inspection {
  readonly problem: Reason | null;
  readonly column: Column;
  /** Changes when the table, or a part of it, is rewritten. */
  readonly files: string;
  readonly cursor: Cursor;
  /** Null unless the saved filter is valid for this cluster and this revision. */
  readonly saved: { scan: string; snapshot: string; details: Details } | null;
  /** Whether an open transaction has written keys that are not in the log. */
  readonly hasUnloggedWriter: boolean;
}

export interface ScanPlan {
  readonly rows: number;
  readonly keyBytes: number;
  readonly isIndexed: boolean;
}

/** The last row of a catch-up. It is empty if nothing has changed. */
export interface Progress {
  readonly problem?: Reason;
  readonly snapshot?: string;
  readonly revision: string;
  readonly save: string;
  readonly previousSave: string | null;
  readonly scan: string | null;
}

/** For the statements whose time grows with the table or the log. */
const LONG_DEADLINE_MS = 600_000;

const UNSUPPORTED_TABLE =
  "a view, a foreign or temporary table and a virtual column can change without firing a trigger";

export class ColumnStore {
  readonly #select: Select;
  readonly #options: CheckedOptions;
  readonly #signal: AbortSignal;
  /** Evaluated in each statement, so that a table that has taken over the name is noticed. */
  readonly #table: string;
  /** The set-up's schema, as `inspect` last found it. */
  #home = "";

  constructor(select: Select, options: CheckedOptions, signal: AbortSignal) {
    this.#select = select;
    this.#options = options;
    this.#signal = signal;
    this.#table = tableSql(options);
  }

  /** Finds the set-up, and reads its state. Throws if the column cannot be followed. */
  async inspect(): Promise<Inspection> {
    await this.#locate();
    const [json] = await this.#call("inspect", [this.#table]);
    const inspection: Inspection = JSON.parse(json as string);
    const { problem } = inspection;
    if (!problem) return inspection;
    throw new FollowError(problem, problem === "unsupported" ? UNSUPPORTED_TABLE : undefined);
  }

  async catchUp({ run, snapshot }: Cursor): Promise<{ keys: string[]; progress: Progress }> {
    const keys = await this.#call("catch_up", [this.#table, literal(run), literal(snapshot)]);
    const progress = JSON.parse(keys.pop() as string);
    return { keys: keys as string[], progress };
  }

  async planScan(): Promise<ScanPlan> {
    return JSON.parse(await this.#readTable("plan_scan", []));
  }

  /** Lines of keys, in which line feeds and percent signs are percent-encoded. */
  scanPage(
    run: string,
    size: number,
    after: string | null,
    bucket: number | null,
  ): Promise<string> {
    return this.#readTable("scan_page", [run, size, after, bucket]);
  }

  takeLease(holder: string, seconds: number): Promise<boolean> {
    return this.#write("take_lease", [holder, seconds].map(literal));
  }

  /** Unlike the other calls, this one is still made after the follower is closed. */
  async releaseLease(holder: string): Promise<void> {
    await this.#select(`${this.#home}.take_lease(${literal(holder)}, 0)`);
  }

  clear(holder: string, logRoom: number): Promise<boolean> {
    return this.#write("clear", [holder, logRoom].map(literal), LONG_DEADLINE_MS);
  }

  writePart(holder: string, number: number, bytes: Uint8Array): Promise<boolean> {
    const base64 = Buffer.from(bytes).toString("base64");
    return this.#write("write_part", [holder, number, base64].map(literal));
  }

  /** Empty if the part is missing. */
  async readPart(save: string, number: number): Promise<Uint8Array> {
    const [hex] = await this.#call("read_part", [save, number].map(literal));
    return Buffer.from(hex ?? "", "hex");
  }

  publish(
    holder: string,
    cursor: Cursor,
    scan: string,
    details: Details,
    logRoom: number,
  ): Promise<boolean> {
    const values = [holder, JSON.stringify(cursor), scan, JSON.stringify(details), logRoom];
    return this.#write("publish", [this.#table, ...values.map(literal)], LONG_DEADLINE_MS);
  }

  async #locate(): Promise<void> {
    this.#signal.throwIfAborted();
    const [located] = await this.#select(`(
      select json_build_object('home', home, 'began', now(),
        'isTable', (select relkind in ('r', 'p') from pg_class where oid = target),
        'format', obj_description(n.oid, 'pg_namespace'),
        'mayUse', has_schema_privilege(n.oid, 'usage'))
      from (${locateSql(this.#options)}) located left join pg_namespace n on nspname = home)`);
    const { table, column } = this.#options;
    if (located === null) throw new FollowError("no-table", table);
    const { home, began, isTable, format, mayUse } = JSON.parse(located);
    if (!isTable) throw new FollowError("unsupported", UNSUPPORTED_TABLE);
    if (format !== FORMAT) throw new FollowError("no-setup", `for ${table}.${column}`);
    if (!mayUse) throw new FollowError("no-access");
    // The server cannot tell that a transaction is open if it has written nothing. It would still
    // keep the lease locked, so two statements are checked for having begun at the same moment.
    const [again] = await this.#select("to_json(now())");
    if (again === JSON.stringify(began)) throw new FollowError("transaction");
    this.#home = home;
  }

  /** The arguments are SQL. */
  async #call(name: string, args: string[], deadlineMs?: number): Promise<(string | null)[]> {
    this.#signal.throwIfAborted();
    return this.#select(`${this.#home}.${name}(${args.join(", ")})`, deadlineMs);
  }

  /** These functions give null if the table or the connection is no longer as it was inspected. */
  async #readTable(name: string, values: (string | number | null)[]): Promise<string> {
    const [text] = await this.#call(name, [this.#table, ...values.map(literal)], LONG_DEADLINE_MS);
    if (text === null) throw new FollowError("changed");
    return text;
  }

  /** These functions give false if the caller does not have the lease. */
  async #write(name: string, args: string[], deadlineMs?: number): Promise<boolean> {
    return (await this.#call(name, args, deadlineMs))[0] === "true";
  }
}
