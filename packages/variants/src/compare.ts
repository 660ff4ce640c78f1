// What the command and the demo say about any variant, worked out in one place.

import type { Key, KeySource, Normalization, ReadonlyFilter } from "@maybeset/core";
import { filterCan, hasherOf, type KindOptions, type Plan } from "@maybeset/core/internal";
import { type AnyFilter, type AnyKind, loadKind, loadKinds, type Variant } from "./kinds.js";

/** As far as every kind plans, and far more than any machine's memory holds at a low rate. */
export const MAX_PLANNED_KEYS = 1e11;

/** Longer than any measurement, so that a filter that expires forgets nothing meanwhile. */
const STEADY_WINDOW_MS = 86_400_000;

export interface VariantPlan extends Plan {
  readonly variant: Variant;
  readonly bitsPerKey: number;
}

/** The cost of holding `keys` keys. A kind that grows is told no capacity, as its users would not know one. */
export function planVariant(kind: AnyKind, keys: number, errorRate: number): VariantPlan {
  const plan = kind.plan({ errorRate, windowMs: STEADY_WINDOW_MS }, keys);
  return { variant: kind.name, ...plan, bitsPerKey: (8 * plan.byteLength) / keys };
}

export async function planVariants(keys: number, errorRate: number): Promise<VariantPlan[]> {
  return (await loadKinds()).map((kind) => planVariant(kind, keys, errorRate));
}

/** For `@maybeset/measure`: an empty filter, or a built one if the kind takes no keys later. */
export function creatorOf(
  kind: AnyKind,
  more: Partial<KindOptions> = {},
): (options: KindOptions, keys: readonly Key[]) => AnyFilter {
  return (given, keys) => {
    const options = { windowMs: STEADY_WINDOW_MS, ...given, ...more };
    return kind.can.add ? kind.create(options) : kind.from(keys, options);
  };
}

/** Whether a filter of this kind is full. A filter with `whenFull: "degrade"` can be, without throwing. */
export const isFull = (kind: Pick<AnyKind, "can">, filter: ReadonlyFilter): boolean =>
  filterCan(kind, filter, "fillUp") && filter.isFull();

/** Named as in the library. Null stands for what does not apply. */
export interface Figures {
  readonly variant: Variant;
  readonly byteLength: number;
  readonly estimatedKeyCount: number;
  readonly capacity: number | null;
  readonly errorRate: number | null;
  readonly estimatedErrorRate: number;
  readonly full: boolean;
  readonly seed: number;
  readonly normalize: readonly Normalization[];
  /** The part of a record that its keys were taken from. */
  readonly source: KeySource | null;
  /** Whether it was made with a secret. */
  readonly keyed: boolean;
  /** What only this variant has. */
  readonly own: Record<string, number>;
}

export async function figuresOf(filter: AnyFilter): Promise<Figures> {
  const kind = await loadKind(filter.variant);
  return {
    variant: kind.name,
    byteLength: filter.byteLength,
    estimatedKeyCount: Math.round(filter.estimatedKeyCount()),
    capacity: filter.capacity ?? null,
    errorRate: filter.errorRate ?? null,
    estimatedErrorRate: filter.estimatedErrorRate(),
    full: isFull(kind, filter),
    seed: filter.seed,
    normalize: filter.normalize,
    source: hasherOf(filter).source ?? null,
    keyed: hasherOf(filter).secretCheck !== undefined,
    own: kind.figures(filter),
  };
}
