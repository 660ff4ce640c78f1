// The way from the caches to the database. Gets for one key share a flight, as far as that is safe.

import type { GuardPort } from "@maybeset/core/guard";
import type { RowId } from "../keys/spelling.js";
import type { GuardSettings } from "../options.js";
import type { Report } from "../report.js";
import type { Caches } from "./caches.js";
import { LoadQueue } from "./load-queue.js";
import { takeTicket } from "./notes.js";

/** What the filter said: "maybe", "maybe, spelt otherwise", nothing, or an "absent" to be checked. */
export type Route = "passed" | "alias" | "unfiltered" | "audit";

interface ReadResult {
  readonly row: unknown;
  /** The last get that may take this answer. A write may have resolved before any later one began. */
  readonly lastGet: number;
}

interface Flight {
  result?: Promise<ReadResult>;
  /** A write in this process has made what it read out of date. */
  invalidated: boolean;
}

export class Reader {
  readonly #settings: GuardSettings;
  readonly #port: GuardPort;
  readonly #caches: Caches;
  readonly #report: Report;
  readonly #queue: LoadQueue;
  readonly #flights = new Map<string, Flight>();
  #gets = 0;

  constructor(settings: GuardSettings, port: GuardPort, caches: Caches, report: Report) {
    this.#settings = settings;
    this.#port = port;
    this.#caches = caches;
    this.#report = report;
    this.#queue = new LoadQueue(settings, report);
  }

  /** Numbers a get as it begins. */
  begin(): number {
    return ++this.#gets;
  }

  /** Goes round at most twice: the next flight takes off after this get began. */
  async find(id: RowId, route: Route, get: number): Promise<unknown> {
    for (;;) {
      const { row, lastGet } = await (this.#flights.get(id.name)?.result ?? this.#start(id, route));
      if (get <= lastGet) return row;
    }
  }

  /** After a write: clears the caches, and keeps what was read before it from getting back in. */
  async invalidate(names: readonly string[]): Promise<void> {
    const overtake = (): void => {
      for (const name of names) {
        const flight = this.#flights.get(name);
        if (flight) flight.invalidated = true;
        this.#flights.delete(name);
      }
    };
    await this.#caches.delete(names, overtake);
    overtake();
  }

  #start(id: RowId, route: Route): Promise<ReadResult> {
    const flight: Flight = { invalidated: false };
    this.#flights.set(id.name, flight);
    flight.result = this.#read(id, route, flight).finally(() => {
      if (this.#flights.get(id.name) === flight) this.#flights.delete(id.name);
    });
    return flight.result;
  }

  async #read(id: RowId, route: Route, flight: Flight): Promise<ReadResult> {
    if (route === "audit") return this.#load(id);
    const caches = this.#caches;
    for (let layer = 0; layer < caches.count; layer++) {
      const row = await caches.get(layer, id.name);
      if (row === undefined) continue;
      this.#report.stats.cacheHits++;
      if (layer > 0 && !flight.invalidated) {
        await caches.refill(layer, id.name, row);
        if (flight.invalidated) await caches.delete([id.name]);
      }
      return { row, lastGet: Infinity };
    }
    return this.#readDatabase(id, route, flight);
  }

  async #readDatabase(id: RowId, route: Route, flight: Flight): Promise<ReadResult> {
    const { stats } = this.#report;
    const filtered = route !== "unfiltered";
    const enforcing = this.#settings.mode === "enforce";
    const beforeTicket = this.#gets;
    const ticket = filtered ? await takeTicket(this.#port, id) : undefined;
    if (ticket?.says === "missing" && enforcing) {
      stats.remembered++;
      return { row: undefined, lastGet: beforeTicket };
    }
    const { row, lastGet } = await (filtered || !enforcing
      ? this.#load(id)
      : this.#queue.run(() => this.#load(id), this.#port.seemsAbsent(id.alias ?? id.key)));
    if (row === undefined && filtered) stats.falsePositives++;

    // Unless the next change of the row is sure to clear this very entry, it is kept only briefly.
    const isFinal = ticket !== undefined && ticket.says === undefined;
    const cached = row !== undefined && !flight.invalidated;
    if (cached) await this.#caches.set(id.name, row, isFinal && route === "passed");

    // A writer voids the ticket and then clears the caches. So either it clears our row, or we do.
    const beforeSettle = this.#gets;
    const missingMs = row === undefined && enforcing ? this.#settings.missingTtlMs : 0;
    const stands = await ticket?.settle(missingMs);
    if (row === undefined) return { row, lastGet: stands && isFinal ? beforeSettle : lastGet };
    if (stands !== false && !flight.invalidated) return { row, lastGet: Infinity };
    if (cached) await this.#caches.delete([id.name]);
    return { row, lastGet };
  }

  async #load({ key }: RowId): Promise<ReadResult> {
    const lastGet = this.#gets;
    this.#report.stats.loads++;
    return { row: (await this.#settings.load(key)) ?? undefined, lastGet };
  }
}
