import type { Kind, KindOptions, Plan } from "@maybeset/variants";

export interface Sizing {
  readonly capacity: number;
  readonly errorRate: number;
  /** Whether the filters that can do without a capacity are told it all the same. */
  readonly told: boolean;
  readonly windowMs: number;
  /** Whether a filter that is built once can be searched without loading it. */
  readonly seekable?: boolean;
}

/** Those options that mean something to a kind. What is planned, shown as code and built is this. */
export function optionsFor({ can }: Pick<Kind, "can">, sizing: Sizing): KindOptions {
  const { capacity, errorRate, told, windowMs, seekable } = sizing;
  return {
    ...(can.add && (told || !can.grow) && { capacity }),
    errorRate,
    ...(can.expire && { windowMs }),
    ...(!can.add && seekable && { seekable }),
  };
}

/** The sizing as `maybeset plan` has it: no capacity for a kind that grows, and no seekable file. */
export function plainSizing(sizing: Sizing): Sizing {
  return { ...sizing, told: false, seekable: false };
}

export interface Choice {
  readonly kind: Kind;
  readonly options: KindOptions;
  readonly plan: Plan;
}

/** A kind's options and its cost for `keys` keys. Undefined past the kind's limits. */
export function choiceOf(kind: Kind, sizing: Sizing, keys = sizing.capacity): Choice | undefined {
  const options = optionsFor(kind, sizing);
  try {
    const plan = kind.plan(options, keys);
    return plan.fits ? { kind, options, plan } : undefined;
  } catch (error) {
    // A kind may refuse the capacity itself.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Whether a kind that grows would stop at the capacity in these options. Some grow on past it. */
export function hasCeiling({ can }: Kind, options: KindOptions): boolean {
  return can.grow && can.fillUp && options.capacity !== undefined;
}
