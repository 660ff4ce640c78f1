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
  LOOK,
  NO_ROOM,
  type Outcome,
  processOf,
  RELEASE,
  RENEW,
  type Step,
  stepsOf,
} from "./entry.js";
import { pickHashes } from "./hashes.js";
import { History, type SavedHistory } from "./history.js";
import { addKeys, type Local, loadLocal, type Secret } from "./local.js";

/** A copy keeps between one and two such spans of its latest entries, to put them back if need be. */
const SPAN_BYTES = 4 * 2 ** 20;
/** About what an entry takes in memory besides its bytes. */
const ENTRY_OVERHEAD = 256;

const DONE: Outcome = { answers: new Uint8Array(0) };

/** What a snapshot holds besides the filter. */
export interface State extends SavedHistory {
  readonly time: number;
  readonly claims: SavedClaims;
}

interface Span {
  readonly before: History;
  readonly entries: { readonly entry: Entry; readonly time: number }[];
  bytes: number;
}

/** One process's copy. Copies that apply the same entries are equal, and give the same answers. */
export class Copy {
  readonly kind: Kind;
  readonly hasher: Hasher;
  filter: Local;
  /** The id of the last entry that it has read from the log. */
  position = "";
  readonly history: History;
  readonly #claims: Claims;
  /** What the filter reads as the time: that of the last entry, by Redis's clock. */
  readonly #clock: { now: number };
  #spans: Span[] = [];

  private constructor(kind: Kind, filter: Local, state: State, clock: { now: number }) {
    this.kind = kind;
    this.hasher = hasherOf(filter);
    this.filter = filter;
    this.history = new History(state);
    this.#claims = new Claims(state.claims);
    this.#clock = clock;
    this.#startSpan();
  }

  static async load(kind: Kind, chunks: Chunks, state: State, secret: Secret): Promise<Copy> {
    const clock = { now: state.time };
    return new Copy(kind, await loadLocal(kind, chunks, secret, () => clock.now), state, clock);
  }

  /** The filter's bytes and the rest, as they are at this moment. */
  save(): { chunks: Uint8Array[]; state: State } {
    const state = { time: this.#clock.now, ...this.history.save(), claims: this.#claims.save() };
    return { chunks: [...this.filter.toChunks()], state };
  }

  /** Applies an entry, unless it has been applied before. Its own writer passes the steps. */
  apply(entry: Entry, time: number, steps: Step[] = stepsOf(entry)): void {
    if (entry.serial <= this.history.serialOf(entry.writer)) return;
    this.#claims.advance(time - this.#clock.now);
    this.#clock.now = time;
    // Any call has the filter read its clock, so every copy must read it at every entry.
    if (this.kind.can.expire) this.filter.estimatedKeyCount();
    for (const step of steps) {
      const outcome = this.#run(step, entry);
      step.settle?.(outcome);
    }
    this.history.record(entry.writer, entry.serial, time);
    const span = this.#spans[this.#spans.length - 1];
    span.entries.push({ entry, time });
    span.bytes += entry.bytes.length + ENTRY_OVERHEAD;
    if (span.bytes > SPAN_BYTES) this.#startSpan();
  }

  /** Answers lookups, which change nothing. */
  look(steps: Step[], time: number): void {
    for (const step of steps) step.settle?.(this.#lookUp(step, time));
  }

  /**
   * Takes in what `other` has applied. False, with nothing done, if it no longer has the entries.
   * Throws if there is no room for a key that `other` has.
   */
  absorb(other: Copy): boolean {
    if (!this.history.covers(other.#spans[0].before)) return false;
    const latest = this.#clock.now;
    const refused: { words: Int32Array; refusal: Error }[] = [];
    for (const { entry, time } of other.#spans.flatMap(({ entries }) => entries)) {
      if (this.history.includes(entry.writer, entry.serial, time)) continue;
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
      const step = { operation: LOOK, words };
      const [here, there] = [this, other].map((copy) => copy.#lookUp(step, time).answers);
      if (there.some((answer, i) => answer > here[i])) throw refusal;
    }
    return true;
  }

  /** Takes in the keys of `other`, at the price of counting twice those that both have. */
  unite(other: Copy): void {
    this.filter = this.filter.union(other.filter);
    this.history.recordAll(other.history);
    this.#spans = [];
    this.#startSpan();
  }

  #startSpan(): void {
    this.#spans = [
      ...this.#spans.slice(-1),
      { before: this.history.clone(), entries: [], bytes: 0 },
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
      case LOOK:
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
