// Deleting a key that was added never costs another.

import assert from "node:assert/strict";
import type { Key } from "@maybeset/core";
import fc from "fast-check";
import { anyKeys, anySettings, distinct, ids, pack, RUNS } from "../arbitraries.js";
import { type Deleting, filterFor, type Law, type Settings, type Subject } from "../subject.js";

const deletingFor = (subject: Subject, keys: number, settings?: Settings): Deleting =>
  filterFor(subject, keys, settings) as Deleting;

export const deletingLaws: Record<string, Law> = {
  "deleting a key that tests absent returns false and changes nothing"(subject) {
    const property = fc.property(
      anySettings,
      anyKeys(10),
      anyKeys(50),
      (settings, added, others) => {
        const filter = deletingFor(subject, 10, settings);
        filter.addAll(added);
        const before = filter.toBytes();
        const absent = [...others, ...ids(200)].filter((key) => !filter.has(key));
        for (const key of absent) assert.equal(filter.delete(key), false);
        assert.ok(!filter.deleteBatch(absent).includes(1));
        assert.deepEqual(filter.toBytes(), before);
      },
    );
    fc.assert(property, RUNS);
  },

  "without repeats, deleting keys leaves the filter as if they had never been added"(subject) {
    const property = fc.property(anySettings, anyKeys(200), fc.nat(200), (settings, all, cut) => {
      const keys = distinct(all);
      const [filter, expected, fresh] = [0, 1, 2].map(() => deletingFor(subject, 200, settings));
      filter.addAll(keys);
      expected.addAll(keys.slice(cut));
      for (const key of keys.slice(0, cut)) assert.equal(filter.delete(key), true);
      assert.ok(filter.equals(expected));
      filter.deleteBatch(keys.slice(cut));
      assert.ok(filter.equals(fresh));
    });
    fc.assert(property, RUNS);
  },

  "a key added 20 times and deleted 20 times is gone, and takes no other with it"(subject) {
    const property = fc.property(anySettings, (settings) => {
      const filter = deletingFor(subject, 110, settings);
      filter.addAll(ids(100));
      for (const key of ids(10, 100)) {
        for (let i = 0; i < 20; i++) filter.add(key);
        for (let i = 0; i < 20; i++) assert.equal(filter.delete(key), true);
      }
      assert.ok(!filter.hasBatch(ids(100)).includes(0));
      filter.deleteBatch(ids(100));
      assert.ok(filter.equals(deletingFor(subject, 110, settings)));
    });
    fc.assert(property, RUNS);
  },

  "estimatedCount is never below the true count"(subject) {
    const anyMoves = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: -12, max: 12 })), {
      maxLength: 60,
      size: "max",
    });
    const property = fc.property(anySettings, anyMoves, (settings, moves) => {
      const filter = deletingFor(subject, 16, settings);
      const counts: number[] = new Array(16).fill(0);
      for (const [key, change] of moves) {
        const target = Math.max(counts[key] + change, 0);
        for (; counts[key] < target; counts[key]++) filter.add(key);
        for (; counts[key] > target; counts[key]--) assert.equal(filter.delete(key), true);
        for (const [id, count] of counts.entries()) {
          assert.ok(filter.estimatedCount(id) >= count);
          assert.equal(filter.has(id), filter.estimatedCount(id) > 0);
        }
      }
    });
    fc.assert(property, RUNS);
  },

  "deleteBatch gives the same answers as one by one, and deletes nothing if a key is bad"(subject) {
    const property = fc.property(anySettings, anyKeys(300), (settings, keys) => {
      const single = deletingFor(subject, 300, settings);
      single.addAll(keys.filter((_, i) => i % 3 > 0));
      const [batched, packed] = [single.clone(), single.clone()] as Deleting[];
      const message = new RegExp(`index ${keys.length} `);
      assert.throws(() => batched.deleteBatch([...keys, {} as Key]), { message });
      const answers = Uint8Array.from(keys, (key) => Number(single.delete(key)));
      assert.deepEqual(batched.deleteBatch(keys), answers);
      assert.deepEqual(packed.deleteBatch(pack(keys)), answers);
      assert.ok(batched.equals(single) && packed.equals(single));
    });
    fc.assert(property, { ...RUNS, numRuns: 40 });
  },

  "deleted keys make room for new ones"(subject) {
    const filter = deletingFor(subject, 1000, { errorRate: 0.01, seed: 0 });
    for (let round = 0; round < 50; round++) {
      filter.addAll(ids(1000, 1000 * round));
      assert.ok(!filter.deleteBatch(ids(1000, 1000 * round)).includes(0));
    }
    assert.equal(filter.estimatedKeyCount(), 0);
  },
};
