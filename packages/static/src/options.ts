import {
  checkErrorRate,
  checkOptions,
  createHasher,
  HASHER_OPTIONS,
  type Hasher,
  type HasherOptions,
} from "@maybeset/core/internal";

export interface StaticOptions extends HasherOptions {
  /** The chance of a false positive, from 1e-12 to 0.5. */
  errorRate: number;
}

export const OPTION_NAMES: readonly string[] = ["errorRate", ...HASHER_OPTIONS];

export function checkSettings(options: StaticOptions): { hasher: Hasher; errorRate: number } {
  const checked = checkOptions(options, OPTION_NAMES);
  return { errorRate: checkErrorRate(checked.errorRate), hasher: createHasher(checked) };
}
