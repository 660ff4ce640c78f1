import type { Key } from "@maybeset/core";
import type { GuardFilter, KeySource } from "@maybeset/core/guard";
import { checkOptions, checkWhole, describe, rangeError, typeError } from "@maybeset/core/internal";
import type { CacheLayer } from "./reads/cache-layers.js";
import type { GuardEvent } from "./report.js";

export interface GuardOptions<Id extends Key, Row> {
  /** A `RedisBloomFilter`, or `singleProcessFilter(...)` if no other process writes these rows. */
  filter: GuardFilter;
  /** Gives every key in the database, singly or in pages. It must read the primary, afresh each time. */
  keys: KeySource;
  /** Reads one row from the primary. Null or undefined means that there is none. */
  load: (id: Id) => Row | null | undefined | PromiseLike<Row | null | undefined>;
  /**
   * Gives one spelling for keys that the database takes as equal, and `load` gets that. Without it
   * the filter ignores case, accents, padding, and how a number, UUID or IP address is written.
   */
  normalizeKey?: (id: Id) => Id;
  /** True for an error that means that nothing was written, beyond those of the usual drivers. */
  isRefusal?: (error: unknown) => boolean;
  /** How long after its function has returned or thrown a write may still commit. Default 30,000. */
  commitWithinMs?: number;
  /** How long a read waits for each answer of the filter before it goes on without. Default 150. */
  maxFilterWaitMs?: number;
  /** The largest filter of which a copy is kept, to order the queue. Default 32 MiB. */
  maxCopyBytes?: number;
  /** Nearest first. */
  caches?: readonly CacheLayer[];
  /** `"observe"` blocks nothing and fails nothing, and checks every "absent". Default `"enforce"`. */
  mode?: "enforce" | "observe";
  /** How long a false positive is remembered to have no row. Default 5,000; 0 turns it off. */
  missingTtlMs?: number;
  /** The share of "absent" answers that is checked against the database. Default 0.002. */
  auditRate?: number;
  /** Default 10. */
  maxAuditsPerSecond?: number;
  /** How many loads run at once for ids that the filter cannot answer for. Default 16. */
  maxConcurrentLoads?: number;
  /** How many more may wait. Past that, a get rejects with `GuardOverloadedError`. Default 10,000. */
  maxQueuedLoads?: number;
  /** Without it, a missed row, a failed rebuild and a lasting outage raise a process warning. */
  onEvent?: (event: GuardEvent) => unknown;
}

const DEFAULTS = {
  isRefusal: (): boolean => false,
  commitWithinMs: 30_000,
  maxFilterWaitMs: 150,
  maxCopyBytes: 32 * 2 ** 20,
  caches: [],
  mode: "enforce",
  missingTtlMs: 5000,
  auditRate: 0.002,
  maxAuditsPerSecond: 10,
  maxConcurrentLoads: 16,
  maxQueuedLoads: 10_000,
};

export type GuardSettings = GuardOptions<Key, unknown> &
  Required<Pick<GuardOptions<Key, unknown>, keyof typeof DEFAULTS>>;

const DAY_MS = 86_400_000;
const MAY_BE_ZERO = [
  "missingTtlMs",
  "maxAuditsPerSecond",
  "maxQueuedLoads",
  "maxCopyBytes",
] as const;

export function checkFunction(name: string, value: unknown): void {
  if (typeof value === "function") return;
  throw typeError(`${name} must be a function, got ${describe(value)}`);
}

export function checkGuardOptions(options: unknown): GuardSettings {
  const known = ["filter", "keys", "load", "normalizeKey", ...Object.keys(DEFAULTS), "onEvent"];
  const given = Object.entries(checkOptions(options, known)).filter(([, set]) => set !== undefined);
  const settings = { ...DEFAULTS, ...Object.fromEntries(given) } as unknown as GuardSettings;
  const { filter, caches, mode, auditRate } = settings;
  if (typeof filter?.guardPort !== "function") {
    throw typeError(
      `filter must be a RedisBloomFilter, or singleProcessFilter({ errorRate }) if no other ` +
        `process writes these rows, got ${describe(filter)}`,
    );
  }
  for (const name of ["keys", "load", "isRefusal"] as const) checkFunction(name, settings[name]);
  for (const name of ["normalizeKey", "onEvent"] as const) {
    if (name in settings) checkFunction(name, settings[name]);
  }
  if (!Array.isArray(caches)) {
    throw typeError(`caches must be an array of { cache, ttlMs }, got ${describe(caches)}`);
  }
  if (mode !== "enforce" && mode !== "observe") {
    throw typeError(`mode must be "enforce" or "observe", got ${describe(mode)}`);
  }
  if (typeof auditRate !== "number" || !(auditRate >= 0 && auditRate <= 1)) {
    throw rangeError(`auditRate must be between 0 and 1, got ${describe(auditRate)}`);
  }
  for (const name of MAY_BE_ZERO) checkWhole(name, settings[name], 0, Number.MAX_SAFE_INTEGER);
  checkWhole("maxConcurrentLoads", settings.maxConcurrentLoads, 1, Number.MAX_SAFE_INTEGER);
  checkWhole("commitWithinMs", settings.commitWithinMs, 100, DAY_MS);
  checkWhole("maxFilterWaitMs", settings.maxFilterWaitMs, 1, DAY_MS);
  return settings;
}
