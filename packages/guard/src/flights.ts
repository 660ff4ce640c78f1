// The way from the caches to the database. Gets for one key share a flight, as far as that is safe.

import type { Key } from "@maybeset/core";
import type { GuardPort } from "@maybeset/core/guard";
import pLimit, { type LimitFunction } from "p-limit";
import type { Caches } from "./caches.js";
import { GuardOverloadedError } from "./errors.js";
import type { Settings } from "./options.js";
import type { Report } from "./report.js";

/** What the filter said: "maybe", nothing, or an "absent" that is to be checked. */
export type Route = "passed" | "unfiltered" | "audit";

interface Landing {
  readonly row: unknown;
  /** The last get that may take this answer. A write may have resolved before any later one began. */
  readonly lastGet: number;
}

interface Flight {
  landing?: Promise<Landing>;
  /** A write in this process has made what it read out of date. */
  overtaken: boolean;
}

export class Flights {
  readonly #settings: Settings;
  readonly #port: GuardPort;
  readonly #caches: Caches;
  readonly #report: Report;
  readonly #queue: LimitFunction;
  readonly #flights = new Map<string, Flight>();
  #gets = 0;

  constructor(settings: Settings, port: GuardPort, caches: Caches, report: Report) {
    this.#settings = settings;
    this.#port = port;
    this.#caches = caches;
    this.#report = report;
    this.#queue = pLimit(settings.maxConcurrentLoads);
  }

  /** Numbers a get as it begins. */
  begin(): number {
    return ++this.#gets;
  }

  /** Goes round at most twice: the next flight takes off after this get began. */
  async find(key: Key, name: string, route: Route, get: number): Promise<unknown> {
    for (;;) {
      const { row, lastGet } = await (this.#flights.get(name)?.landing ??
        this.#start(key, name, route));
      if (get <= lastGet) return row;
    }
  }

  /** After a write: clears the caches, and keeps what was read before it from getting back in. */
  async invalidate(names: readonly string[]): Promise<void> {
    const overtake = (): void => {
      for (const name of names) {
        const flight = this.#flights.get(name);
        if (flight) flight.overtaken = true;
        this.#flights.delete(name);
      }
    };
    await this.#caches.delete(names, overtake);
    overtake();
  }

  #start(key: Key, name: string, route: Route): Promise<Landing> {
    const flight: Flight = { overtaken: false };
    this.#flights.set(name, flight);
    flight.landing = this.#fly(key, name, route, flight).finally(() => {
      if (this.#flights.get(name) === flight) this.#flights.delete(name);
    });
    return flight.landing;
  }

  async #fly(key: Key, name: string, route: Route, flight: Flight): Promise<Landing> {
    if (route === "audit") return this.#load(key);
    const { stats } = this.#report;
    const caches = this.#caches;
    for (let layer = 0; layer < caches.count; layer++) {
      const row = await caches.get(layer, name);
      if (row === undefined) continue;
      stats.cacheHits++;
      if (!flight.overtaken) await caches.set(layer, name, row);
      return { row, lastGet: Infinity };
    }

    const enforcing = this.#settings.mode === "enforce";
    const beforeRecall = this.#gets;
    const note = route === "passed" ? await this.#port.recall(name).catch(() => {}) : undefined;
    if (note === true && enforcing) {
      stats.remembered++;
      return { row: undefined, lastGet: beforeRecall };
    }
    const queued = route === "unfiltered" && enforcing;
    const { row, lastGet } = await (queued ? this.#enqueue(key) : this.#load(key));
    if (row === undefined && route === "passed") stats.falsePositives++;
    const cached = row !== undefined && !flight.overtaken;
    if (cached) await caches.set(caches.count, name, row);

    // A writer voids the ticket and then clears the caches. So either it clears our row, or we do.
    const beforeSettle = this.#gets;
    const missingMs = row === undefined && enforcing ? this.#settings.missingTtlMs : 0;
    const stands =
      typeof note === "string"
        ? await this.#port.settle(name, note, missingMs).catch(() => {})
        : undefined;
    if (row === undefined) return { row, lastGet: stands ? beforeSettle : lastGet };
    if (stands !== false && !flight.overtaken) return { row, lastGet: Infinity };
    if (cached) await caches.delete([name]);
    return { row, lastGet };
  }

  #enqueue(key: Key): Promise<Landing> {
    const { maxConcurrentLoads, maxQueuedLoads } = this.#settings;
    if (this.#queue.activeCount + this.#queue.pendingCount < maxConcurrentLoads + maxQueuedLoads) {
      return this.#queue(() => this.#load(key));
    }
    this.#report.stats.overloaded++;
    throw new GuardOverloadedError(maxQueuedLoads);
  }

  async #load(key: Key): Promise<Landing> {
    const lastGet = this.#gets;
    this.#report.stats.loads++;
    return { row: (await this.#settings.load(key)) ?? undefined, lastGet };
  }
}
