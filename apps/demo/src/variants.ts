import type { Filter } from "@maybeset/core";
import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";

export type Variant = keyof typeof CLASSES;

export interface Sizing {
  readonly capacity: number;
  readonly errorRate: number;
}

export const VARIANTS: readonly Variant[] = ["standard", "counting", "scalable"];

export const CLASSES = {
  standard: BloomFilter,
  counting: CountingBloomFilter,
  scalable: ScalableBloomFilter,
};

/** A filter that takes keys past its capacity, so that one can watch what that does to it. */
export function overfillable(variant: Variant, sizing: Sizing): Filter {
  if (variant === "scalable") return new ScalableBloomFilter(sizing);
  return new CLASSES[variant]({ ...sizing, whenFull: "degrade" });
}
