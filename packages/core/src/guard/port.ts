// What @maybeset/guard needs from a filter. It lives here because the guard and the Redis filter
// do not depend on each other. A "key" here is the one form of an id that the filter holds.
//
// A "late commit" is one that lands after the guard's part of the write has ended, as when the write
// is inside a transaction. A "doubt" is a record that rows may be committed whose keys nobody adds.

import type { Key } from "../keys/key.js";

export interface PortOptions {
  /** How long after a write has ended its commit may still land. */
  readonly lateCommitMs: number;
  /** How long `has` and tickets wait before they reject with the reason "timeout". */
  readonly maxFilterWaitMs: number;
  readonly maxCopyBytes: number;
  /** Whether the keys are folded ids. A filter of the other kind of key is of no use to the guard. */
  readonly folded: boolean;
  /** True in observe mode, where writes go ahead even if the filter cannot record them. */
  readonly observing: boolean;
}

export interface FilterHealth {
  /** Why the filter's "absent" cannot be trusted, if it cannot. */
  readonly fault: string | undefined;
  /** True while a doubt has yet to end. No rebuild can cure the fault until then. */
  readonly inDoubt: boolean;
  /** True if a rebuild died and left keys behind, which the next one removes. */
  readonly hasLeftovers: boolean;
  /** True while any server is rebuilding it. */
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
  /** The time since the scan that filled it began. */
  readonly ageMs: number;
}

export interface RebuildRequest {
  /** The generation to replace. If it has been replaced already, nothing happens. */
  readonly generation: string | undefined;
  readonly capacity: number;
  /** Scans the table. It is called once every writer's adds reach the new generation. */
  readonly scan: (signal: AbortSignal) => AsyncIterable<readonly Key[]>;
  readonly signal: AbortSignal;
}

/** Taken before a load, to learn afterwards whether any server wrote the key in the meantime. */
export interface Ticket {
  /** "missing": a recent load found no row. "written": a late commit may still change the row. */
  readonly status: "missing" | "written" | undefined;
  /**
   * Resolves to false if the key may have been written since the ticket was taken. Otherwise it
   * remembers for `missingMs` that the ticket's spelling has no row, unless the status is "written".
   */
  redeem(missingMs: number): Promise<boolean>;
}

export interface GuardPort {
  /** Keeps this filter's rows apart from others in a cache that they share. */
  readonly name: string;
  /** The generation that gave the latest answers. */
  readonly generation: string | undefined;

  /** Throws or rejects, with a `reason`, when the answer could not be trusted. */
  has(key: Key): boolean | Promise<boolean>;
  /** The same for up to 8,192 keys, without the limit of `maxFilterWaitMs`. */
  hasBatch(keys: readonly Key[]): Promise<Uint8Array>;
  /** Asks the fallback filter, a copy that may be out of date. It serves only to order work. */
  seemsAbsent(key: string): boolean;
  /** Brings the fallback filter up to date, if that is due. Never rejects. */
  refreshFallback(health: FilterHealth): Promise<void>;
  takeTicket(key: string, spelling: string): Promise<Ticket>;

  /**
   * Adds keys ahead of their commit, and records that a write is under way. Resolves to the function
   * that ends it. If the process dies first, the write becomes a doubt.
   */
  beginWrite(keys: readonly string[]): Promise<() => Promise<void>>;
  /**
   * Once this resolves, no server finds these keys absent, and older tickets for them are void. For
   * `lateCommitMs`, every rebuild includes them and new tickets say "written".
   */
  publish(keys: readonly string[]): Promise<void>;
  /** Tokens for the writes that have begun on any server, and have not ended. */
  writesUnderWay(): Promise<readonly string[]>;
  /**
   * Raises or changes a doubt, which ends in `lastsMs`, or `lateCommitMs` after its process dies. No
   * server blocks until it has ended and a later rebuild is complete. If this rejects, the port keeps
   * trying in the background.
   */
  doubt(token: string, lastsMs: number): Promise<void>;

  check(): Promise<FilterHealth>;
  /** Builds it afresh with a random seed. Resolves to the generation, unless another server was first. */
  rebuild(request: RebuildRequest): Promise<string | undefined>;
  close(): Promise<void>;
}

/** A `RedisBloomFilter`, or what `singleProcessFilter` returns. */
export interface GuardFilter {
  /** For the guard alone. */
  guardPort(options: PortOptions): GuardPort;
}
