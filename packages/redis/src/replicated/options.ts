import type { Filter } from "@maybeset/core";
import {
  checkOptions,
  checkWhole,
  describe,
  hasherOf,
  openHasher,
  typeError,
} from "@maybeset/core/internal";
import type { Secret } from "./copy/local-filter.js";

export interface ReplicatedFilterOptions {
  /** Makes the filter that is stored if there is none. Otherwise only its secret counts. */
  create?: (() => Filter | Promise<Filter>) | undefined;
  /** The stored filter's secret, if `create` does not give it. */
  secret?: Uint8Array | undefined;
  /** How long calls wait while Redis answers none of them, before they reject. Default 5,000. */
  timeoutMs?: number | undefined;
  /** How long a process may go unheard before the keys of its `once` calls are free. Default 5,000. */
  leaseMs?: number | undefined;
}

export interface CheckedOptions {
  readonly initial: Filter | undefined;
  readonly secret: Secret;
  readonly timeoutMs: number;
  readonly leaseMs: number;
}

export const DEFAULT_TIMEOUT_MS = 5000;
const OPTION_NAMES = ["create", "secret", "timeoutMs", "leaseMs"];
const DAY_MS = 86_400_000;

async function callCreate(create: unknown): Promise<Filter> {
  const filter = typeof create === "function" ? await create() : undefined;
  if (typeof filter?.addIfAbsentBatch === "function" && filter.toChunks) return filter;
  const got = filter?.variant
    ? `a ${filter.variant} filter`
    : describe(typeof create === "function" ? filter : create);
  throw typeError(
    "create must be a function that returns a filter which takes keys, " +
      `such as () => new CuckooFilter({ errorRate: 1e-9 }), got ${got}`,
  );
}

export async function checkOpenOptions(options: ReplicatedFilterOptions): Promise<CheckedOptions> {
  const given = checkOptions(options, OPTION_NAMES);
  const timeoutMs = checkWhole("timeoutMs", given.timeoutMs ?? DEFAULT_TIMEOUT_MS, 1, DAY_MS);
  const leaseMs = checkWhole("leaseMs", given.leaseMs ?? 5000, 100, DAY_MS);
  const initial = given.create === undefined ? undefined : await callCreate(given.create);
  const hasher = initial && hasherOf(initial);
  // A filter that would be stored without the secret is refused.
  if (hasher && options.secret !== undefined) openHasher(hasher, options.secret);
  return { initial, secret: options.secret ?? hasher, timeoutMs, leaseMs };
}
