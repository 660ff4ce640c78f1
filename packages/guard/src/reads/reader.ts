// Reads a row from the caches or the database. Concurrent gets of one id share a read (single-flight),
// as long as no write can have come in between.

import type { Ticket } from "@maybeset/core/guard";
import type { Context } from "../context.js";
import { GuardOverloadedError } from "../errors.js";
import type { RowId } from "../keys/row-id.js";
import type { Caches } from "./caches.js";
import { LoadQueue } from "./load-queue.js";

export type Route =
  /** The filter has the id's form. */
  | "passed"
  /** The filter lacks the form, but that is being audited, or the form is not certain. */
  | "absent"
  /** The filter is unavailable. */
  | "unfiltered";

interface ReadResult {
  readonly row: unknown;
  /** The number of the last get that may share this result. A later get may have begun after a write. */
  readonly lastGet: number;
}

interface Read {
  readonly id: RowId;
  readonly route: Route;
  /** True for an unusual spelling, if another spelling of the same row is being read already. */
  readonly isRespelling: boolean;
  /** Set when a write in this process makes what it has read out of date. */
  invalidated: boolean;
  result?: Promise<ReadResult>;
}

/** The share of `maxConcurrentLoads` that goes to ids which probably have no row. */
const UNLIKELY_SHARE = 0.25;

export class Reader {
  readonly #context: Context;
  readonly #caches: Caches;
  readonly #outageQueue: LoadQueue;
  readonly #spellingQueue: LoadQueue;
  readonly #unlikelyQueue: LoadQueue;
  /** The reads under way, by form and then by spelling. */
  readonly #reads = new Map<string, Map<string, Read>>();
  #gets = 0;

  constructor(context: Context, caches: Caches) {
    this.#context = context;
    this.#caches = caches;
    const { maxConcurrentLoads: running, maxQueuedLoads: waiting } = context.settings;
    const overloaded = (): Error => {
      context.report.stats.overloaded++;
      return new GuardOverloadedError(waiting);
    };
    const few = Math.ceil(UNLIKELY_SHARE * running);
    this.#outageQueue = new LoadQueue(running, waiting, overloaded);
    this.#spellingQueue = new LoadQueue(running, Infinity, overloaded);
    this.#unlikelyQueue = new LoadQueue(few, running + waiting - few, overloaded);
  }

  /** Numbers a get as it begins. */
  begin(): number {
    return ++this.#gets;
  }

  /** Shares a read or starts one. It loops at most twice, since the second read starts after the get. */
  async find(id: RowId, route: Route, get: number): Promise<unknown> {
    for (;;) {
      const shared = this.#reads.get(id.form)?.get(id.spelling)?.result;
      const { row, lastGet } = await (shared ?? this.#start(id, route));
      if (get <= lastGet) return row;
    }
  }

  /** After a write: clears the caches, and keeps what was read before it from getting back in. */
  async invalidate(forms: readonly string[]): Promise<void> {
    const invalidateReads = (): void => {
      for (const form of forms) {
        for (const read of this.#reads.get(form)?.values() ?? []) read.invalidated = true;
        this.#reads.delete(form);
      }
    };
    await this.#caches.delete(forms, invalidateReads);
    invalidateReads();
  }

  #start(id: RowId, route: Route): Promise<ReadResult> {
    const spellings = this.#reads.get(id.form) ?? new Map<string, Read>();
    const isRespelling = spellings.size > 0 && id.spelling !== id.form;
    const read: Read = { id, route, isRespelling, invalidated: false };
    this.#reads.set(id.form, spellings.set(id.spelling, read));
    read.result = this.#read(read).finally(() => {
      spellings.delete(id.spelling);
      if (spellings.size === 0 && !read.invalidated) this.#reads.delete(id.form);
    });
    return read.result;
  }

  async #read(read: Read): Promise<ReadResult> {
    // A write would not clear an entry under a form that the filter lacks, so these skip the caches.
    if (read.route === "absent") return this.#load(read);
    const row = await this.#readCaches(read);
    return row === undefined ? this.#readDatabase(read) : { row, lastGet: Infinity };
  }

  async #readCaches(read: Read): Promise<unknown> {
    const caches = this.#caches;
    for (let layer = 0; layer < caches.count; layer++) {
      const row = await caches.get(layer, read.id);
      if (row === undefined) continue;
      this.#context.report.stats.cacheHits++;
      if (layer > 0 && !read.invalidated) {
        await caches.refill(layer, read.id, row);
        if (read.invalidated) await caches.delete([read.id.form]);
      }
      return row;
    }
    return undefined;
  }

  async #readDatabase(read: Read): Promise<ReadResult> {
    const { settings, port, report } = this.#context;
    const { form, spelling } = read.id;
    const passed = read.route === "passed";
    const beforeTicket = this.#gets;
    const ticket = passed
      ? await port.takeTicket(form, spelling).catch(() => undefined)
      : undefined;
    if (ticket?.status === "missing" && settings.mode === "enforce") {
      report.stats.remembered++;
      return { row: undefined, lastGet: beforeTicket };
    }
    const loaded = await this.#load(read);
    if (loaded.row !== undefined) return this.#cache(read, loaded, ticket);
    if (passed) report.stats.falsePositives++;
    return this.#rememberMissing(loaded, ticket);
  }

  /**
   * A writer invalidates the ticket and then clears the caches. So if a write overlaps the load, either
   * the writer deletes this entry, or the ticket shows that it must be deleted here.
   */
  async #cache(read: Read, loaded: ReadResult, ticket: Ticket | undefined): Promise<ReadResult> {
    if (read.invalidated) return loaded;
    const lasting = ticket !== undefined && ticket.status !== "written";
    await this.#caches.set(read.id, loaded.row, lasting);
    const isCurrent = !ticket || (await ticket.redeem(0).catch(() => false));
    if (isCurrent && !read.invalidated) return { row: loaded.row, lastGet: Infinity };
    await this.#caches.delete([read.id.form]);
    return loaded;
  }

  async #rememberMissing(loaded: ReadResult, ticket: Ticket | undefined): Promise<ReadResult> {
    if (!ticket || ticket.status === "written") return loaded;
    const { mode, missingTtlMs } = this.#context.settings;
    // If the ticket is still good, the answer also holds for the gets that joined during the load.
    const lastGet = this.#gets;
    const isCurrent = await ticket.redeem(mode === "enforce" ? missingTtlMs : 0).catch(() => false);
    return isCurrent ? { row: undefined, lastGet } : loaded;
  }

  /**
   * The filter lets through every spelling of a row, and there is no end to those. So only an id that
   * is its own form goes straight to the database. The others share a limit, which is lower for those
   * that probably have no row.
   */
  #load({ id, route, isRespelling }: Read): Promise<ReadResult> {
    const { settings, port, report } = this.#context;
    const load = async (): Promise<ReadResult> => {
      const lastGet = this.#gets;
      report.stats.loads++;
      return { row: (await settings.load(id.key)) ?? undefined, lastGet };
    };
    // Audits have a rate limit of their own.
    if ((route === "absent" && id.isCertain) || settings.mode === "observe") return load();
    if (route === "unfiltered") {
      return this.#outageQueue.run(load, isRespelling || port.seemsAbsent(id.form));
    }
    if (route === "absent" || isRespelling) {
      return this.#unlikelyQueue.run(() => this.#spellingQueue.run(load));
    }
    return id.spelling === id.form ? load() : this.#spellingQueue.run(load);
  }
}
