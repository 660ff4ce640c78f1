import type { Kind, KindOptions } from "@maybeset/variants";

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
