// A filter that expires, beside a model that knows the exact time of every add.

import assert from "node:assert/strict";
import type { LoadOptions } from "@maybeset/core";
import fc from "fast-check";
import { ids, RUNS } from "../arbitraries.js";
import { EXACT, type Law, type Subject, type Tested } from "../subject.js";
import { shareOfFalsePositives } from "./accuracy.js";

/** By this many windows after its last add, a key is gone. */
const GONE_BY = 1.125;

/** A filter on a clock of its own, with the model. */
class Timed {
  filter: Tested;
  time: number;
  /** The latest time at which the filter was called. Ages go by it, whatever the clock does. */
  #latest: number;
  readonly #addedAt = new Map<number, number>();
  readonly #subject: Subject;
  readonly #now = (): number => this.time;
  readonly windowMs: number;

  constructor(subject: Subject, [windowMs, start]: [number, number], options: object = {}) {
    this.#subject = subject;
    this.windowMs = windowMs;
    this.time = this.#latest = start;
    this.filter = subject.create({ ...EXACT, windowMs, now: this.#now, ...options });
  }

  pass(windows: number): void {
    this.time += Math.round(windows * this.windowMs);
  }

  /** Lets time pass or go back, but never to more than a window before the latest. */
  drift(windows: number): void {
    this.pass(windows);
    this.time = Math.max(this.time, this.#latest - this.windowMs);
  }

  /** Sets the clock far back. The keys that are present then count as just added. */
  setBack(windows: number): void {
    this.time = this.#latest;
    const present = [...this.#addedAt.keys()].filter((key) => this.filter.has(key));
    this.#latest = this.time -= Math.ceil(windows * this.windowMs);
    for (const key of this.#addedAt.keys()) {
      this.#addedAt.set(key, present.includes(key) ? this.time : Number.NEGATIVE_INFINITY);
    }
  }

  /** Merges in another filter, which is given these keys now and is then left for some windows. */
  unite(keys: number[], windows: number): void {
    const other = this.#subject.create({ ...EXACT, windowMs: this.windowMs, now: this.#now });
    other.addAll(keys);
    for (const key of keys) this.#note(key);
    this.pass(windows);
    const [first, second] = keys.length % 2 ? [this.filter, other] : [other, this.filter];
    this.filter = first.union?.(second as never) as Tested;
  }

  #note(key: number): void {
    this.#latest = Math.max(this.#latest, this.time);
    this.#addedAt.set(key, this.#latest);
  }

  add(keys: number[]): void {
    const [first, ...others] = keys;
    this.filter.add(first);
    this.filter.addBatch(others);
    for (const key of keys) this.#note(key);
  }

  addIfAbsent(keys: number[]): void {
    const [first, ...others] = keys;
    const answers = [this.filter.addIfAbsent(first), ...this.filter.addIfAbsentBatch(others)];
    for (const [i, key] of keys.entries()) if (answers[i]) this.#note(key);
  }

  /** Saves the filter, and loads it some windows later. */
  reload(windows: number): void {
    const bytes = this.filter.toBytes();
    this.pass(windows);
    this.filter = this.#subject.loader.fromBytes(bytes, { now: this.#now } as LoadOptions);
  }

  check(): void {
    this.#latest = Math.max(this.#latest, this.time);
    const answers = this.filter.hasBatch([...this.#addedAt.keys()]);
    for (const [i, [key, addedAt]] of [...this.#addedAt].entries()) {
      const isPresent = answers[i] === 1;
      const state = `key ${key}, added at ${addedAt} and asked for at ${this.time},`;
      assert.equal(this.filter.has(key), isPresent, `${state} differs in a batch`);
      if (this.#latest - addedAt <= this.windowMs) assert.ok(isPresent, `${state} left early`);
      if (this.#latest - addedAt >= GONE_BY * this.windowMs)
        assert.ok(!isPresent, `${state} stays`);
    }
  }

  /** Adds a key now and then until all earlier ones must have left, and checks all the way. */
  runOut(): void {
    for (let i = 0; i < 24; i++) {
      this.check();
      this.add([1000 + i]);
      this.pass(0.1);
    }
  }
}

const anyClock = fc.tuple(
  fc.oneof(fc.constantFrom(1, 7, 8, 1000, 86_400_000), fc.integer({ min: 1, max: 1e10 })),
  fc.oneof(fc.integer({ min: -1000, max: 1000 }), fc.integer({ min: 1.7e12, max: 1.9e12 })),
);
const STEADY: [number, number] = [80_000, 1.8e12];

const anyIds = fc.array(fc.nat(40), { minLength: 1, maxLength: 8 });
const anyWindows = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min: 1000 * min, max: 1000 * max }).map((thousandths) => thousandths / 1000);

/** A law that takes steps of this sort, each with some keys and some windows, and checks after each. */
const stepping =
  (anyPause: fc.Arbitrary<number>, step: (t: Timed, keys: number[], pause: number) => void): Law =>
  (subject) => {
    const anySteps = fc.array(fc.tuple(anyIds, anyPause), { maxLength: 30, size: "max" });
    const property = fc.property(anyClock, anySteps, (clock, steps) => {
      const timed = new Timed(subject, clock);
      for (const [keys, pause] of steps) {
        step(timed, keys, pause);
        timed.check();
      }
      timed.runOut();
    });
    fc.assert(property, { ...RUNS, numRuns: 60 });
  };

/** Adds a key at each of a run of moments that cross several slices, and checks it this much later. */
const atEveryMoment =
  (windows: number): Law =>
  (subject) => {
    const property = fc.property(anyClock, ([windowMs, start]) => {
      const eighth = windowMs / 8;
      const edge = Math.ceil(start / eighth) * eighth;
      for (const moment of [start, ...[-1, 0, 1, eighth / 2].map((ms) => Math.round(edge + ms))]) {
        const timed = new Timed(subject, [windowMs, moment]);
        timed.add([0, 1]);
        timed.time += Math.ceil(windows * windowMs);
        timed.check();
      }
    });
    fc.assert(property, RUNS);
  };

export const timeLaws: Record<string, Law> = {
  "a key is present for the whole window, also if added just before a slice ends": atEveryMoment(1),

  "a key is gone by 1.125 windows": atEveryMoment(GONE_BY),

  "add renews a key": stepping(anyWindows(0, 0.5), (timed, keys, pause) => {
    timed.add(keys);
    timed.pass(pause);
  }),

  "addIfAbsent does not renew a key": stepping(anyWindows(0, 0.5), (timed, keys, pause) => {
    timed.addIfAbsent(keys);
    timed.pass(pause);
  }),

  "when the clock steps back by up to a window, no key leaves early and none comes back": stepping(
    anyWindows(-1.5, 1.5),
    (timed, keys, pause) => {
      timed.add(keys);
      timed.drift(pause);
    },
  ),

  "when the clock is set far back, its keys stay for one more window and no longer": stepping(
    anyWindows(0, 0.7),
    (timed, keys, pause) => {
      timed.add(keys);
      if (keys.length > 6) timed.setBack(GONE_BY + keys[0] ** 2);
      timed.check();
      timed.reload(pause);
    },
  ),

  "in a union, each key leaves a window after its last add to either filter": stepping(
    anyWindows(0, 1.2),
    (timed, keys, pause) => timed.unite(keys, pause),
  ),

  "after standing idle for up to 1,000 windows, no old key comes back": stepping(
    fc.oneof(fc.nat(1000), anyWindows(0, 5)),
    (timed, keys, pause) => {
      timed.add(keys);
      timed.pass(pause);
    },
  ),

  "a saved filter keeps its times, and ages until it is loaded": stepping(
    anyWindows(0, 0.7),
    (timed, keys, pause) => {
      timed.add(keys);
      timed.reload(pause);
    },
  ),

  "the rate holds when each window's keys come in one millisecond"(subject) {
    const timed = new Timed(subject, STEADY, { errorRate: 0.01, capacity: 20_000 });
    for (let burst = 0; burst < 4; burst++, timed.time += timed.windowMs + 1) {
      timed.filter.addAll(ids(20_000, 20_000 * burst));
      // Of some 1,000 false positives, 10% is three standard deviations.
      const measured = shareOfFalsePositives(timed.filter, 100_000);
      assert.ok(measured <= 0.011, `burst ${burst} measured ${measured}`);
    }
  },

  "repeats take no memory, however long they go on"(subject) {
    const timed = new Timed(subject, STEADY);
    timed.filter.addAll(ids(5000));
    const { byteLength } = timed.filter;
    for (let i = 0; i < 50; i++) {
      timed.pass(0.1);
      timed.filter.addAll(ids(5000));
      assert.equal(timed.filter.byteLength, byteLength);
    }
  },

  "memory comes back after a burst, while other keys go on coming"(subject) {
    const [calm, burst] = [0, 300_000].map((keys) => {
      const timed = new Timed(subject, STEADY);
      timed.filter.addAll(ids(keys, 1e6));
      for (let i = 0; i < 30; i++, timed.pass(0.1)) timed.filter.addAll(ids(1000, 1000 * i));
      return timed.filter.byteLength;
    });
    assert.ok(burst <= 2 * calm, `${burst} bytes after a burst, and ${calm} with none`);
  },

  "its clock may call a filter"(subject) {
    const other = subject.create(EXACT);
    const now = (): number => STEADY[1] + other.addBatch(ids(300, 1e6)).length;
    const { filter } = new Timed(subject, STEADY, { now });
    filter.add(0);
    filter.addIfAbsent(1);
    filter.addBatch(ids(600, 2));
    assert.ok(filter.has(0) && !filter.has(-1));
    assert.ok(!filter.hasBatch(ids(602)).includes(0));
  },
};
