/** Past this many, the writer that has been silent for longest is forgotten. */
const MAX_WRITERS = 4096;

interface LastEntry {
  readonly serial: number;
  readonly time: number;
}

export interface SavedVersion {
  readonly writers: [writer: string, serial: number, time: number][];
  readonly horizon: number;
}

/**
 * Which entries a copy has applied. A writer sends an entry only once it has applied its previous
 * one, so the last serial number of each says it all.
 */
export class VersionVector {
  readonly #writers: Map<string, LastEntry>;
  /** The time of the latest entry of any forgotten writer. */
  #horizon: number;

  constructor({ writers, horizon }: SavedVersion = { writers: [], horizon: 0 }) {
    this.#writers = new Map(writers.map(([writer, serial, time]) => [writer, { serial, time }]));
    this.#horizon = horizon;
  }

  /** 0 for a writer that is new, or forgotten. */
  serialOf(writer: string): number {
    return this.#writers.get(writer)?.serial ?? 0;
  }

  /** Entries from before the horizon are taken to be in. */
  includes(writer: string, serial: number, time: number): boolean {
    const known = this.serialOf(writer);
    return known > 0 ? known >= serial : time <= this.#horizon;
  }

  covers(other: VersionVector): boolean {
    for (const [writer, { serial, time }] of other.#writers) {
      if (!this.includes(writer, serial, time)) return false;
    }
    return true;
  }

  record(writer: string, serial: number, time: number): void {
    // A map keeps the order of insertion, so the first is the longest silent.
    this.#writers.delete(writer);
    this.#writers.set(writer, { serial, time });
    if (this.#writers.size <= MAX_WRITERS) return;
    const [[oldest, mark]] = this.#writers;
    this.#writers.delete(oldest);
    this.#horizon = Math.max(this.#horizon, mark.time);
  }

  recordAll(other: VersionVector): void {
    for (const [writer, { serial, time }] of other.#writers) {
      if (!this.includes(writer, serial, time)) this.record(writer, serial, time);
    }
    this.#horizon = Math.max(this.#horizon, other.#horizon);
  }

  clone(): VersionVector {
    return new VersionVector(this.save());
  }

  save(): SavedVersion {
    return {
      writers: Array.from(this.#writers, ([writer, { serial, time }]) => [writer, serial, time]),
      horizon: this.#horizon,
    };
  }
}
