import {
  checkErrorRate,
  checkFlag,
  checkOptions,
  createHasher,
  HASHER_OPTIONS,
  type Hasher,
  type HasherOptions,
} from "@maybeset/core/internal";

export interface StaticOptions extends HasherOptions {
  /** The chance of a false positive, from 1e-12 to 0.5. */
  errorRate: number;
  /** Saves it in a form that `openFilter` can search without loading it. Default: false. */
  seekable?: boolean | undefined;
}

/** The options, once they have been checked. */
export interface BuildOptions {
  readonly hasher: Hasher;
  readonly errorRate: number;
  readonly seekable: boolean;
}

export const OPTION_NAMES: readonly string[] = ["errorRate", "seekable", ...HASHER_OPTIONS];

export function checkBuildOptions(options: StaticOptions): BuildOptions {
  const checked = checkOptions(options, OPTION_NAMES);
  return {
    errorRate: checkErrorRate(checked.errorRate),
    hasher: createHasher(checked),
    seekable: checkFlag("seekable", checked.seekable),
  };
}
