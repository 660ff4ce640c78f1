// A filter that is built once: the build cannot fail, and only the set of keys decides its bytes.

import assert from "node:assert/strict";
import type { Key } from "@maybeset/core";
import { createHasher, hashAll } from "@maybeset/core/internal";
import fc from "fast-check";
import { anyKeys, anySettings, distinct, ids, pack, RUNS } from "../arbitraries.js";
import { EXACT, type Law } from "../subject.js";

export const buildingLaws: Record<string, Law> = {
  "every key that it was built from is present, one by one and in batches"(subject) {
    const property = fc.property(anySettings, anyKeys(300), anyKeys(300), (set, keys, others) => {
      const filter = subject.from(keys, set);
      assert.ok(keys.every((key) => filter.has(key)));
      const asked = [...others, ...keys];
      const answers = Uint8Array.from(asked, (key) => Number(filter.has(key)));
      assert.deepEqual(filter.hasBatch(asked), answers);
      assert.deepEqual(filter.hasBatch(pack(asked)), answers);
    });
    fc.assert(property, { ...RUNS, numRuns: 40 });
  },

  "it builds from any number of keys, and counts them"(subject) {
    const counts = [...ids(200), ...ids(10, 1020), ...ids(10, 2044), 300_000];
    for (const count of counts) {
      const errorRate = [0.5, 0.3, 0.01, 1e-6, 1e-10, 1e-12][count % 6];
      const keys = [...ids(count)];
      const filter = subject.from(keys, { errorRate, seed: count });
      assert.ok(!filter.hasBatch(keys).includes(0), `a key of ${count} is lost`);
      assert.equal(filter.estimatedKeyCount(), count);
    }
  },

  "built from no keys, it has none, even at a rate of 0.5"(subject) {
    const empty = subject.from([], { errorRate: 0.5, seed: 0 });
    for (const filter of [empty, subject.loader.fromBytes(empty.toBytes())]) {
      assert.ok(!filter.hasBatch(ids(1000)).includes(1) && !filter.has(""));
      assert.equal(filter.estimatedErrorRate(), 0);
    }
  },

  "neither order, repeats nor the kind of batch change a byte"(subject) {
    const property = fc.property(anySettings, anyKeys(100), fc.nat(3000), (set, some, more) => {
      const keys = [...some, ...ids(more)];
      const bytes = subject.from(distinct(keys), set).toBytes();
      const batches = [keys.toReversed(), [...keys, ...keys], keys.values(), pack(keys)];
      for (const batch of batches) {
        assert.deepEqual(subject.from(batch as Key[], set).toBytes(), bytes);
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 20 });
    const repeated = Array.from({ length: 100_000 }, (_, i) => i % 2);
    assert.deepEqual(
      subject.from(repeated, EXACT).toBytes(),
      subject.from([0, 1], EXACT).toBytes(),
    );
  },

  "fromParts gives the same bytes as from"(subject) {
    const property = fc.property(anySettings, fc.nat(3000), (settings, count) => {
      const keys = [...ids(count), ...ids(count >> 1)];
      const { words } = hashAll("from", keys, createHasher(settings));
      const pages = keys.map((_, i) => words.subarray(4 * i, 4 * i + 4));
      pages.sort((a, b) => (a[0] >>> 24) - (b[0] >>> 24));
      const built = subject.fromParts(() => pages, settings);
      assert.deepEqual(built.toBytes(), subject.from(keys, settings).toBytes());
    });
    fc.assert(property, { ...RUNS, numRuns: 20 });
  },

  "a generator may build and use filters while it is read"(subject) {
    const keys = [...ids(300)];
    function* meddling(): Generator<Key> {
      for (const key of keys) {
        subject.from([-key], { errorRate: 0.1, seed: 9 }).hasBatch(["a", "b"]);
        yield key;
      }
    }
    assert.ok(subject.from(meddling() as never, EXACT).equals(subject.from(keys, EXACT)));
  },

  "a bad key is named by its index"(subject) {
    const keys = [...ids(700)].with(650, 0.5);
    const refusal = { code: "MAYBESET_INVALID_KEY", message: /index 650 / };
    assert.throws(() => subject.from(keys, EXACT), refusal);
    assert.throws(() => subject.from(keys.values() as never, EXACT), refusal);
    assert.throws(() => subject.from([], EXACT).hasBatch(keys), refusal);
  },
};
