// One contender at one size: filling its filter, and timing each step.

import type { Contender, Subject } from "./contenders.js";
import type { BenchKey, KeyMaker } from "./keys.js";

export const OPERATIONS = ["add", "hit", "miss"] as const;
export type Operation = (typeof OPERATIONS)[number];

export interface Step {
  readonly kind: string;
  readonly operation: Operation;
  readonly round: number;
}

export interface Timing {
  readonly nanoseconds: number;
  readonly keys: number;
  /** How many lookups said yes. */
  readonly present: number;
  readonly bytes: number;
}

/** Up to this size, a filter is made anew and filled by the timed adds themselves. */
const WHOLE_FILL = 1e6;
/** Keeps the integers that fill a filter apart from those that are timed. */
const FILL_START = 1e9;

function memoryInUse(): number {
  // Twice, since the memory of array buffers is given back after the collection that frees them.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export class Trial {
  readonly #contender: Contender;
  readonly #capacity: number;
  readonly #kinds: Record<string, KeyMaker>;
  readonly #prefilled: boolean;
  readonly #sample: number;
  readonly #texts = new Map<string, string>();
  readonly #filters = new Map<string, { subject: Subject; bytes: number }>();

  static async start(
    contender: Contender,
    capacity: number,
    kinds: Record<string, KeyMaker>,
    rounds: number,
  ): Promise<Trial> {
    const steps = rounds * Object.keys(kinds).length;
    const trial = new Trial(contender, capacity, kinds, steps);
    if (trial.#prefilled) await trial.#prefill(capacity - steps * trial.#sample);
    return trial;
  }

  private constructor(
    contender: Contender,
    capacity: number,
    kinds: Record<string, KeyMaker>,
    steps: number,
  ) {
    this.#contender = contender;
    this.#capacity = capacity;
    this.#kinds = kinds;
    this.#prefilled = contender.slow === true || capacity > WHOLE_FILL;
    this.#sample = this.#prefilled
      ? Math.ceil(Math.min(contender.slow ? 2000 : 200_000, capacity / 20 / steps))
      : capacity;
  }

  /** One filter serves all kinds, with just enough room left for the timed adds of all rounds. */
  async #prefill(total: number): Promise<void> {
    const before = memoryInUse();
    const subject = await this.#contender.create(this.#capacity);
    for (let done = 0; done < total; done += 10_000) {
      const length = Math.min(10_000, total - done);
      subject.add(Array.from({ length }, (_, i) => FILL_START + done + i));
    }
    const filled = { subject, bytes: memoryInUse() - before };
    for (const kind in this.#kinds) this.#filters.set(kind, filled);
  }

  async run(step: Step): Promise<Timing> {
    const keys = this.#keys(step);
    const fresh = step.operation === "add" && !this.#prefilled;
    if (fresh) this.#filters.delete(step.kind);
    const before = memoryInUse();
    const filter = this.#filters.get(step.kind) ?? {
      subject: await this.#contender.create(this.#capacity),
      bytes: 0,
    };
    this.#filters.set(step.kind, filter);

    let answers: number | Uint8Array = 0;
    const start = performance.now();
    if (step.operation === "add") filter.subject.add(keys);
    else answers = filter.subject.has(keys);
    const elapsed = performance.now() - start;

    if (fresh) filter.bytes = memoryInUse() - before;
    return {
      nanoseconds: (elapsed * 1e6) / keys.length,
      keys: keys.length,
      present: typeof answers === "number" ? answers : answers.reduce((sum, one) => sum + one, 0),
      bytes: filter.bytes,
    };
  }

  /** Parsed anew for each step, as keys from outside are: flat, and with no hash cached in them. */
  #keys({ kind, operation, round }: Step): BenchKey[] {
    const part = operation === "miss" ? 0 : 1 + (this.#prefilled ? round : 0);
    const name = `${kind} ${part}`;
    if (!this.#texts.has(name)) {
      const keys = this.#kinds[kind](part * this.#sample, this.#sample);
      // Bytes have no hash to cache, and no form in JSON.
      if (typeof keys[0] === "object") return keys;
      this.#texts.set(name, JSON.stringify(keys));
    }
    return JSON.parse(this.#texts.get(name) as string);
  }
}
