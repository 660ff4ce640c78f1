// From a capacity and an error rate to a layout. The result is pinned with the file format,
// because a new filter can only be merged with a saved one if both came out the same.

import { MAX_HASHES } from "../limits.js";
import { BLOCK_BITS, type Layout, layoutOfBlocks, RUN_PROBES } from "./layout.js";
import { blockedRate } from "./rate.js";

/** The rate treats a key's runs as independent. In a small filter they are not; a block mends it. */
const spareBlocks = (hashes: number): number => (hashes > RUN_PROBES ? 1 : 0);

/** What an unblocked filter would need, less a hair for rounding. No blocked one needs fewer. */
function textbookBlocks(capacity: number, errorRate: number, hashes: number): number {
  const bits = (-hashes * capacity) / Math.log1p(-(errorRate ** (1 / hashes)));
  return Math.max(1, Math.ceil((bits / BLOCK_BITS) * 0.999));
}

/** The least whole number from `low` to `high` that passes, given that `high` does. */
function leastPassing(low: number, high: number, passes: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** The fewest blocks that keep the rate, then the fewest hashes. */
function search(capacity: number, errorRate: number): Layout {
  let bestBlocks = Number.POSITIVE_INFINITY;
  let bestHashes = 0;
  const consider = (hashes: number): void => {
    const passes = (blocks: number): boolean => blockedRate(capacity, blocks, hashes) <= errorRate;
    const low = textbookBlocks(capacity, errorRate, hashes);
    let high = bestBlocks - spareBlocks(hashes) - (hashes < bestHashes ? 0 : 1);
    if (bestHashes === 0) {
      for (high = Math.ceil(low * 1.06); !passes(high); ) high *= 2;
    } else if (high < low || !passes(high)) {
      return;
    }
    bestBlocks = leastPassing(low, high, passes) + spareBlocks(hashes);
    bestHashes = hashes;
  };
  // A good first guess rules most of the others out at a glance. It has no bearing on the result.
  consider(Math.min(Math.ceil(-0.85 * Math.log2(errorRate)), MAX_HASHES));
  for (let hashes = 1; hashes <= MAX_HASHES; hashes++) consider(hashes);
  return layoutOfBlocks(bestBlocks, bestHashes);
}

/** Programs that make many small filters ask for the same few sizes over and over. */
const remembered = new Map<number, Map<number, Layout>>();
const MOST_REMEMBERED = 4096;
let rememberedCount = 0;

/** Sizes a filter or layer. The caller has checked the arguments, and checks the size. */
export function sizeLayout(capacity: number, errorRate: number): Layout {
  let layout = remembered.get(errorRate)?.get(capacity);
  if (layout === undefined) {
    layout = search(capacity, errorRate);
    if (++rememberedCount % MOST_REMEMBERED === 0) remembered.clear();
    remembered.set(errorRate, (remembered.get(errorRate) ?? new Map()).set(capacity, layout));
  }
  return layout;
}

/** The largest capacity, up to `wanted`, that `maxBlocks` blocks can hold at a rate. */
export function capacityWithin(maxBlocks: number, wanted: number, errorRate: number): number {
  const tooMany = (capacity: number): boolean => {
    for (let hashes = 1; hashes <= MAX_HASHES; hashes++) {
      if (blockedRate(capacity, maxBlocks - spareBlocks(hashes), hashes) <= errorRate) return false;
    }
    return true;
  };
  return tooMany(wanted) ? leastPassing(1, wanted, tooMany) - 1 : wanted;
}
