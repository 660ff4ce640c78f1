// The contents of a cuckoo filter. One table holds each fingerprint once. A second table counts how
// many more times a fingerprint was added.

import { FilterFullError, type Hasher } from "@maybeset/core/internal";
import { type CuckooSpec, crowdedError, MAX_CAPACITY } from "./spec.js";
import type { Shape } from "./table/shape.js";
import { slots } from "./table/slots.js";
import { CuckooTable } from "./table/table.js";
import { everyFingerprint } from "./table/walk.js";

const { find, setValue, valueAt } = slots;

/** A count saturates at this value, and is never decreased again. */
const MAX_REPEATS = 2 ** 32 - 1;

export class Counts implements CuckooSpec {
  readonly hasher: Hasher;
  readonly capacity: number;
  readonly errorRate: number;
  readonly shape: Shape;
  keys: CuckooTable;
  /** How many extra times each repeated fingerprint was added. It is created when first needed. */
  repeats: CuckooTable | undefined;

  constructor(
    spec: CuckooSpec,
    keys: CuckooTable = CuckooTable.empty(spec.shape, 0),
    repeats?: CuckooTable,
  ) {
    this.hasher = spec.hasher;
    this.capacity = spec.capacity;
    this.errorRate = spec.errorRate;
    this.shape = spec.shape;
    this.keys = keys;
    this.repeats = repeats;
  }
}

export const copyCounts = (counts: Counts): Counts =>
  new Counts(counts, counts.keys.clone(), counts.repeats?.clone());

function ceilingError({ capacity, errorRate }: Counts): FilterFullError {
  const advice =
    capacity < MAX_CAPACITY
      ? "Delete keys, or make the filter with a higher capacity or with none"
      : "Delete keys, or divide them among several filters";
  const cause = `it holds its capacity of ${capacity} keys. ${advice}`;
  return new FilterFullError(capacity, errorRate, cause);
}

// In the functions below, `at` is the index of the key's entry in the `fingerprints` array.

export function hasFingerprint({ keys }: Counts, at: number): boolean {
  return find(keys.regionOf(at), at) >= 0;
}

export function addFingerprintIfAbsent(counts: Counts, at: number): boolean {
  const { keys } = counts;
  const region = keys.regionOf(at);
  if (find(region, at) >= 0) return false;
  if (keys.count >= counts.capacity) throw ceilingError(counts);
  if (!keys.insert(region, at, 0)) throw crowdedError(counts);
  return true;
}

export function repeatsOf({ repeats }: Counts, at: number): number {
  if (repeats === undefined) return 0;
  const region = repeats.regionOf(at);
  const slot = find(region, at);
  return slot < 0 ? 0 : valueAt(region, slot) >>> 0;
}

export function addRepeats(counts: Counts, at: number, times: number): void {
  counts.repeats ??= CuckooTable.empty(counts.shape, 32);
  const region = counts.repeats.regionOf(at);
  const slot = find(region, at);
  if (slot >= 0) {
    setValue(region, slot, Math.min((valueAt(region, slot) >>> 0) + times, MAX_REPEATS) | 0);
  } else if (!counts.repeats.insert(region, at, times | 0)) throw crowdedError(counts);
}

export function addFingerprint(counts: Counts, at: number): boolean {
  if (addFingerprintIfAbsent(counts, at)) return true;
  addRepeats(counts, at, 1);
  return false;
}

/** Subtracts up to `times` from a fingerprint's repeats. Returns false if it has none. */
function subtractRepeats(counts: Counts, at: number, times: number): boolean {
  const { repeats } = counts;
  if (repeats === undefined) return false;
  const region = repeats.regionOf(at);
  const slot = find(region, at);
  if (slot < 0) return false;
  const held = valueAt(region, slot) >>> 0;
  if (held <= times) repeats.remove(region, slot);
  else if (held < MAX_REPEATS) setValue(region, slot, (held - times) | 0);
  if (repeats.count === 0) counts.repeats = undefined;
  return true;
}

export function deleteFingerprint(counts: Counts, at: number): boolean {
  const { keys } = counts;
  const region = keys.regionOf(at);
  const slot = find(region, at);
  if (slot < 0) return false;
  if (!subtractRepeats(counts, at, 1)) keys.remove(region, slot);
  return true;
}

// The other filter may come from a second copy of this package, which has its own `fingerprints`
// array. Its tables are therefore only iterated over, and never probed.

function everyKey({ keys }: Counts, visit: () => boolean): boolean {
  return keys.regions().every((region) => everyFingerprint(region, 0, visit));
}

function everyRepeat({ repeats }: Counts, visit: (times: number) => boolean): boolean {
  return (repeats?.regions() ?? []).every((region) =>
    everyFingerprint(region, 0, (slot) => visit(valueAt(region, slot) >>> 0)),
  );
}

export function sumOf(mine: Counts, theirs: Counts): Counts {
  const sum = copyCounts(mine);
  everyKey(theirs, () => {
    addFingerprint(sum, 0);
    return true;
  });
  everyRepeat(theirs, (times) => {
    addRepeats(sum, 0, times);
    return true;
  });
  return sum;
}

export function sameCounts(mine: Counts, theirs: Counts): boolean {
  return (
    mine.keys.count === theirs.keys.count &&
    mine.repeats?.count === theirs.repeats?.count &&
    everyKey(theirs, () => hasFingerprint(mine, 0)) &&
    everyRepeat(theirs, (times) => repeatsOf(mine, 0) === times)
  );
}

/**
 * Removes repeats whose fingerprint is not among the keys. A save writes the repeats last, so it
 * can include those of a key that was added after the keys were written.
 */
export function dropOrphanedRepeats(counts: Counts): Counts {
  everyRepeat(counts, (times) => hasFingerprint(counts, 0) || subtractRepeats(counts, 0, times));
  return counts;
}
