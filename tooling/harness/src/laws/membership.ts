// What a filter answers, beside a model that is exact.

import assert from "node:assert/strict";
import type { Key } from "@maybeset/core";
import fc from "fast-check";
import { anyKey, anyKeys, anySettings, identityOf, ids, pack, RUNS } from "../arbitraries.js";
import { type Deleting, filterFor, type Law, type Subject, type Tested } from "../subject.js";

const MOST_STEPS = 30;
const MOST_KEYS = 12;

/** A filter, and the multiset of the keys that it must hold. */
interface State {
  filter: Tested;
  readonly held: Key[];
  readonly subject: Subject;
  readonly empty: () => Tested;
}

type Step = (state: State, keys: Key[]) => void;

const adding =
  (add: Step): Step =>
  (state, keys) => {
    add(state, keys);
    state.held.push(...keys);
  };

const STEPS = {
  add: adding(({ filter }, keys) => {
    for (const key of keys) {
      const wasAbsent = !filter.has(key);
      assert.equal(filter.add(key), wasAbsent, "add is true just when has was false");
    }
  }),
  addIfAbsent(state, keys) {
    const { filter, held } = state;
    const batched = filter.clone();
    const answers = Uint8Array.from(keys, (key) => {
      const before = filter.has(key) && filter.toBytes();
      assert.equal(filter.addIfAbsent(key), !before, "addIfAbsent is true just when has was false");
      if (before) assert.deepEqual(filter.toBytes(), before, "addIfAbsent counted a present key");
      else held.push(key);
      return +!before;
    });
    assert.deepEqual(batched.addIfAbsentBatch(keys), answers);
    assert.ok(batched.equals(filter));
  },
  addBatch: adding(({ filter }, keys) => filter.addBatch(keys)),
  addPacked: adding(({ filter }, keys) => filter.addBatch(pack(keys))),
  addAll: adding(({ filter }, keys) => filter.addAll(keys.values())),
  union: adding((state, keys) => {
    const other = state.filter.union ? state.empty() : state.filter;
    other.addAll(keys);
    state.filter = state.filter.union?.(other as never) ?? other;
  }),
  delete({ filter, held, subject }, keys) {
    if (!subject.can.delete) return;
    for (const key of held.splice(held.length >> 1, keys.length)) {
      assert.equal((filter as Deleting).delete(key), true);
    }
  },
  clone(state) {
    const original = state.filter;
    state.filter = original.clone();
    original.clear();
  },
  reload(state) {
    state.filter = state.subject.loader.fromBytes(state.filter.toBytes());
  },
  clear({ filter, held }, keys) {
    // Seldom, so that filters get to fill.
    if (keys.length > 2) return;
    filter.clear();
    held.length = 0;
  },
} satisfies Record<string, Step>;

const anyStep = fc.constantFrom(...(Object.keys(STEPS) as (keyof typeof STEPS)[]));
const anySteps = fc.array(fc.tuple(anyStep, anyKeys(MOST_KEYS)), {
  maxLength: MOST_STEPS,
  size: "max",
});

export const membershipLaws: Record<string, Law> = {
  "no false negative after any sequence of operations"(subject) {
    const property = fc.property(anySettings, anySteps, (settings, steps) => {
      const empty = (): Tested => filterFor(subject, MOST_STEPS * MOST_KEYS, settings);
      const state: State = { filter: empty(), held: [], subject, empty };
      for (const [name, keys] of steps) {
        STEPS[name](state, keys);
        assert.ok(
          state.held.every((key) => state.filter.has(key)),
          `lost a key in ${name}`,
        );
        assert.ok(!state.filter.hasBatch(state.held).includes(0), `lost a key in ${name}`);
      }
    });
    fc.assert(property, RUNS);
  },

  async "a save during adds is valid and holds every earlier key"(subject) {
    const filter = subject.create({ capacity: 1_000_000, errorRate: 1e-4 });
    filter.addAll(ids(5000));
    const chunks: Uint8Array[] = [];
    for (const chunk of filter.toChunks()) {
      assert.ok(chunk.length <= 2 ** 20);
      filter.addAll(ids(1000, 5000 + 1000 * chunks.length));
      chunks.push(chunk);
    }
    const loaded = await subject.loader.fromChunks(chunks);
    assert.ok(!loaded.hasBatch(ids(5000)).includes(0));
  },

  "at a rate of 1e-12 it answers as a Set does"(subject) {
    const property = fc.property(anyKeys(100), anyKeys(100), (added, asked) => {
      const filter = filterFor(subject, 100);
      const model = new Set<string>();
      for (const key of added) {
        assert.equal(filter.add(key), model.size < model.add(identityOf(key)).size);
      }
      for (const key of asked) assert.equal(filter.has(key), model.has(identityOf(key)));
    });
    fc.assert(property, RUNS);
  },

  "a new or cleared filter holds nothing"(subject) {
    const property = fc.property(anySettings, anyKeys(50), (settings, keys) => {
      const fresh = filterFor(subject, 50, settings);
      const cleared = filterFor(subject, 50, settings);
      cleared.addAll(keys);
      cleared.clear();
      assert.deepEqual(cleared.toBytes(), fresh.toBytes());
      for (const filter of [fresh, cleared]) {
        assert.ok(!filter.hasBatch([...keys, "", ...ids(100)]).includes(1));
        assert.equal(filter.estimatedKeyCount(), 0);
        assert.equal(filter.estimatedErrorRate(), 0);
      }
    });
    fc.assert(property, RUNS);
  },

  "equals compares seed, size and contents, and a clone stands alone"(subject) {
    const property = fc.property(anySettings, anyKey, (settings, key) => {
      const filter = filterFor(subject, 10, settings);
      const copy = filter.clone();
      assert.ok(filter.equals(copy));
      assert.ok(
        !filter.equals(filterFor(subject, 10, { ...settings, seed: (settings.seed ^ 1) >>> 0 })),
      );
      assert.ok(!filter.equals(subject.create({ ...settings, capacity: 5000 })));
      assert.ok(!filter.equals(undefined as never));
      filter.add(key);
      assert.ok(!copy.has(key) && !filter.equals(copy) && !copy.equals(filter));
    });
    fc.assert(property, RUNS);
  },

  "a bad option gets an error that names it"(subject) {
    const bad = {
      errorRate: [2, 0, -0.1, 0.51, 9e-13, Number.NaN, "0.01", null, undefined],
      capacity: [Number.NaN, -1, 0, 1.5, "100", 100n, null, Number.POSITIVE_INFINITY, 1e15],
      seed: [-1, 2 ** 32, 0.5, "1", null],
      errorrate: [0.01],
    };
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) {
        assert.throws(() => subject.create({ capacity: 10, errorRate: 0.01, [name]: value }), {
          message: new RegExp(name),
          code: /^MAYBESET_/,
        });
      }
    }
  },
};
