import { type CapacityOptions, planLayout } from "@maybeset/core";
import {
  checkOptions,
  checkWhenFull,
  checkWhole,
  createHasher,
  HASHER_OPTIONS,
  rangeError,
  type StoredHasher,
} from "@maybeset/core/internal";
import type { FilterSettings } from "./stored/context.js";
import { MAX_REGIONS, type Shape, shapeOf } from "./stored/generation.js";

/** The size and seed apply when this client builds the filter. Otherwise the stored ones do. */
export interface RedisBloomFilterOptions extends Omit<CapacityOptions, "source"> {
  /** How long a lookup or an add waits for Redis before it rejects. Default 2,000. */
  timeoutMs?: number;
  /** How long a rebuild or a guarded write may miss its heartbeats before it counts as dead. Default 5,000. */
  leaseMs?: number;
}

const OPTION_NAMES = [
  "capacity",
  "errorRate",
  // The format in Redis cannot store the `source` option.
  ...HASHER_OPTIONS.filter((name) => name !== "source"),
  "whenFull",
  "timeoutMs",
  "leaseMs",
];
const DAY_MS = 86_400_000;

/** @internal */
export function planShape(
  size: { capacity: number; errorRate: number },
  hasher: StoredHasher,
): Shape {
  const { capacity, errorRate } = size;
  const layout = planLayout({ capacity, errorRate });
  if (layout.regions <= MAX_REGIONS) return shapeOf(layout, hasher, size);
  throw rangeError(
    `capacity ${capacity} at errorRate ${errorRate} needs ${layout.regions} ` +
      `regions of 4 MiB, past the limit of ${MAX_REGIONS}`,
    "MAYBESET_TOO_LARGE",
  );
}

export function checkFilterOptions(options: RedisBloomFilterOptions): FilterSettings {
  const { whenFull, timeoutMs = 2000, leaseMs = 5000 } = checkOptions(options, OPTION_NAMES);
  const settings = {
    capacity: options.capacity,
    errorRate: options.errorRate,
    hasher: createHasher(options),
    givesNormalize: options.normalize !== undefined,
    whenFull: checkWhenFull(whenFull),
    timeoutMs: checkWhole("timeoutMs", timeoutMs, 1, DAY_MS),
    leaseMs: checkWhole("leaseMs", leaseMs, 100, DAY_MS),
  };
  planShape(settings, settings.hasher);
  return settings;
}
