// The size and error rate of each layer. Part of the file format: a loaded filter must go on
// growing as the original would have.

import type { HasherOptions, Layout } from "@maybeset/core";
import {
  BIT,
  capacityWithin,
  checkCapacity,
  checkErrorRate,
  checkOptions,
  checkWhole,
  createHasher,
  HASHER_OPTIONS,
  type Hasher,
  type KindOptions,
  maxBlocks,
  type Plan,
  predictErrorRate,
  rangeError,
  sizeLayout,
  wordCount,
} from "@maybeset/core/internal";

export interface ScalableOptions extends HasherOptions {
  /** The chance of a false positive over all layers, at any size. From 1e-12 to 0.5. */
  errorRate: number;
  /** How many keys the first layer holds. A good guess saves memory and time. Default 1,000. */
  capacity?: number;
}

export const OPTION_NAMES = ["errorRate", "capacity", ...HASHER_OPTIONS];
const FIRST_CAPACITY = 1000;

export interface ScalableSpec {
  readonly errorRate: number;
  readonly capacity: number;
  readonly hasher: Hasher;
}

export interface LayerPlan {
  readonly capacity: number;
  /** This layer's share of the filter's error rate. */
  readonly errorRate: number;
  readonly layout: Layout;
}

// Each layer has this many times the last one's capacity, and this share of its error rate. That
// keeps memory within 1.8 to 4.2 times a standard filter's at 1%.
export const GROWTH_FACTOR = 2;
export const TIGHTENING = 0.85;

function planLayer(wanted: number, errorRate: number): LayerPlan {
  const capacity = capacityWithin(maxBlocks(BIT), wanted, errorRate);
  return { capacity, errorRate, layout: sizeLayout(capacity, errorRate) };
}

/** The layers' rates form a geometric series whose sum is the filter's rate. */
export function firstLayer({ capacity, errorRate }: Omit<ScalableSpec, "hasher">): LayerPlan {
  return planLayer(capacity, errorRate * (1 - TIGHTENING));
}

/** Twice the capacity, or as much as the size limit allows. */
export function nextLayer(last: LayerPlan): LayerPlan {
  return planLayer(last.capacity * GROWTH_FACTOR, last.errorRate * TIGHTENING);
}

export function checkScalableSpec(options: ScalableOptions): ScalableSpec {
  const { errorRate, capacity = FIRST_CAPACITY } = checkOptions(options, OPTION_NAMES);
  const spec = {
    errorRate: checkErrorRate(errorRate),
    capacity: checkCapacity(capacity),
    hasher: createHasher(options),
  };
  const most = firstLayer(spec).capacity;
  if (most === capacity) return spec;
  throw rangeError(
    `capacity ${capacity} is past the limit of 4 GiB for a layer, which holds ${most} keys at ` +
      `errorRate ${errorRate}; pass less, and the filter will grow`,
    "MAYBESET_TOO_LARGE",
  );
}

function layersFrom(first: LayerPlan, keys: number): LayerPlan[] {
  let last = first;
  const layers = [last];
  for (let left = checkWhole("keys", keys, 0, 1e11); left > last.capacity; layers.push(last)) {
    left -= last.capacity;
    last = nextLayer(last);
  }
  return layers;
}

/** The layers that a filter has once it holds `keys` keys, worked out without allocating them. */
export function planLayers(options: ScalableOptions, keys: number): LayerPlan[] {
  return layersFrom(firstLayer(checkScalableSpec(options)), keys);
}

export function planGrown(
  { capacity = FIRST_CAPACITY, errorRate }: KindOptions,
  keys: number,
): Plan {
  const first = firstLayer({
    capacity: checkCapacity(capacity),
    errorRate: checkErrorRate(errorRate),
  });
  const layers = layersFrom(first, keys);
  let left = keys;
  let rate = 0;
  for (const layer of layers) {
    rate += (1 - rate) * predictErrorRate(layer.layout, Math.min(left, layer.capacity));
    left -= layer.capacity;
  }
  return {
    byteLength: layers.reduce((sum, { layout }) => sum + 4 * wordCount(layout, BIT), 0),
    errorRate: rate,
    fits: first.capacity === capacity,
    hashes: layers[layers.length - 1].layout.hashes,
    layerCount: layers.length,
  };
}
