import type { Kind, KindOptions, Plan } from "@maybeset/variants";

export interface Sizing {
  readonly capacity: number;
  readonly errorRate: number;
  /** Whether the filters that can do without a capacity are told it all the same. */
  readonly told: boolean;
  readonly windowMs: number;
}

/** Those options that mean something to a kind. What is planned, shown as code and built is this. */
export function optionsFor({ can }: Pick<Kind, "can">, sizing: Sizing): KindOptions {
  const { capacity, errorRate, told, windowMs } = sizing;
  return {
    ...(can.add && (told || !can.grow) && { capacity }),
    errorRate,
    ...(can.expire && { windowMs }),
  };
}

/** The cost of `keys` keys in a filter with these options. Undefined past the kind's limits. */
export function planWithin(kind: Kind, options: KindOptions, keys: number): Plan | undefined {
  try {
    const plan = kind.plan(options, keys);
    return plan.fits ? plan : undefined;
  } catch (error) {
    // A kind may refuse the capacity itself.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
