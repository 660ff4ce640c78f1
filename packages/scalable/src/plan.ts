// The size and error rate of each layer. Part of the file format: a loaded filter must go on
// growing as the original would have.

import type { Layout, SeedOption } from "@maybeset/core";
import {
  BIT,
  capacityWithin,
  checkCapacity,
  checkErrorRate,
  checkOptions,
  checkSeed,
  checkWhole,
  LAYER_GROWTH,
  maxBlocks,
  rangeError,
  sizeLayout,
} from "@maybeset/core/internal";

export interface ScalableOptions extends SeedOption {
  /** The chance of a false positive over all layers, at any size. From 1e-12 to 0.5. */
  errorRate: number;
  /** How many keys the first layer holds. A good guess saves memory and time. Default 1,000. */
  capacity?: number;
}

export type Settings = Readonly<Required<ScalableOptions>>;

export interface LayerPlan {
  readonly capacity: number;
  /** This layer's share of the filter's error rate. */
  readonly errorRate: number;
  readonly layout: Layout;
}

const { factor, tightening } = LAYER_GROWTH;

function planLayer(wanted: number, errorRate: number): LayerPlan {
  const capacity = capacityWithin(maxBlocks(BIT), wanted, errorRate);
  return { capacity, errorRate, layout: sizeLayout(capacity, errorRate) };
}

/** The layers' rates form a geometric series whose sum is the filter's rate. */
export function firstLayer({ capacity, errorRate }: Settings): LayerPlan {
  return planLayer(capacity, errorRate * (1 - tightening));
}

/** Twice the capacity, or as much as the size limit allows. */
export function nextLayer(last: LayerPlan): LayerPlan {
  return planLayer(last.capacity * factor, last.errorRate * tightening);
}

export function settingsOf(options: ScalableOptions): Settings {
  const {
    errorRate,
    capacity = 1000,
    seed,
  } = checkOptions(options, ["errorRate", "capacity", "seed"]);
  const settings = {
    errorRate: checkErrorRate(errorRate),
    capacity: checkCapacity(capacity),
    seed: checkSeed(seed),
  };
  const most = firstLayer(settings).capacity;
  if (most === capacity) return settings;
  throw rangeError(
    `capacity ${capacity} is past the limit of 4 GiB for a layer, which holds ${most} keys at ` +
      `errorRate ${errorRate}; pass less, and the filter will grow`,
    "MAYBESET_TOO_LARGE",
  );
}

/** The layers that a filter has once it holds `keys` keys, worked out without allocating them. */
export function planLayers(options: ScalableOptions, keys: number): LayerPlan[] {
  let last = firstLayer(settingsOf(options));
  const layers = [last];
  for (let left = checkWhole("keys", keys, 0, 1e11); left > last.capacity; layers.push(last)) {
    left -= last.capacity;
    last = nextLayer(last);
  }
  return layers;
}
