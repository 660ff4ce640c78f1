import { processOf } from "./entry.js";

/** Past this many, the writer that has been silent for longest is forgotten. */
const MAX_WRITERS = 4096;

interface LastEntry {
  readonly serial: number;
  readonly time: number;
}

export type EntryId = [writer: string, serial: number, time: number];

export interface SavedVersion {
  /** Each writer's last entry, oldest first. */
  readonly writers: EntryId[];
  /** The time of the latest entry of any forgotten writer, or 0. */
  readonly horizon: number;
}

/** Whether a copy has applied an entry. That is unknown if it may have forgotten the writer. */
export type EntryStatus = "applied" | "missing" | "unknown";

/**
 * Which entries a copy has applied. A writer sends an entry only once it has applied its previous
 * one, so the last serial number of each writer stands for all its entries.
 */
export class VersionVector {
  readonly #writers: Map<string, LastEntry>;
  #horizon: number;

  constructor({ writers, horizon }: SavedVersion = { writers: [], horizon: 0 }) {
    this.#writers = new Map(writers.map(([writer, serial, time]) => [writer, { serial, time }]));
    this.#horizon = horizon;
  }

  /** 0 for a writer that is new, or forgotten. */
  serialOf(writer: string): number {
    return this.#writers.get(writer)?.serial ?? 0;
  }

  /** `sharedUntil` is a time up to which the entry's log and this copy's are known to be the same. */
  statusOf([writer, serial, time]: EntryId, sharedUntil = 0): EntryStatus {
    const last = this.serialOf(writer);
    if (last >= serial) return "applied";
    if (last > 0 || time > this.#horizon) return "missing";
    return time < sharedUntil ? "applied" : "unknown";
  }

  /** The time of the latest entry that both list. Both have applied everything before it. */
  sharedUntil(other: VersionVector): number {
    let latest = 0;
    for (const [writer, { serial, time }] of this.#writers) {
      const theirs = other.#writers.get(writer);
      if (theirs?.serial === serial && theirs.time === time) latest = Math.max(latest, time);
    }
    return latest;
  }

  /** The processes of which this lists an entry that `other` does not. */
  processesAhead(other: VersionVector): Set<string> {
    const ahead = this.save().writers.filter(([writer, serial]) => serial > other.serialOf(writer));
    return new Set(ahead.map(([writer]) => processOf(writer)));
  }

  record(writer: string, serial: number, time: number): void {
    // A map keeps the order of insertion, so the first is the longest silent.
    this.#writers.delete(writer);
    this.#writers.set(writer, { serial, time });
    if (this.#writers.size <= MAX_WRITERS) return;
    const [[oldest, last]] = this.#writers;
    this.#writers.delete(oldest);
    this.#horizon = Math.max(this.#horizon, last.time);
  }

  /** A new vector with the entries of both. */
  union(other: VersionVector): VersionVector {
    const both = new VersionVector();
    both.#horizon = Math.max(this.#horizon, other.#horizon);
    const writers = [...this.save().writers, ...other.save().writers];
    for (const [writer, serial, time] of writers.sort((a, b) => a[2] - b[2])) {
      both.record(writer, Math.max(serial, this.serialOf(writer), other.serialOf(writer)), time);
    }
    return both;
  }

  save(): SavedVersion {
    return {
      writers: Array.from(this.#writers, ([writer, { serial, time }]) => [writer, serial, time]),
      horizon: this.#horizon,
    };
  }
}
