// From all of an input's hashes to a new filter, in the way that suits its kind.

import { type HashedKeys, type Hasher, isBuiltOnce } from "@maybeset/core/internal";
import type { AnyFilter, AnyKind, AnyMutableFilter, KindOptions } from "@maybeset/variants";
import { KeyCounter } from "../hashes/key-counter.js";
import { spool, spoolParts } from "../hashes/spool.js";
import { formatCount } from "../progress.js";
import { tooFull, unlessFull } from "./fullness.js";

export interface Building {
  /** The file that it is for. */
  readonly name: string;
  readonly kind: AnyKind;
  readonly settings: KindOptions;
  readonly hasher: Hasher;
  /** An empty filter to fill, in place of one made from the settings. */
  readonly model: AnyFilter | undefined;
}

type Hashes = AsyncIterable<HashedKeys>;

const KEYS_BETWEEN_CHECKS = 2 ** 24;

/** Refuses keys that no filter of this kind can hold, while the rest of them are still unread. */
function checkFits({ name, kind, settings }: Building, aboutKeys: number): void {
  const keys = Math.floor(0.95 * aboutKeys);
  if (kind.plan(settings, keys).fits) return;
  throw new Error(
    `${name}: not written, since over ${formatCount(keys)} keys are too many for a ${kind.name} ` +
      `filter at an error rate of ${settings.errorRate}: raise --error-rate, or split the input`,
  );
}

/** Counts the input. Unless the filter was given a size, it refuses too many keys, and none. */
async function* counted(input: Hashes, counter: KeyCounter, building: Building): Hashes {
  const isSized = building.model !== undefined || building.settings.capacity !== undefined;
  let nextCheck = KEYS_BETWEEN_CHECKS;
  for await (const hashes of input) {
    counter.add(hashes.words);
    if (!isSized && counter.total >= nextCheck) {
      checkFits(building, counter.enough);
      nextCheck += KEYS_BETWEEN_CHECKS;
    }
    yield hashes;
  }
  if (counter.total > 0 || isSized || building.kind.can.grow) return;
  const advice = building.kind.can.add ? " (for an empty filter, pass --capacity)" : "";
  throw new Error(`${building.name}: not written, since the input has no keys${advice}`);
}

export async function buildFilter(building: Building, input: Hashes): Promise<AnyFilter> {
  const { name, kind, settings, hasher, model } = building;
  const counter = new KeyCounter();
  const counting = counted(input, counter, building);
  if (isBuiltOnce(kind)) {
    const spooled = await spoolParts(counting, 256);
    let pass = 0;
    return kind.fromParts(() => spooled.pages(`building, pass ${++pass} of 2`), settings);
  }
  // Without a capacity, such a filter takes the highest ceiling, so the keys need not be counted first.
  const hasCeiling = kind.can.grow && kind.can.fillUp;
  let { capacity } = settings;
  let all: Hashes | Iterable<HashedKeys> = counting;
  if (!model && capacity === undefined && !hasCeiling) {
    all = await spool(counting, hasher);
    capacity = counter.enough || 1;
  }
  const filter = (model ?? kind.create({ ...settings, capacity })) as AnyMutableFilter;
  let hasRoom = true;
  // If it fills up, the rest is still counted, so that the error can name a capacity.
  for await (const hashes of all)
    hasRoom &&= unlessFull(kind, filter, () => filter.addAll(hashes)) !== undefined;
  if (!hasRoom) throw tooFull(name, filter, counter.enough, "build it");
  return filter;
}
