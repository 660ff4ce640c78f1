import { predictErrorRate } from "../bloom/rate.js";
import { planLayout } from "../bloom/spec.js";

const STEP = 1.03;

/**
 * The capacity to plan for, so that a lookup of several keys has the error rate asked for as a whole.
 * Planning for a lower rate instead would add hashes, and make every lookup slower.
 */
export function capacityForLookups(
  capacity: number,
  errorRate: number,
  keysPerLookup: number,
): number {
  for (let planned = capacity; ; planned = Math.ceil(STEP * planned)) {
    const layout = planLayout({ capacity: planned, errorRate });
    if (keysPerLookup === 1 || keysPerLookup * predictErrorRate(layout, capacity) <= errorRate)
      return planned;
  }
}
