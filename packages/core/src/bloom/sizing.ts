// Chooses the layout for a capacity and an error rate. The result is as fixed as the file format,
// because a new filter can be merged with a saved one only if both have the same layout.

import { MAX_HASHES } from "../limits.js";
import { BLOCK_BITS, type Layout, layoutOfBlocks, RUN_PROBES } from "./layout.js";
import { blockedRate } from "./rate.js";

/**
 * `blockedRate` treats a key's runs as independent, which they are not in a small filter. One extra
 * block makes up for the difference.
 */
const spareBlocks = (hashes: number): number => (hashes > RUN_PROBES ? 1 : 0);

/**
 * A lower bound for the search: the blocks that a classic, unblocked Bloom filter would need, less
 * 0.1% to allow for rounding.
 */
function textbookBlocks(capacity: number, errorRate: number, hashes: number): number {
  const bits = (-hashes * capacity) / Math.log1p(-(errorRate ** (1 / hashes)));
  return Math.max(1, Math.ceil((bits / BLOCK_BITS) * 0.999));
}

/**
 * Finds by binary search the least whole number from `low` to `high` that passes. `high` must pass.
 */
function leastPassing(low: number, high: number, passes: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** Finds the layout with the fewest blocks that meets the rate. Ties go to the fewest hashes. */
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
  // Starting from a good guess lets most other candidates be rejected with one test. The guess does
  // not affect the result.
  consider(Math.min(Math.ceil(-0.85 * Math.log2(errorRate)), MAX_HASHES));
  for (let hashes = 1; hashes <= MAX_HASHES; hashes++) consider(hashes);
  return layoutOfBlocks(bestBlocks, bestHashes);
}

/** Layouts by error rate and capacity. Programs that make many small filters repeat a few sizes. */
const layoutCache = new Map<number, Map<number, Layout>>();
const MAX_CACHED_LAYOUTS = 4096;
let cachedCount = 0;

/**
 * Sizes a filter or layer. The caller must check the arguments, and that the result fits in memory.
 */
export function sizeLayout(capacity: number, errorRate: number): Layout {
  let layout = layoutCache.get(errorRate)?.get(capacity);
  if (layout === undefined) {
    layout = search(capacity, errorRate);
    if (++cachedCount % MAX_CACHED_LAYOUTS === 0) layoutCache.clear();
    layoutCache.set(errorRate, (layoutCache.get(errorRate) ?? new Map()).set(capacity, layout));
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
