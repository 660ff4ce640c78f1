// What @maybeset/guard needs from a filter. It lives here because the guard and the Redis filter
// do not depend on each other. A key's `name` is the one string that stands for its bytes.

import type { Key } from "../keys/key.js";

export interface PortSettings {
  /** How long after a write has ended its commit may still land. */
  readonly lateCommitMs: number;
  /** How long `has`, `recall` and `settle` wait before they reject with the reason "timeout". */
  readonly maxFilterWaitMs: number;
  readonly maxCopyBytes: number;
}

export interface FilterHealth {
  /** Why the filter cannot vouch for every "absent", if it cannot. */
  readonly fault: string | undefined;
  /** True while rows may yet be committed that it was not told of, so that no rebuild can help. */
  readonly inDoubt: boolean;
  /** True if it has a fault, is outgrown, or has a dead rebuild's leftovers. */
  readonly needsRebuild: boolean;
  readonly outgrown: boolean;
  /** True while somebody is rebuilding it. */
  readonly rebuilding: boolean;
  /** Changes with every rebuild. */
  readonly generation: string | undefined;
  /** The capacity that the next rebuild should have at least. */
  readonly capacity: number;
  /** Undefined if it has a fault. */
  readonly figures: FilterFigures | undefined;
}

export interface FilterFigures {
  /** The keys that it holds, as a share of its capacity. */
  readonly fill: number;
  readonly errorRate: number;
  /** Since the scan that filled it began. */
  readonly ageMs: number;
}

export interface Refill {
  /** The generation to replace. If it has been replaced already, nothing happens. */
  readonly generation: string | undefined;
  readonly capacity: number;
  /** How many keys a lookup may ask for. They share the error rate. */
  readonly keysPerLookup: number;
  /** Called once every writer's adds reach the new generation. */
  readonly pages: (signal: AbortSignal) => AsyncIterable<readonly Key[]>;
  readonly signal: AbortSignal;
}

/** What is remembered of a key, and a ticket to take before loading it. */
export interface Note {
  readonly ticket: string;
  /** "missing": it has no row. "written": its commit may be yet to come, so no load is final. */
  readonly says: "missing" | "written" | undefined;
}

/** Rows are being written around the filter; the last of them may commit late; or none can. */
export type Doubt = "open" | "late" | "over";

/** Whether the filter has a key, or "alias" if it has only that other spelling. */
export type Answer = boolean | "alias";

export interface GuardPort {
  /** Keeps this filter's rows apart from others in a cache that they share. */
  readonly name: string;
  /** The generation that gave the latest answers. */
  readonly generation: string | undefined;

  /** Throws or rejects, with a `reason`, when it cannot vouch for the answer. */
  has(key: Key, alias?: Key): Answer | Promise<Answer>;
  /** For up to 8,192 keys, and in no hurry. */
  hasBatch(keys: readonly Key[]): Promise<Uint8Array>;
  /** By a copy that may be out of date: good for ordering work, never for an answer. */
  seemsAbsent(key: Key): boolean;
  /** Brings that copy up to date, if it is due. Never rejects. */
  refreshCopy(health: FilterHealth): Promise<void>;

  /**
   * Adds keys ahead of their commit, and records that a write is under way. Resolves to the function
   * that ends it. A write that ends unfinished, or never ends, raises a late doubt.
   */
  beginWrite(keys: readonly Key[]): Promise<(finished: boolean) => Promise<void>>;
  /**
   * Once this resolves, no server finds these keys absent. For `lateCommitMs` they are among the
   * recent keys, and their notes say "written".
   */
  publish(keys: readonly Key[], names: readonly string[]): Promise<void>;
  /** What any server has published lately. A scan that starts now may not see those rows yet. */
  recentKeys(): AsyncIterable<readonly Key[]> | Iterable<readonly Key[]>;
  /** A token for each stretch of writes that has not ended. */
  writesUnderWay(): Promise<readonly string[]>;
  /**
   * Raises or changes a doubt. From then on no server blocks, until the doubt has ended and a rebuild
   * has begun after that. A late doubt ends after `lateCommitMs`, as does an open one whose process dies.
   */
  doubt(token: string, doubt: Doubt): Promise<void>;

  /** A note lasts no longer than its generation, nor than the ticket that it is taken `within`. */
  recall(name: string, within?: Note): Promise<Note>;
  /**
   * False if the key may have been published since the note was taken. Otherwise, if `missingMs` is
   * above zero and the note says nothing yet, remembers for that long that it has no row.
   */
  settle(name: string, note: Note, missingMs: number): Promise<boolean>;

  check(): Promise<FilterHealth>;
  /**
   * Builds it afresh, with a seed that nobody can foresee. Resolves to the new generation, or to
   * undefined if somebody else has rebuilt it, or is doing so.
   */
  refill(refill: Refill): Promise<string | undefined>;
  close(): void;
}

/** A `RedisBloomFilter`, or what `singleProcessFilter` returns. */
export interface GuardFilter {
  /** For the guard alone. */
  guardPort(settings: PortSettings): GuardPort;
}
