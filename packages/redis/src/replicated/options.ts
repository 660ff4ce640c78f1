import type { Filter } from "@maybeset/core";
import {
  checkFlag,
  checkOptions,
  checkWhole,
  describe,
  hasherOf,
  openHasher,
  typeError,
} from "@maybeset/core/internal";
import type { Secret } from "./copy/local-filter.js";

export interface ReplicatedFilterOptions {
  /**
   * Runs at every open. Its filter is stored if there is none. Otherwise the stored filter must have
   * the same variant, window, `normalize` and secret, and an error rate that is no higher.
   */
  create?: (() => Filter | Promise<Filter>) | undefined;
  /** The stored filter's secret, for when there is no `create` to give it. */
  secret?: Uint8Array | undefined;
  /** How long calls wait while Redis answers none of them, before they reject. Default 5,000. */
  timeoutMs?: number | undefined;
  /** How long a process may go unheard before the keys of its `once` calls are free. Default 5,000. */
  leaseMs?: number | undefined;
  /** Called when Redis lost keys that no copy could put back. Default: a process warning. */
  onDataLoss?: ((error: Error) => void) | undefined;
  /** For maybeset's own command, which compares the stored filter with its flags. It may change. */
  acceptsStored?: boolean | undefined;
}

export interface OnceOptions {
  /** Once it is aborted, the call rejects with its reason, and the keys are free for other callers. */
  signal?: AbortSignal | undefined;
}

export interface CheckedOptions {
  readonly initial: Filter | undefined;
  readonly secret: Secret;
  readonly timeoutMs: number;
  readonly leaseMs: number;
  readonly onDataLoss: (error: Error) => void;
  readonly acceptsStored: boolean;
}

export const DEFAULT_TIMEOUT_MS = 5000;
const OPTION_NAMES = ["create", "secret", "timeoutMs", "leaseMs", "onDataLoss", "acceptsStored"];
const DAY_MS = 86_400_000;

export function checkFunction(name: string, value: unknown): void {
  if (typeof value === "function") return;
  throw typeError(`${name} must be a function, got ${describe(value)}`);
}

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
  const { onDataLoss = (error) => process.emitWarning(error) } = options;
  checkFunction("onDataLoss", onDataLoss);
  const acceptsStored = checkFlag("acceptsStored", given.acceptsStored);
  const initial = given.create === undefined ? undefined : await callCreate(given.create);
  const hasher = initial && hasherOf(initial);
  // A filter that would be stored without the secret is refused.
  if (hasher && options.secret !== undefined) openHasher(hasher, options.secret);
  return {
    initial,
    secret: options.secret ?? hasher,
    timeoutMs,
    leaseMs,
    onDataLoss,
    acceptsStored,
  };
}

export function checkSignal(options: OnceOptions): AbortSignal | undefined {
  // It has no property of its own, so it would pass for empty options.
  if (options instanceof AbortSignal) throw typeError("pass the signal as { signal }");
  const { signal } = checkOptions(options, ["signal"]);
  if (signal === undefined || signal instanceof AbortSignal) return signal;
  throw typeError(`signal must be an AbortSignal, got ${describe(signal)}`);
}
