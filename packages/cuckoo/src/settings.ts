// What the cuckoo and windowed filters are made from, and how a file stores it.

import {
  checkErrorRate,
  checkWhole,
  createHasher,
  type Description,
  damaged,
  FilterFullError,
  type Hasher,
  hasherDifference,
  isWholeIn,
  type KindOptions,
  type Loaded,
} from "@maybeset/core/internal";
import { planShape, type Shape } from "./table/shape.js";

/** The ceiling if none is given, and the highest. */
export const MAX_CAPACITY = 4e9;

export const SHAPE_TAG = 16;

export interface Settings {
  readonly hasher: Hasher;
  readonly capacity: number;
  readonly errorRate: number;
  readonly shape: Shape;
}

/** `headroom` is how many times its capacity the table is planned for, as far as tables go. */
const shapeFor = (capacity: number, errorRate: number, headroom: number): Shape =>
  planShape(Math.min(headroom * capacity, 2 * MAX_CAPACITY), errorRate);

export function checkSettings(options: Record<string, unknown>, headroom: number): Settings {
  const { capacity: ceiling = MAX_CAPACITY } = options;
  const capacity = checkWhole("capacity", ceiling, 1, MAX_CAPACITY);
  const errorRate = checkErrorRate(options.errorRate);
  const shape = shapeFor(capacity, errorRate, headroom);
  return { hasher: createHasher(options), capacity, errorRate, shape };
}

/** For a plan, to which a capacity past the highest is no error: it does not fit. */
export function plannedSettings(options: KindOptions, headroom: number): Settings {
  const { capacity = MAX_CAPACITY } = options;
  return checkSettings({ ...options, capacity: Math.min(capacity, MAX_CAPACITY) }, headroom);
}

/** Whether a filter with these options can be made, and takes this many keys. */
export const fits = ({ capacity = MAX_CAPACITY }: KindOptions, keys: number): boolean =>
  keys <= capacity && capacity <= MAX_CAPACITY;

const valuesOf = (shape: Shape): number[] => [
  shape.columns,
  shape.cellBits,
  shape.rowBits,
  shape.spareBits,
  shape.extraBits,
];

export function describeSettings(settings: Settings): Omit<Description, "kind"> {
  const { hasher, capacity, errorRate, shape } = settings;
  return { hasher, capacity, errorRate, parameters: { [SHAPE_TAG]: valuesOf(shape) } };
}

export function loadedSettings({ header, hasher }: Loaded, headroom: number): Settings {
  const { capacity, errorRate, parameters } = header;
  if (isWholeIn(capacity, 1, MAX_CAPACITY) && errorRate !== undefined) {
    const shape = shapeFor(capacity, errorRate, headroom);
    if (`${parameters[SHAPE_TAG]}` === `${valuesOf(shape)}`) {
      return { hasher, capacity, errorRate, shape };
    }
  }
  throw damaged("its shape does not fit its capacity and error rate");
}

/** How two differ, to follow the word "different". Undefined if keys have the same prints in both. */
export function printDifference(a: Settings, b: Settings): string | undefined {
  const size = ({ capacity, errorRate }: Settings): string =>
    `capacity ${capacity} at errorRate ${errorRate}`;
  const sameShape = `${valuesOf(a.shape)}` === `${valuesOf(b.shape)}`;
  return (
    hasherDifference(a.hasher, b.hasher) ??
    (sameShape ? undefined : `sizes, ${size(a)} and ${size(b)}`)
  );
}

/** For a key whose buckets are full in a region with room to spare, which chance all but never does. */
export function crowdedError({ capacity, errorRate }: Settings): FilterFullError {
  const cause =
    "too many keys share this key's two buckets. If others choose your keys, " +
    "make the filter with a secret; if not, with another seed";
  return new FilterFullError(capacity, errorRate, cause);
}
