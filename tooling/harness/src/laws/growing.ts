// A filter that grows keeps its rate, and grows only for new keys.

import assert from "node:assert/strict";
import { type CreateFilter, measureLoad } from "@maybeset/measure";
import fc from "fast-check";
import { anySettings, ids, RUNS } from "../arbitraries.js";
import { capacityFor, type Deleting, type Law } from "../subject.js";

const anyCapacity = fc.integer({ min: 1, max: 300 });

export const growingLaws: Record<string, Law> = {
  "grown 1,000-fold, it keeps its rate at every check"(subject) {
    const create: CreateFilter = (options) =>
      subject.create({ ...options, capacity: capacityFor(subject, 100_000, 100) });
    for (const errorRate of [0.5, 0.01]) {
      const options = {
        errorRate,
        capacity: 100,
        maxLoad: 1000,
        steps: 8,
        trials: 200 / errorRate,
      };
      for (const point of measureLoad(create, [], options)) {
        const { verdict, rate } = point.measured;
        assert.equal(verdict, "kept", `${point.keys} keys at ${errorRate} measured ${rate}`);
      }
    }
  },

  "repeated keys use no capacity"(subject) {
    const property = fc.property(anySettings, anyCapacity, fc.nat(3), (settings, capacity, n) => {
      // Right up to a step or the ceiling, where one more key would make it grow or throw.
      const keys = ids(capacity * (2 ** (n + 1) - 1));
      const filter = subject.create({
        ...settings,
        capacity: capacityFor(subject, keys.length, capacity),
      });
      filter.addAll(keys);
      const before = filter.clone();
      for (const key of keys) assert.equal(filter.add(key), false);
      assert.equal(filter.addAll(keys), 0);
      // One that deletes has counted them, until they are deleted again.
      if (subject.can.delete) for (const _ of [0, 1]) (filter as Deleting).deleteBatch(keys);
      assert.ok(filter.equals(before));
      assert.equal(filter.estimatedKeyCount(), before.estimatedKeyCount());
    });
    fc.assert(property, RUNS);
  },

  "a loaded filter or a copy goes on growing exactly as the original does"(subject) {
    const property = fc.property(anySettings, anyCapacity, fc.nat(900), (settings, start, n) => {
      const filter = subject.create({ ...settings, capacity: capacityFor(subject, 3000, start) });
      filter.addAll(ids(n));
      const copies = [subject.loader.fromBytes(filter.toBytes()), filter.clone()];
      const answers = filter.addBatch(ids(3000));
      for (const copy of copies) {
        assert.deepEqual(copy.addBatch(ids(3000)), answers);
        assert.deepEqual(copy.toBytes(), filter.toBytes());
      }
    });
    fc.assert(property, RUNS);
  },

  "a batch that crosses growth steps gives the same answers as one by one"(subject) {
    const anyIds = fc.array(fc.nat(1000), { minLength: 600, maxLength: 900 });
    const property = fc.property(anySettings, anyCapacity, anyIds, (settings, start, keys) => {
      const capacity = capacityFor(subject, 1001, start);
      const [single, batched] = [0, 1].map(() => subject.create({ ...settings, capacity }));
      const answers = Uint8Array.from(keys, (key) => Number(single.add(key)));
      assert.deepEqual(batched.addBatch(keys), answers);
      assert.deepEqual(batched.toBytes(), single.toBytes());
    });
    fc.assert(property, RUNS);
  },
};
