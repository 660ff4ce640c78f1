// What @maybeset/guard needs from a filter. It lives here because the guard and the Redis filter
// do not depend on each other. A key's `name` is the one string that stands for its bytes.

import type { Key } from "../keys/key.js";

export interface FilterHealth {
  /** Why the filter cannot vouch for every "absent", if it cannot. */
  readonly fault: string | undefined;
  /** True if it has a fault, is outgrown, or has a dead rebuild's leftovers. */
  readonly needsRebuild: boolean;
  readonly outgrown: boolean;
  /** True while somebody is rebuilding it. */
  readonly rebuilding: boolean;
  /** Changes with every rebuild. */
  readonly generation: string | undefined;
  /** The capacity that the next rebuild should have at least. */
  readonly capacity: number;
}

export interface Refill {
  /** The generation to replace. If it has been replaced already, nothing happens. */
  readonly generation: string | undefined;
  readonly capacity: number;
  /** Called once every writer's adds reach the new generation. */
  readonly pages: (signal: AbortSignal) => AsyncIterable<readonly Key[]>;
  readonly signal: AbortSignal;
}

export interface GuardPort {
  /** Keeps this filter's rows apart from others in a cache that they share. */
  readonly name: string;

  /** Rejects, with a `reason`, when it cannot vouch for the answer. */
  has(key: Key): Promise<boolean>;

  /**
   * Adds keys ahead of their commit, and records that a write is under way. Resolves to the function
   * that ends it. A write that ends unfinished, or never ends, makes the filter need a rebuild.
   */
  beginWrite(keys: readonly Key[]): Promise<(finished: boolean) => Promise<void>>;
  /** Once this resolves, no server finds these committed keys absent, or recalls "no row" for them. */
  publish(keys: readonly Key[], names: readonly string[]): Promise<void>;
  /** A token for each stretch of writes that has not ended. */
  writesUnderWay(): Promise<readonly string[]>;

  /** True if the key is remembered to have no row. Otherwise a ticket, to take before loading it. */
  recall(name: string): Promise<true | string>;
  /**
   * False if the key may have been published since the ticket was taken. Otherwise, if `missingMs`
   * is above zero, remembers for that long that it has no row.
   */
  settle(name: string, ticket: string, missingMs: number): Promise<boolean>;

  check(): Promise<FilterHealth>;
  /** False if somebody else has rebuilt it, or is doing so. */
  refill(refill: Refill): Promise<boolean>;
}

/** A `RedisBloomFilter`, or what `singleProcessFilter` returns. */
export interface GuardFilter {
  /** For the guard alone. */
  guardPort(): GuardPort;
}
