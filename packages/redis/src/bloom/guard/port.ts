// What a guard uses of a filter in Redis. The interface documents each method.

import { randomInt } from "node:crypto";
import { type Key, type PackedKeys, predictErrorRate } from "@maybeset/core";
import type {
  FilterHealth,
  GuardPort,
  PortOptions,
  RebuildRequest,
  Ticket,
} from "@maybeset/core/guard";
import { reasonOf } from "../../client/errors.js";
import { Batcher } from "../calls/batcher.js";
import { type FaultOf, lookUp } from "../calls/lookup.js";
import { planShape } from "../options.js";
import { fillFrom } from "../rebuild/fill.js";
import { RebuildLock } from "../rebuild/lock.js";
import { replace } from "../rebuild/replace.js";
import type { FilterContext } from "../stored/context.js";
import { type Outcome, regionError } from "../stored/outcome.js";
import { allRegions, inspectRegions } from "../stored/regions.js";
import type { GuardContext } from "./context.js";
import { asKeys, Digests } from "./digests.js";
import { FallbackFilter } from "./fallback-filter.js";
import { readJournal } from "./journal.js";
import { Publisher } from "./publisher.js";
import { Records } from "./records.js";
import { takeTicket } from "./tickets.js";

/** How many regions a routine check looks at. Lookups notice the loss of any other. */
const REGIONS_PER_CHECK = 8;
const LOST_REGION = ["evicted", "damaged", "rolled-back"];

export class RedisGuardPort implements GuardPort {
  readonly name: string;
  readonly #context: GuardContext;
  readonly #lookups: Batcher;
  readonly #records: Records;
  readonly #publisher: Publisher;
  readonly #fallback: FallbackFilter;
  readonly #closing = new AbortController();
  /** Set when a lookup or a check met a lost region, so that the next check looks at them all. */
  #sawLoss = false;

  constructor(filter: FilterContext, options: PortOptions) {
    const digests = new Digests(filter.settings.hasher, options.folded);
    const context = { ...filter, ...options, digests, closed: this.#closing.signal };
    this.name = context.names.escaped;
    this.#context = context;
    this.#lookups = new Batcher((keys) =>
      context.connection.withinDeadline(this.#lookUp(keys), options.maxFilterWaitMs),
    );
    this.#records = new Records(context);
    this.#publisher = new Publisher(context);
    this.#fallback = new FallbackFilter(context);
  }

  get generation(): string | undefined {
    return this.#context.pointer.lastCurrent?.id;
  }

  has(key: Key): Promise<boolean> {
    return this.#lookups.one(key);
  }

  async hasBatch(keys: readonly Key[]): Promise<Uint8Array> {
    const { answers, error } = await this.#lookUp(keys);
    if (error) throw error;
    return answers;
  }

  seemsAbsent(key: string): boolean {
    return this.#fallback.lacks(key);
  }

  refreshFallback(health: FilterHealth): Promise<void> {
    return this.#fallback.refresh(health);
  }

  takeTicket(key: string, spelling: string): Promise<Ticket> {
    return takeTicket(this.#context, key, spelling);
  }

  async beginWrite(keys: readonly string[]): Promise<() => Promise<void>> {
    const { recorded, end } = this.#records.beginWrite();
    try {
      const [{ generations }] = await Promise.all([recorded, this.#publisher.add(keys)]);
      // This throws for a wrong secret. An insert must not commit if it will be unable to add its keys.
      for (const generation of generations) this.#context.hashers.of(generation);
    } catch (error) {
      end();
      throw error;
    }
    return end;
  }

  publish(keys: readonly string[]): Promise<void> {
    this.#fallback.add(keys);
    return this.#publisher.publish(keys);
  }

  async writesUnderWay(): Promise<readonly string[]> {
    return (await this.#context.pointer.read()).intents;
  }

  doubt(token: string, lastsMs: number): Promise<void> {
    return this.#records.doubt(token, lastsMs);
  }

  async check(): Promise<FilterHealth> {
    const { pointer, settings, connection, hashers } = this.#context;
    const view = await pointer.read();
    const { current } = view;
    if (current) hashers.of(current);
    let fault = this.#faultOf(view);
    let figures: FilterHealth["figures"];
    if (current && !fault) {
      const regions = allRegions(current).slice(0, this.#sawLoss ? undefined : REGIONS_PER_CHECK);
      const found = await inspectRegions(this.#context, current, regions);
      this.#sawLoss = found.lostState !== undefined;
      if (found.lostState !== undefined) fault = regionError(connection, found.lostState).reason;
      else {
        const fill = found.estimatedKeyCount / (current.capacity as number);
        const errorRate = predictErrorRate(current, found.estimatedKeyCount);
        figures = { fill, errorRate, ageMs: view.now - (current.guardedAt as number) };
      }
    }
    return {
      fault,
      inDoubt: [...view.doubts.values()].some((end) => end > view.now),
      hasLeftovers: view.generations.length > 1,
      rebuilding: view.leased,
      generation: current?.id,
      capacity: Math.max(settings.capacity, pointer.lastCurrent?.capacity ?? 0),
      figures,
    };
  }

  async rebuild(request: RebuildRequest): Promise<string | undefined> {
    const context = this.#context;
    const { connection, digests, hashers, pointer, settings } = context;
    const hasher = { ...hashers.forBuild(pointer.lastCurrent), seed: randomInt(2 ** 32) };
    const shape = planShape({ capacity: request.capacity, errorRate: settings.errorRate }, hasher);
    const lock = await RebuildLock.tryToTake(context);
    if (!lock || lock.view.current?.id !== request.generation) return void (await lock?.release());
    const { now } = lock.view;
    async function* pages(signal: AbortSignal): AsyncGenerator<PackedKeys> {
      // The journal goes first, since it keeps a key only until a scan is sure to see its row.
      for await (const batch of readJournal(context, now)) yield asKeys(batch);
      for await (const page of request.scan(signal)) yield asKeys(digests.of(page));
    }
    const observed = context.observing || undefined;
    return replace(context, lock, {
      shape: { ...shape, guardedAt: now, keyForm: digests.keyForm, observed },
      fill: (next, signal) => fillFrom(context, next, pages(signal)),
      signal: request.signal,
    }).catch((error) => {
      // The guard builds again by itself, so a region that is lost midway is only an interruption.
      throw LOST_REGION.includes(`${reasonOf(error)}`)
        ? connection.unavailable("interrupted")
        : error;
    });
  }

  /** Tries once more to record any doubt that has not reached Redis. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#records.renewAll().catch(() => {});
  }

  readonly #faultOf: FaultOf = ({ fault, current, partial, doubts }) => {
    const { digests, observing } = this.#context;
    // An observing guard may have written rows that it could not record, and then ended.
    const usable = current?.keyForm === digests.keyForm && (observing || !current.observed);
    return fault ?? (usable && !partial && doubts.size === 0 ? undefined : "incomplete");
  };

  async #lookUp(keys: readonly Key[]): Promise<Outcome> {
    const digests = asKeys(this.#context.digests.of(keys));
    const outcome = await lookUp(this.#context, digests, this.#faultOf);
    if (outcome.error) this.#sawLoss = true;
    return outcome;
  }
}
