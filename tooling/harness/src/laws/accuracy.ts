// The error rate asked for is the rate measured.

import assert from "node:assert/strict";
import { type CreateFilter, measureErrorRate } from "@maybeset/measure";
import { ids } from "../arbitraries.js";
import { capacityFor, type Law, type Tested } from "../subject.js";

export function shareOfFalsePositives(filter: Tested, trials: number): number {
  return filter.hasBatch(ids(trials, 1e12)).reduce((sum, answer) => sum + answer, 0) / trials;
}

export function assertWithin(share: number, actual: number, expected: number): void {
  const message = `${actual} is not within ${100 * share}% of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= share * expected, message);
}

export const accuracyLaws: Record<string, Law> = {
  // Fails if the 99.9% interval of the mean over seeds lies wholly above the rate. That takes an
  // excess of 3 to 20% here; a filter that is 20% too small has one of 15 to 260%.
  "the measured rate keeps the promise"(subject) {
    for (const [count, errorRate, trials] of [
      [1, 0.01, 100_000],
      [30, 0.1, 50_000],
      [300, 0.001, 300_000],
      [5000, 0.5, 20_000],
      [20_000, 0.01, 200_000],
      [100_000, 0.001, 500_000],
    ]) {
      const keys = [...ids(count)].map((id) => (count === 20_000 ? `user:${id}` : id));
      const create: CreateFilter = ({ capacity, ...options }) =>
        subject.can.add ? subject.create({ capacity, ...options }) : subject.from(keys, options);
      const { verdict, rate, falseNegatives } = measureErrorRate(create, keys, {
        errorRate,
        trials,
      });
      assert.equal(verdict, "kept", `${count} keys at ${errorRate} measured ${rate}`);
      assert.equal(falseNegatives, 0);
    }
  },

  "its estimates are close: the key count within 2%, the error rate within 10%"(subject) {
    for (const errorRate of [0.1, 0.01, 0.001]) {
      const keys = [...ids(100_000), ...ids(50_000)];
      const filter = subject.can.add
        ? subject.create({ capacity: capacityFor(subject, 100_000, 1000), errorRate })
        : subject.from(keys, { errorRate, seed: 0 });
      if (subject.can.add) filter.addAll(keys);
      assertWithin(0.02, filter.estimatedKeyCount(), 100_000);
      // Some 1,600 false positives: 10% is four standard deviations.
      const estimate = filter.estimatedErrorRate();
      const trials = Math.round(1600 / Math.max(estimate, errorRate / 100));
      assertWithin(0.1, estimate, shareOfFalsePositives(filter, trials));
    }
  },
};
