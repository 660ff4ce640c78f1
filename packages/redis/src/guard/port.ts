import { setTimeout as sleep } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import type { FilterHealth, GuardPort, Refill } from "@maybeset/core/guard";
import { coverKeys } from "../calls/add.js";
import { type FaultOf, lookUp } from "../calls/lookup.js";
import { WAVE_KEYS } from "../calls/plan.js";
import { Waves } from "../calls/waves.js";
import { FilterUnavailableError } from "../client/errors.js";
import { planShape } from "../options.js";
import { fillFrom } from "../rebuild/fill.js";
import { Lease } from "../rebuild/lease.js";
import { replace } from "../rebuild/replace.js";
import type { Generation } from "../stored/generation.js";
import { regionError } from "../stored/outcome.js";
import { outwaitViews } from "../stored/pointer.js";
import { allRegions, survey } from "../stored/regions.js";
import type { Store } from "../stored/store.js";
import { Intents } from "./intents.js";
import { recall, settle, voidNotes } from "./notes.js";

/** How many regions a routine check looks at. The next check goes on from there. */
const REGIONS_PER_CHECK = 8;
/** Above the noise in the estimate, for all but tiny filters. */
const OUTGROWN = 1.02;
const RETRY_MS = 50;

const faultOf: FaultOf = (view) =>
  view.fault ?? (view.partial || view.abandonedWrite ? "incomplete" : undefined);

export class RedisGuardPort implements GuardPort {
  readonly name: string;
  readonly #store: Store;
  readonly #lookups: Waves;
  readonly #intents: Intents;
  #nextRegion = 0;
  /** Set when a lookup or a check met a lost region, so that the next check looks at them all. */
  #suspicious = false;

  constructor(store: Store) {
    this.name = store.names.escaped;
    this.#store = store;
    this.#intents = new Intents(store);
    this.#lookups = new Waves(store.connection, async (keys) => {
      const outcome = await lookUp(store, keys, faultOf);
      if (outcome.error) this.#suspicious = true;
      return outcome;
    });
  }

  has(key: Key): Promise<boolean> {
    return this.#lookups.one(key);
  }

  async beginWrite(keys: readonly Key[]): Promise<(finished: boolean) => Promise<void>> {
    const { recorded, end } = this.#intents.join();
    try {
      await Promise.all([recorded, this.#cover(keys)]);
    } catch (error) {
      end(true);
      throw error;
    }
    return end;
  }

  async publish(keys: readonly Key[], names: readonly string[]): Promise<void> {
    // The row is committed, so a connection that is only being replaced is worth waiting for.
    const giveUp = performance.now() + this.#store.connection.timeoutMs;
    for (; ; await sleep(RETRY_MS)) {
      try {
        const [settled] = await Promise.all([this.#cover(keys), voidNotes(this.#store, names)]);
        // Others may be reading a generation that the lost pointer named, and we cannot reach it.
        if (!settled) await outwaitViews();
        return;
      } catch (error) {
        if (!(error instanceof FilterUnavailableError) || performance.now() > giveUp) throw error;
      }
    }
  }

  async writesUnderWay(): Promise<readonly string[]> {
    return (await this.#store.pointer.read()).intents;
  }

  recall(name: string): Promise<true | string> {
    return recall(this.#store, name);
  }

  settle(name: string, ticket: string, missingMs: number): Promise<boolean> {
    return settle(this.#store, name, ticket, missingMs);
  }

  async check(): Promise<FilterHealth> {
    const { pointer, settings, connection } = this.#store;
    const view = await pointer.read();
    const { current } = view;
    let fault = faultOf(view);
    let outgrown = false;
    if (current && !fault) {
      const { lostState, estimatedKeyCount } = await survey(
        this.#store,
        current,
        this.#sample(current),
      );
      this.#suspicious = lostState !== undefined;
      if (lostState !== undefined) fault = regionError(connection, lostState).reason;
      outgrown = estimatedKeyCount > OUTGROWN * (current.capacity ?? Infinity);
    }
    return {
      fault,
      needsRebuild: fault !== undefined || outgrown || view.generations.length > 1,
      outgrown,
      rebuilding: view.leased,
      generation: current?.id,
      capacity: Math.max(settings.capacity, pointer.lastCurrent?.capacity ?? 0),
    };
  }

  async refill({ generation, capacity, pages, signal }: Refill): Promise<boolean> {
    const store = this.#store;
    const shape = planShape({ ...store.settings, capacity });
    const lease = await Lease.tryToTake(store);
    if (!lease || lease.view.current?.id !== generation) {
      await lease?.release();
      return false;
    }
    await replace(store, lease, {
      shape,
      fill: (next, stop) => fillFrom(store, next, pages(stop)),
      signal,
    });
    return true;
  }

  /** Resolves to whether the pointer was settled throughout. */
  async #cover(keys: readonly Key[]): Promise<boolean> {
    let settled = true;
    for (let from = 0; from < keys.length; from += WAVE_KEYS) {
      const view = await coverKeys(this.#store, keys.slice(from, from + WAVE_KEYS));
      settled &&= view.settled;
    }
    return settled;
  }

  #sample(generation: Generation): number[] {
    if (this.#suspicious || generation.regions <= REGIONS_PER_CHECK) return allRegions(generation);
    return Array.from({ length: REGIONS_PER_CHECK }, () => this.#nextRegion++ % generation.regions);
  }
}
