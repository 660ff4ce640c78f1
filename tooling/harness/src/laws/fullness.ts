// A filter of a fixed size, or with a ceiling, says when it is full. Any other never fills up.

import assert from "node:assert/strict";
import type { FilterFullError } from "@maybeset/core";
import fc from "fast-check";
import { anySettings, ids, RUNS } from "../arbitraries.js";
import { EXACT, type Fillable, type Law, type Tested } from "../subject.js";
import { assertWithin, shareOfFalsePositives } from "./accuracy.js";

const FULL = { name: "FilterFullError", code: "MAYBESET_FULL" };

/** Adds the ids from `from` on until one is refused, and returns that one. */
function fillUp(filter: Tested, from = 0): number {
  let id = from;
  assert.throws(() => {
    for (; id < 1_000_000; id++) filter.add(id);
  }, FULL);
  return id;
}

export const capacityLaws: Record<string, Law> = {
  "it is never full within its capacity, however often keys repeat"(subject) {
    const anyCapacity = fc.oneof(
      fc.integer({ min: 1, max: 60 }),
      fc.integer({ min: 1, max: 2000 }),
    );
    const property = fc.property(anySettings, anyCapacity, (settings, capacity) => {
      const filter = subject.create({ ...settings, capacity });
      for (let i = 0; i < 3; i++) filter.addAll(ids(capacity - 1));
      assert.ok(fillUp(filter, capacity - 1) >= capacity);
    });
    fc.assert(property, { ...RUNS, numRuns: 300 });
  },

  "isFull is false below its capacity, and true once it refuses a key"(subject) {
    const property = fc.property(
      anySettings,
      fc.integer({ min: 1, max: 2000 }),
      (settings, capacity) => {
        const filter = subject.create({ ...settings, capacity }) as Fillable;
        filter.addAll(ids(capacity - 1));
        assert.equal(filter.isFull(), false);
        fillUp(filter, capacity - 1);
        assert.equal(filter.isFull(), true);
        filter.clear();
        assert.equal(filter.isFull(), false);
      },
    );
    fc.assert(property, { ...RUNS, numRuns: 40 });
  },

  "a copy, a loaded filter and a union become full at the same key"(subject) {
    const property = fc.property(anySettings, fc.nat(500), (settings, split) => {
      const [whole, first, second] = [0, 1, 2].map(() =>
        subject.create({ ...settings, capacity: 500 }),
      );
      const refused = fillUp(whole);
      first.addAll(ids(split));
      second.addAll(ids(500 - split, split));
      const { loader } = subject;
      assert.equal(fillUp(first.clone(), split), refused);
      assert.equal(fillUp(loader.fromBytes(first.toBytes()), split), refused);
      assert.equal(fillUp(loader.fromBytes(whole.toBytes()), refused), refused);
      if (first.union) assert.equal(fillUp(first.union(second as never), 500), refused);
    });
    fc.assert(property, { ...RUNS, numRuns: 40 });
  },

  "a batch that fills it keeps the earlier keys, and the error carries their answers"(subject) {
    const options = { capacity: 1000, errorRate: 0.01 };
    const single = subject.create(options);
    const refused = fillUp(single.clone());
    const answers = Uint8Array.from(ids(refused), (id) => Number(single.add(id)));
    const [batched, streamed] = [subject.create(options), subject.create(options)];
    assert.throws(() => batched.addBatch(ids(2000)), {
      ...FULL,
      ...options,
      answers,
    } satisfies Partial<Record<keyof FilterFullError, unknown>>);
    assert.throws(() => streamed.addAll(ids(2000)), FULL);
    assert.ok(batched.equals(single) && streamed.equals(single));
  },
};

export const overfillingLaws: Record<string, Law> = {
  "it refuses new keys once its rate has about doubled, and keeps the old ones"(subject) {
    for (const errorRate of [0.1, 0.01, 0.001]) {
      const filter = subject.create({ capacity: 20_000, errorRate });
      const refused = fillUp(filter);
      assert.ok(refused > 20_000 && refused < 40_000);
      const measured = shareOfFalsePositives(filter, Math.round(1000 / errorRate));
      assertWithin(0.2, measured, 2 * errorRate);
      assertWithin(0.1, filter.estimatedErrorRate(), measured);
      assert.ok(!filter.has(refused));
      assert.throws(() => filter.add(refused), { message: /ScalableBloomFilter.*CuckooFilter/ });
      assert.ok(!filter.addBatch(ids(refused)).includes(1));
      filter.clear();
      assert.equal(fillUp(filter), refused);
    }
  },

  'with whenFull: "degrade" it carries on, also once loaded, until every position is set'(subject) {
    const made = subject.create({ capacity: 10_000, errorRate: 0.01, whenFull: "degrade" });
    made.addAll(ids(15_000));
    const filter = subject.loader.fromBytes(made.toBytes());
    filter.addAll(ids(5000, 15_000));
    assertWithin(0.1, filter.estimatedErrorRate(), shareOfFalsePositives(filter, 50_000));
    filter.addAll(ids(600_000));
    assert.equal(filter.estimatedKeyCount(), Number.POSITIVE_INFINITY);
    assert.equal(filter.estimatedErrorRate(), 1);
  },
};

export const unlimitedLaws: Record<string, Law> = {
  "it takes a thousand times its capacity without refusing a key"(subject) {
    const filter = subject.create({ ...EXACT, capacity: 10 });
    assert.doesNotThrow(() => filter.addAll(ids(10_000)));
    assert.ok(!filter.hasBatch(ids(10_000)).includes(0));
  },
};

export const ceilingLaws: Record<string, Law> = {
  "it refuses the first key past its ceiling, and has lost nothing"(subject) {
    const property = fc.property(
      fc.integer({ min: 1, max: 20_000 }),
      fc.nat(),
      (capacity, seed) => {
        const filter = subject.create({ ...EXACT, capacity, seed });
        filter.addAll(ids(capacity));
        const before = filter.toBytes();
        const advice = { ...FULL, message: /a higher capacity or with none/ };
        assert.throws(() => filter.add(capacity), advice);
        assert.throws(() => filter.addIfAbsent(capacity), advice);
        assert.deepEqual(filter.toBytes(), before);
        assert.ok(!filter.addBatch(ids(capacity)).includes(1));
      },
    );
    fc.assert(property, { ...RUNS, numRuns: 30 });
  },
};
