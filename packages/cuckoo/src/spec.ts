// The checked options of a cuckoo or windowed filter, and how a file's header stores them.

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

/** The default capacity, which is also the highest. */
export const MAX_CAPACITY = 4e9;

export const SHAPE_TAG = 16;

export interface CuckooSpec {
  readonly hasher: Hasher;
  readonly capacity: number;
  readonly errorRate: number;
  readonly shape: Shape;
}

/** Plans a table for `headroom` times the capacity, but for no more keys than a table can hold. */
const shapeFor = (capacity: number, errorRate: number, headroom: number): Shape =>
  planShape(Math.min(headroom * capacity, 2 * MAX_CAPACITY), errorRate);

export function checkCuckooSpec(options: Record<string, unknown>, headroom: number): CuckooSpec {
  const { capacity: ceiling = MAX_CAPACITY } = options;
  const capacity = checkWhole("capacity", ceiling, 1, MAX_CAPACITY);
  const errorRate = checkErrorRate(options.errorRate);
  const shape = shapeFor(capacity, errorRate, headroom);
  return { hasher: createHasher(options), capacity, errorRate, shape };
}

/**
 * The spec for a plan. Too high a capacity is not an error here, since the plan reports that it
 * does not fit.
 */
export function plannedSpec(options: KindOptions, headroom: number): CuckooSpec {
  const { capacity = MAX_CAPACITY } = options;
  return checkCuckooSpec({ ...options, capacity: Math.min(capacity, MAX_CAPACITY) }, headroom);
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

export function describeSpec(spec: CuckooSpec): Omit<Description, "kind"> {
  const { hasher, capacity, errorRate, shape } = spec;
  return { hasher, capacity, errorRate, parameters: { [SHAPE_TAG]: valuesOf(shape) } };
}

export function loadedCuckooSpec({ header, hasher }: Loaded, headroom: number): CuckooSpec {
  const { capacity, errorRate, parameters } = header;
  if (isWholeIn(capacity, 1, MAX_CAPACITY) && errorRate !== undefined) {
    const shape = shapeFor(capacity, errorRate, headroom);
    if (`${parameters[SHAPE_TAG]}` === `${valuesOf(shape)}`) {
      return { hasher, capacity, errorRate, shape };
    }
  }
  throw damaged("its shape does not fit its capacity and error rate");
}

/**
 * Describes how two specs differ, in words that can follow "different" in an error message. Returns
 * undefined if they give every key the same fingerprint.
 */
export function specDifference(a: CuckooSpec, b: CuckooSpec): string | undefined {
  const size = ({ capacity, errorRate }: CuckooSpec): string =>
    `capacity ${capacity} at errorRate ${errorRate}`;
  const sameShape = `${valuesOf(a.shape)}` === `${valuesOf(b.shape)}`;
  return (
    hasherDifference(a.hasher, b.hasher) ??
    (sameShape ? undefined : `sizes, ${size(a)} and ${size(b)}`)
  );
}

/**
 * The error for a key whose two buckets are full although its region is mostly empty. That almost
 * never happens by chance.
 */
export function crowdedError({ capacity, errorRate }: CuckooSpec): FilterFullError {
  const cause =
    "too many keys share this key's two buckets. If others choose your keys, " +
    "make the filter with a secret; if not, with another seed";
  return new FilterFullError(capacity, errorRate, cause);
}
