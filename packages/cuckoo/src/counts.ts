// What the cuckoo filter holds: each print once, and apart from that how often it came again.

import { FilterFullError, type Hasher } from "@maybeset/core/internal";
import { crowdedError, MAX_CAPACITY, type Settings } from "./settings.js";
import type { Shape } from "./table/shape.js";
import { slots } from "./table/slots.js";
import { Table } from "./table/table.js";
import { everyPrint } from "./table/walk.js";

const { find, setValue, valueAt } = slots;

/** A count that gets here has lost track, and stays for good. */
const MAX_REPEATS = 2 ** 32 - 1;

export class Counts implements Settings {
  readonly hasher: Hasher;
  readonly capacity: number;
  readonly errorRate: number;
  readonly shape: Shape;
  keys: Table;
  /** For each print that was added more than once, how many more times. Made when first needed. */
  repeats: Table | undefined;

  constructor(settings: Settings, keys: Table = Table.empty(settings.shape, 0), repeats?: Table) {
    this.hasher = settings.hasher;
    this.capacity = settings.capacity;
    this.errorRate = settings.errorRate;
    this.shape = settings.shape;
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

// Each call is for the print in hand at `at`.

export function hasPrint({ keys }: Counts, at: number): boolean {
  return find(keys.regionOf(at), at) >= 0;
}

export function addPrintIfAbsent(counts: Counts, at: number): boolean {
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
  counts.repeats ??= Table.empty(counts.shape, 32);
  const region = counts.repeats.regionOf(at);
  const slot = find(region, at);
  if (slot >= 0) {
    setValue(region, slot, Math.min((valueAt(region, slot) >>> 0) + times, MAX_REPEATS) | 0);
  } else if (!counts.repeats.insert(region, at, times | 0)) throw crowdedError(counts);
}

export function addPrint(counts: Counts, at: number): boolean {
  if (addPrintIfAbsent(counts, at)) return true;
  addRepeats(counts, at, 1);
  return false;
}

/** Takes up to `times` from a print's repeats. False if it has none. */
function takeRepeats(counts: Counts, at: number, times: number): boolean {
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

export function deletePrint(counts: Counts, at: number): boolean {
  const { keys } = counts;
  const region = keys.regionOf(at);
  const slot = find(region, at);
  if (slot < 0) return false;
  if (!takeRepeats(counts, at, 1)) keys.remove(region, slot);
  return true;
}

// The other counts may come from a second copy of this package, which has other prints in hand. So
// they are only ever walked, and never probed.

function everyKey({ keys }: Counts, visit: () => boolean): boolean {
  return keys.regions().every((region) => everyPrint(region, 0, visit));
}

function everyRepeat({ repeats }: Counts, visit: (times: number) => boolean): boolean {
  return (repeats?.regions() ?? []).every((region) =>
    everyPrint(region, 0, (slot) => visit(valueAt(region, slot) >>> 0)),
  );
}

export function sumOf(mine: Counts, theirs: Counts): Counts {
  const sum = copyCounts(mine);
  everyKey(theirs, () => {
    addPrint(sum, 0);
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
    everyKey(theirs, () => hasPrint(mine, 0)) &&
    everyRepeat(theirs, (times) => repeatsOf(mine, 0) === times)
  );
}

/** A save reads the repeats last, so it can catch those of a key that came too late for it. */
export function dropStrayRepeats(counts: Counts): Counts {
  everyRepeat(counts, (times) => hasPrint(counts, 0) || takeRepeats(counts, 0, times));
  return counts;
}
