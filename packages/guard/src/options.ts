import type { Key } from "@maybeset/core";
import type { GuardFilter, KeySource } from "@maybeset/core/guard";
import { checkOptions, checkWhole, describe, rangeError, typeError } from "@maybeset/core/internal";
import type { CacheLayer } from "./caches.js";
import type { GuardEvent } from "./report.js";

export interface GuardOptions<Id extends Key, Row> {
  /** A `RedisBloomFilter`, or `singleProcessFilter(...)` if no other process writes these rows. */
  filter: GuardFilter;
  /** Gives every key in the database, singly or in pages. It must read the primary, afresh each time. */
  keys: KeySource;
  /** Reads one row from the primary. Null or undefined means that there is none. */
  load: (id: Id) => Row | null | undefined | PromiseLike<Row | null | undefined>;
  /** Gives one spelling for keys that the database takes as equal. It is applied to every key. */
  normalizeKey?: (id: Id) => Id;
  /** Nearest first. */
  caches?: readonly CacheLayer[];
  /** `"observe"` checks every "absent" against the database, and blocks nothing. Default `"enforce"`. */
  mode?: "enforce" | "observe";
  /** How long a false positive is remembered to have no row. Default 5,000; 0 turns it off. */
  missingTtlMs?: number;
  /** The share of "absent" answers that is checked against the database. Default 0.002. */
  auditRate?: number;
  /** Default 10. */
  maxAuditsPerSecond?: number;
  /** How many loads run at once while the filter is unavailable. Default 16. */
  maxConcurrentLoads?: number;
  /** How many more may wait. Past that, a get rejects with `GuardOverloadedError`. Default 10,000. */
  maxQueuedLoads?: number;
  /** Without it, the first missed row and the first failed rebuild raise a process warning. */
  onEvent?: (event: GuardEvent) => unknown;
}

const DEFAULTS = {
  normalizeKey: (id: Key): Key => id,
  caches: [],
  mode: "enforce",
  missingTtlMs: 5000,
  auditRate: 0.002,
  maxAuditsPerSecond: 10,
  maxConcurrentLoads: 16,
  maxQueuedLoads: 10_000,
};

export type Settings = Required<Omit<GuardOptions<Key, unknown>, "onEvent">> &
  Pick<GuardOptions<Key, unknown>, "onEvent">;

export function checkFunction(name: string, value: unknown): void {
  if (typeof value === "function") return;
  throw typeError(`${name} must be a function, got ${describe(value)}`);
}

export function checkGuardOptions(options: unknown): Settings {
  const known = ["filter", "keys", "load", ...Object.keys(DEFAULTS), "onEvent"];
  const given = Object.entries(checkOptions(options, known)).filter(([, set]) => set !== undefined);
  const settings = { ...DEFAULTS, ...Object.fromEntries(given) } as unknown as Settings;
  const { filter, caches, mode, auditRate, onEvent } = settings;
  if (typeof filter?.guardPort !== "function") {
    throw typeError(
      `filter must be a RedisBloomFilter, or singleProcessFilter({ errorRate }) if no other ` +
        `process writes these rows, got ${describe(filter)}`,
    );
  }
  for (const name of ["keys", "load", "normalizeKey"] as const) checkFunction(name, settings[name]);
  if (onEvent !== undefined) checkFunction("onEvent", onEvent);
  if (!Array.isArray(caches)) {
    throw typeError(`caches must be an array of { cache, ttlMs }, got ${describe(caches)}`);
  }
  if (mode !== "enforce" && mode !== "observe") {
    throw typeError(`mode must be "enforce" or "observe", got ${describe(mode)}`);
  }
  if (typeof auditRate !== "number" || !(auditRate >= 0 && auditRate <= 1)) {
    throw rangeError(`auditRate must be between 0 and 1, got ${describe(auditRate)}`);
  }
  for (const name of ["missingTtlMs", "maxAuditsPerSecond", "maxQueuedLoads"] as const) {
    checkWhole(name, settings[name], 0, Number.MAX_SAFE_INTEGER);
  }
  checkWhole("maxConcurrentLoads", settings.maxConcurrentLoads, 1, Number.MAX_SAFE_INTEGER);
  return settings;
}
