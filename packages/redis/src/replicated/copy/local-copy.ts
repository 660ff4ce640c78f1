import type { Chunks } from "@maybeset/core";
import { type Hasher, hasherOf, type Kind } from "@maybeset/core/internal";
import { Claims, type SavedClaims } from "./claims.js";
import {
  ADD,
  ADD_IF_ABSENT,
  CLAIM,
  CLEAR,
  DELETE,
  type Entry,
  FINISH,
  LOOKUP,
  type Outcome,
  processOf,
  RELEASE,
  RENEW,
  type Step,
  stepsOf,
} from "./entry.js";
import { addKeys, type LocalFilter, loadFilter, type Secret } from "./local-filter.js";
import { RecentEntries } from "./recent-entries.js";
import { type SavedVersion, VersionVector } from "./version-vector.js";

const DONE: Outcome = { answers: new Uint8Array(0) };

/** What a snapshot holds besides the filter. */
export interface State extends SavedVersion {
  readonly time: number;
  readonly claims: SavedClaims;
  readonly created?: number;
  /** The latest time of any entry, if Redis's clock has gone back since. */
  readonly latest?: number;
}

/** A snapshot need not say when its filter was created. Its oldest entry is the nearest to that. */
const createdAtOf = ({ created, time, horizon, writers }: State): number =>
  created ?? Math.min(horizon || time, ...writers.map(([, , writtenAt]) => writtenAt));

/** One process's copy. Copies that apply the same entries are equal, and give the same answers. */
export class LocalCopy {
  readonly kind: Kind;
  readonly hasher: Hasher;
  filter: LocalFilter;
  /** The id of the last entry that it has read from the log. */
  position = "";
  /** When the filter was created, by Redis's clock. A drop at or after that time was a drop of it. */
  createdAt: number;
  version: VersionVector;
  claims: Claims;
  recent: RecentEntries;
  /**
   * The filter reads its time from here. The format says that it never goes back, although a merge
   * applies old entries. A windowed filter would take that for a wrong clock, and renew every key.
   */
  readonly #clock: { now: number };
  /** Claims age by the time from one entry to the next. */
  #lastEntryTime: number;

  private constructor(kind: Kind, filter: LocalFilter, state: State, clock: { now: number }) {
    this.kind = kind;
    this.hasher = hasherOf(filter);
    this.filter = filter;
    this.createdAt = createdAtOf(state);
    this.version = new VersionVector(state);
    this.claims = new Claims(state.claims);
    this.recent = new RecentEntries(this.version);
    this.#clock = clock;
    this.#lastEntryTime = state.time;
  }

  static async load(kind: Kind, chunks: Chunks, state: State, secret: Secret): Promise<LocalCopy> {
    const clock = { now: state.latest ?? state.time };
    const filter = await loadFilter(kind, chunks, secret, () => clock.now);
    return new LocalCopy(kind, filter, state, clock);
  }

  /** The latest time of any entry, by Redis's clock. */
  get time(): number {
    return this.#clock.now;
  }

  /** The filter's bytes and the rest, as they are at this moment. */
  save(): { chunks: Uint8Array[]; state: State } {
    return { chunks: [...this.filter.toChunks()], state: this.#state() };
  }

  /** No entry may be applied to this copy until that resolves. */
  async clone(): Promise<LocalCopy> {
    const clone = await LocalCopy.load(
      this.kind,
      this.filter.toChunks(),
      this.#state(),
      this.hasher,
    );
    clone.recent.copyFrom(this.recent);
    return clone;
  }

  /** Applies the log's next entry, unless it was sent twice. Its own writer passes the steps. */
  apply(entry: Entry, time: number, steps: Step[] = stepsOf(entry)): void {
    if (entry.serial <= this.version.serialOf(entry.writer)) return;
    this.claims.advance(time - this.#lastEntryTime);
    this.advanceTo(time);
    for (const step of steps) {
      const outcome = this.run(step, entry);
      step.settle?.(outcome);
    }
    this.version.record(entry.writer, entry.serial, time);
    this.recent.push(entry, time);
    if (!this.recent.isSegmentFull) return;
    this.recent.startSegment(this.version);
    this.claims.sweep();
  }

  /** Notes the time of an entry that is about to be carried out. */
  advanceTo(time: number): void {
    this.#lastEntryTime = time;
    this.#clock.now = Math.max(time, this.#clock.now);
    // Any call has the filter read its clock, so every copy must read it at every entry.
    if (this.kind.can.expire) this.filter.estimatedKeyCount();
  }

  /** Answers 1 for each key that is present at that time. It changes nothing. */
  has(words: Int32Array, time: number): Uint8Array {
    const keys = { words, hasher: this.hasher };
    // Only entries may move the filter's clock, or the copies would come to differ.
    return this.kind.can.expire ? this.filter.peekBatch(keys, time) : this.filter.hasBatch(keys);
  }

  /** Carries out one step of an entry. */
  run(step: Step, entry: Entry): Outcome {
    const { filter } = this;
    const { words } = step;
    const keys = { words, hasher: this.hasher };
    switch (step.operation) {
      case LOOKUP:
        return { answers: this.has(words, this.#clock.now) };
      case ADD:
        return addKeys(filter, "addBatch", keys);
      case ADD_IF_ABSENT:
        return addKeys(filter, "addIfAbsentBatch", keys);
      case DELETE:
        return { answers: filter.deleteBatch(keys) };
      case CLEAR:
        filter.clear();
        return DONE;
      case CLAIM: {
        const present = filter.hasBatch(keys);
        return {
          answers: this.claims.claim(words, present, processOf(entry.writer), entry.leaseMs),
        };
      }
      case RENEW:
        this.claims.renew(words, processOf(entry.writer), entry.leaseMs);
        return DONE;
      case FINISH:
        this.claims.release(words, processOf(entry.writer));
        return addKeys(filter, "addBatch", keys);
      case RELEASE:
        this.claims.release(words, processOf(entry.writer));
        return DONE;
      default:
        throw new Error(`the log holds an unknown operation, ${step.operation}`);
    }
  }

  #state(): State {
    const time = this.#lastEntryTime;
    const claims = this.claims.save();
    const state = { time, ...this.version.save(), claims, created: this.createdAt };
    return this.time > time ? { ...state, latest: this.time } : state;
  }
}
