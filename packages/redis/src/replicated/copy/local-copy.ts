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
  NO_ROOM,
  type Outcome,
  processOf,
  RELEASE,
  RENEW,
  type Step,
  stepsOf,
} from "./entry.js";
import { pickHashes } from "./hashes.js";
import { addKeys, type LocalFilter, loadFilter, type Secret } from "./local-filter.js";
import { type SavedVersion, VersionVector } from "./version-vector.js";

/** A copy keeps between one and two such segments of its latest entries, to put them back if need be. */
const SEGMENT_BYTES = 4 * 2 ** 20;
/** About what an entry takes in memory besides its bytes. */
const ENTRY_OVERHEAD = 256;

const DONE: Outcome = { answers: new Uint8Array(0) };

/** What a snapshot holds besides the filter. */
export interface State extends SavedVersion {
  readonly time: number;
  readonly claims: SavedClaims;
}

interface Segment {
  readonly before: VersionVector;
  readonly entries: { readonly entry: Entry; readonly time: number }[];
  bytes: number;
}

/** One process's copy. Copies that apply the same entries are equal, and give the same answers. */
export class LocalCopy {
  readonly kind: Kind;
  readonly hasher: Hasher;
  filter: LocalFilter;
  /** The id of the last entry that it has read from the log. */
  position = "";
  readonly version: VersionVector;
  readonly #claims: Claims;
  /** What the filter reads as the time: that of the last entry, by Redis's clock. */
  readonly #clock: { now: number };
  #segments: Segment[] = [];

  private constructor(kind: Kind, filter: LocalFilter, state: State, clock: { now: number }) {
    this.kind = kind;
    this.hasher = hasherOf(filter);
    this.filter = filter;
    this.version = new VersionVector(state);
    this.#claims = new Claims(state.claims);
    this.#clock = clock;
    this.#startSegment();
  }

  static async load(kind: Kind, chunks: Chunks, state: State, secret: Secret): Promise<LocalCopy> {
    const clock = { now: state.time };
    return new LocalCopy(
      kind,
      await loadFilter(kind, chunks, secret, () => clock.now),
      state,
      clock,
    );
  }

  /** The filter's bytes and the rest, as they are at this moment. */
  save(): { chunks: Uint8Array[]; state: State } {
    const state = { time: this.#clock.now, ...this.version.save(), claims: this.#claims.save() };
    return { chunks: [...this.filter.toChunks()], state };
  }

  /** Applies an entry, unless it has been applied before. Its own writer passes the steps. */
  apply(entry: Entry, time: number, steps: Step[] = stepsOf(entry)): void {
    if (entry.serial <= this.version.serialOf(entry.writer)) return;
    this.#claims.advance(time - this.#clock.now);
    this.#clock.now = time;
    // Any call has the filter read its clock, so every copy must read it at every entry.
    if (this.kind.can.expire) this.filter.estimatedKeyCount();
    for (const step of steps) {
      const outcome = this.#run(step, entry);
      step.settle?.(outcome);
    }
    this.version.record(entry.writer, entry.serial, time);
    const segment = this.#segments[this.#segments.length - 1];
    segment.entries.push({ entry, time });
    segment.bytes += entry.bytes.length + ENTRY_OVERHEAD;
    if (segment.bytes > SEGMENT_BYTES) this.#startSegment();
  }

  /** Answers lookups, which change nothing. */
  lookUp(steps: Step[], time: number): void {
    for (const step of steps) step.settle?.(this.#lookUp(step, time));
  }

  /**
   * Takes in what `other` has applied. False, with nothing done, if it no longer has the entries.
   * Throws if there is no room for a key that `other` has.
   */
  absorb(other: LocalCopy): boolean {
    if (!this.version.covers(other.#segments[0].before)) return false;
    const latest = this.#clock.now;
    const refused: { words: Int32Array; refusal: Error }[] = [];
    for (const { entry, time } of other.#segments.flatMap(({ entries }) => entries)) {
      if (this.version.includes(entry.writer, entry.serial, time)) continue;
      // Out of its turn, a clear would take keys that were added after it.
      const steps = stepsOf(entry).filter(({ operation }) => operation !== CLEAR || time >= latest);
      for (const step of steps) {
        step.settle = ({ answers, refusal }) => {
          if (refusal) refused.push({ words: pickHashes(step.words, answers, NO_ROOM), refusal });
        };
      }
      this.apply(entry, time, steps);
    }
    const time = Math.max(latest, other.#clock.now);
    for (const { words, refusal } of refused) {
      const step = { operation: LOOKUP, words };
      const [here, there] = [this, other].map((copy) => copy.#lookUp(step, time).answers);
      if (there.some((answer, i) => answer > here[i])) throw refusal;
    }
    return true;
  }

  /** Takes in the keys of `other`, at the price of counting twice those that both have. */
  unite(other: LocalCopy): void {
    this.filter = this.filter.union(other.filter);
    this.version.recordAll(other.version);
    this.#segments = [];
    this.#startSegment();
  }

  #startSegment(): void {
    this.#segments = [
      ...this.#segments.slice(-1),
      { before: this.version.clone(), entries: [], bytes: 0 },
    ];
    this.#claims.sweep();
  }

  #lookUp({ words }: Step, time: number): Outcome {
    const { filter } = this;
    const keys = { words, hasher: this.hasher };
    // Only entries may move the filter's clock, or the copies would come to differ.
    return { answers: this.kind.can.expire ? filter.peekBatch(keys, time) : filter.hasBatch(keys) };
  }

  #run(step: Step, entry: Entry): Outcome {
    const { filter } = this;
    const { words } = step;
    const keys = { words, hasher: this.hasher };
    switch (step.operation) {
      case LOOKUP:
        return this.#lookUp(step, this.#clock.now);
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
        return { answers: this.#claims.claim(words, present, processOf(entry), entry.leaseMs) };
      }
      case RENEW:
        this.#claims.renew(words, processOf(entry), entry.leaseMs);
        return DONE;
      case FINISH:
        this.#claims.release(words, processOf(entry));
        return addKeys(filter, "addBatch", keys);
      case RELEASE:
        this.#claims.release(words, processOf(entry));
        return DONE;
      default:
        throw new Error(`the log holds an unknown operation, ${step.operation}`);
    }
  }
}
