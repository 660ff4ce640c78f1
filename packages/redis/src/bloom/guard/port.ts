import { randomInt } from "node:crypto";
import { type Key, predictErrorRate } from "@maybeset/core";
import {
  capacityForLookups,
  type Doubt,
  type FilterFigures,
  type FilterHealth,
  type GuardPort,
  type Note,
  type PortSettings,
  type Refill,
} from "@maybeset/core/guard";
import { Batcher } from "../calls/batcher.js";
import { type FaultOf, lookUp } from "../calls/lookup.js";
import { planShape } from "../options.js";
import { fillFrom } from "../rebuild/fill.js";
import { RebuildLock } from "../rebuild/lock.js";
import { replace } from "../rebuild/replace.js";
import type { FilterContext } from "../stored/context.js";
import type { Generation } from "../stored/generation.js";
import { type Outcome, regionError } from "../stored/outcome.js";
import { allRegions, inspectRegions, type RegionSummary } from "../stored/regions.js";
import { Doubts } from "./doubts.js";
import { FallbackFilter } from "./fallback-filter.js";
import { hurry } from "./hurry.js";
import { Intents } from "./intents.js";
import { readJournal } from "./journal.js";
import { recall, settle } from "./notes.js";
import { Publisher } from "./publisher.js";

/** How many regions a routine check looks at. The next check goes on from there. */
const REGIONS_PER_CHECK = 8;
/** Above the noise in the estimate, for all but tiny filters. */
const OUTGROWN = 1.02;

const faultOf: FaultOf = (view) => {
  const guarded = view.current?.guardedAt !== undefined && !view.partial;
  const complete = guarded && view.doubts.size === 0;
  return view.fault ?? (complete ? undefined : "incomplete");
};

export class RedisGuardPort implements GuardPort {
  readonly name: string;
  readonly #context: FilterContext;
  readonly #waitMs: number;
  readonly #closing = new AbortController();
  readonly #lookups: Batcher;
  readonly #intents: Intents;
  readonly #publisher: Publisher;
  readonly #doubts: Doubts;
  readonly #fallback: FallbackFilter;
  #nextRegion = 0;
  /** Set when a lookup or a check met a lost region, so that the next check looks at them all. */
  #suspicious = false;

  constructor(
    context: FilterContext,
    { lateCommitMs, maxFilterWaitMs, maxCopyBytes }: PortSettings,
  ) {
    this.name = context.names.escaped;
    this.#context = context;
    this.#waitMs = maxFilterWaitMs;
    this.#lookups = new Batcher((keys) => this.#hurry(this.#lookUp(keys)));
    this.#intents = new Intents(context, lateCommitMs);
    this.#publisher = new Publisher(context, lateCommitMs, this.#closing.signal);
    this.#doubts = new Doubts(context, lateCommitMs, this.#closing.signal);
    this.#fallback = new FallbackFilter(context, maxCopyBytes);
  }

  get generation(): string | undefined {
    return this.#context.pointer.lastCurrent?.id;
  }

  has(key: Key, alias?: Key): Promise<boolean | "alias"> {
    return alias === undefined ? this.#lookups.one(key) : this.#lookups.either(key, alias, "alias");
  }

  async hasBatch(keys: readonly Key[]): Promise<Uint8Array> {
    const { answers, error } = await this.#lookUp(keys);
    if (error) throw error;
    return answers;
  }

  seemsAbsent(key: Key): boolean {
    return this.#fallback.lacks(key);
  }

  refreshCopy(health: FilterHealth): Promise<void> {
    return this.#fallback.refresh(health);
  }

  async beginWrite(keys: readonly Key[]): Promise<(finished: boolean) => Promise<void>> {
    const { recorded, end } = this.#intents.join();
    try {
      const [{ generations }] = await Promise.all([recorded, this.#publisher.cover(keys)]);
      // An insert has no keys yet, and must not commit if it will be unable to add them.
      for (const generation of generations) this.#context.hashers.of(generation);
    } catch (error) {
      end(true);
      throw error;
    }
    return end;
  }

  publish(keys: readonly Key[], names: readonly string[]): Promise<void> {
    this.#fallback.add(keys);
    return this.#publisher.publish(keys, names);
  }

  recentKeys(): AsyncIterable<readonly Key[]> {
    return readJournal(this.#context);
  }

  async writesUnderWay(): Promise<readonly string[]> {
    return (await this.#context.pointer.read()).intents;
  }

  doubt(token: string, doubt: Doubt): Promise<void> {
    return this.#doubts.set(token, doubt);
  }

  recall(name: string, within?: Note): Promise<Note> {
    return this.#hurry(recall(this.#context, name, within));
  }

  settle(name: string, note: Note, missingMs: number): Promise<boolean> {
    return this.#hurry(settle(this.#context, name, note, missingMs));
  }

  async check(): Promise<FilterHealth> {
    const { pointer, settings, connection, hashers } = this.#context;
    const view = await pointer.read();
    const { current } = view;
    if (current) hashers.of(current);
    let fault = faultOf(view);
    let figures: FilterFigures | undefined;
    if (current && !fault) {
      const found = await inspectRegions(this.#context, current, this.#sample(current));
      this.#suspicious = found.lostState !== undefined;
      if (found.lostState === undefined) figures = figuresOf(current, found, view.now);
      else fault = regionError(connection, found.lostState).reason;
    }
    const outgrown = figures !== undefined && figures.fill > OUTGROWN;
    return {
      fault,
      inDoubt: [...view.doubts.values()].some((end) => end > view.now),
      needsRebuild: fault !== undefined || outgrown || view.generations.length > 1,
      outgrown,
      rebuilding: view.leased,
      generation: current?.id,
      capacity: Math.max(settings.capacity, pointer.lastCurrent?.capacity ?? 0),
      figures,
    };
  }

  async refill(refill: Refill): Promise<string | undefined> {
    const context = this.#context;
    const { capacity, pages, signal } = refill;
    const { errorRate } = context.settings;
    const planned = {
      capacity: capacityForLookups(capacity, errorRate, refill.keysPerLookup),
      errorRate,
    };
    const hasher = context.hashers.forBuild(context.pointer.lastCurrent);
    const shape = planShape(planned, { ...hasher, seed: randomInt(2 ** 32) });
    const lock = await RebuildLock.tryToTake(context);
    if (!lock || lock.view.current?.id !== refill.generation) {
      await lock?.release();
      return undefined;
    }
    return replace(context, lock, {
      shape: { ...shape, capacity, guardedAt: lock.view.now },
      fill: (next, stop) => fillFrom(context, next, pages(stop)),
      signal,
    });
  }

  close(): void {
    this.#closing.abort();
  }

  async #lookUp(keys: readonly Key[]): Promise<Outcome> {
    const outcome = await lookUp(this.#context, keys, faultOf);
    if (outcome.error) this.#suspicious = true;
    return outcome;
  }

  #hurry<Result>(work: Promise<Result>): Promise<Result> {
    return hurry(this.#context.connection, work, this.#waitMs);
  }

  #sample(generation: Generation): number[] {
    if (this.#suspicious || generation.regions <= REGIONS_PER_CHECK) return allRegions(generation);
    return Array.from({ length: REGIONS_PER_CHECK }, () => this.#nextRegion++ % generation.regions);
  }
}

function figuresOf(
  generation: Generation,
  { estimatedKeyCount }: RegionSummary,
  now: number,
): FilterFigures {
  return {
    fill: estimatedKeyCount / (generation.capacity as number),
    errorRate: predictErrorRate(generation, estimatedKeyCount),
    ageMs: now - (generation.guardedAt as number),
  };
}
