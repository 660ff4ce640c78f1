// What each variant would cost, worked out without allocating it.

import { type Layout, planLayout, positionCount, predictErrorRate } from "@maybeset/core";
import { BIT, COUNTER, exceedsLimit } from "@maybeset/core/internal";
import { planLayers } from "@maybeset/scalable";
import type { Sizing, Variant } from "./variants.js";

/** Past this, planning the layers of a scalable filter would stall the page. */
export const MAX_PLANNED_CAPACITY = 1e10;

export interface Plan {
  readonly bytes: number;
  readonly hashes: number;
  readonly layers: number;
  /** False if the library would refuse to make it. */
  readonly fits: boolean;
}

function planOfLayouts(layouts: readonly Layout[], cell = BIT): Plan {
  return {
    bytes: layouts.reduce((sum, layout) => sum + (positionCount(layout) * cell.bits) / 8, 0),
    hashes: layouts.reduce((sum, layout) => sum + layout.hashes, 0),
    layers: layouts.length,
    fits: layouts.every((layout) => !exceedsLimit(layout, cell)),
  };
}

/** A scalable filter that was told no capacity, once it has grown to hold this many keys. */
export function planGrown({ capacity, errorRate }: Sizing): Plan {
  return planOfLayouts(planLayers({ errorRate }, capacity).map(({ layout }) => layout));
}

/** A filter made with this sizing, once it holds `keys` keys. */
export function planOf(variant: Variant, sizing: Sizing, keys = sizing.capacity): Plan {
  if (variant !== "scalable") {
    return planOfLayouts([planLayout(sizing)], variant === "counting" ? COUNTER : BIT);
  }
  try {
    return planOfLayouts(planLayers(sizing, keys).map(({ layout }) => layout));
  } catch (error) {
    if ((error as { code?: string }).code !== "MAYBESET_TOO_LARGE") throw error;
    return { ...planGrown(sizing), fits: false };
  }
}

/** The error rate to expect of a filter made with this sizing, once it holds `keys` keys. */
export function predictRate(variant: Variant, sizing: Sizing, keys: number): number {
  if (variant !== "scalable") return predictErrorRate(planLayout(sizing), keys);
  let left = keys;
  let either = 0;
  for (const { layout, capacity } of planLayers(sizing, keys)) {
    either += (1 - either) * predictErrorRate(layout, Math.min(left, capacity));
    left -= capacity;
  }
  return either;
}
