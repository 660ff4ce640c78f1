import type { CapacityOptions, HasherOptions } from "@maybeset/core";

/** Sizes a filter by hand. It promises no error rate, and is never full. */
export interface BitsOptions extends HasherOptions {
  /** Up to 2^35. Rounded up to equal regions of whole 512-bit blocks. */
  bits: number;
  /** How many bits stand for a key, from 1 to 64. */
  hashes: number;
}

export interface SharedOption {
  /** Keeps the bits in shared memory, so that workers can use them: see `share`. Default false. */
  shared?: boolean;
}

export type BloomFilterOptions = (CapacityOptions | BitsOptions) & SharedOption;

/** As for the constructor, but `capacity` defaults to the number of keys. */
export type FromOptions =
  | BloomFilterOptions
  | (Omit<CapacityOptions, "capacity"> & SharedOption & { capacity?: undefined });

export const OPTION_NAMES: readonly string[] = [
  "capacity",
  "errorRate",
  "bits",
  "hashes",
  "seed",
  "normalize",
  "secret",
  "source",
  "whenFull",
  "shared",
];
