import type { Batch, Filter, FilterFullError, Key, Normalization } from "@maybeset/core";
import {
  checkAsCreated,
  checkBatch,
  describe,
  type HashedKeys,
  type Hasher,
  hashAll,
  rangeError,
  typeError,
} from "@maybeset/core/internal";
import { isFull } from "@maybeset/variants";
import { Connection } from "../client/connection.js";
import { driverOf, type RedisClient } from "../client/driver.js";
import { checkName } from "../client/name.js";
import {
  ADD,
  ADD_IF_ABSENT,
  CLEAR,
  DELETE,
  ENTRY_KEYS,
  LOOKUP,
  NO_KEYS,
  NO_ROOM,
  type Outcome,
  RENEW,
} from "./copy/entry.js";
import { loadFilter } from "./copy/local-filter.js";
import { MAX_ONCE_KEYS, runOnce } from "./once.js";
import {
  checkFunction,
  checkOpenOptions,
  checkSignal,
  DEFAULT_TIMEOUT_MS,
  type OnceOptions,
  type ReplicatedFilterOptions,
} from "./options.js";
import { openCopy } from "./session/open.js";
import { Session } from "./session/session.js";
import { StoredFilter } from "./stored/stored-filter.js";

/** Hashing this many keys takes about as long as a round trip on loopback. */
const EARLY_SYNC_KEYS = 500;

function storeOf(client: RedisClient, name: string, timeoutMs: number): StoredFilter {
  const connection = new Connection(driverOf(client), checkName(name), timeoutMs);
  connection.reconnectsFromReplica = true;
  return new StoredFilter(connection);
}

/** The answers of a batch that went in several steps. Throws as a local filter does when it is full. */
function joinAnswers(outcomes: Outcome[], count: number): Uint8Array {
  const answers = outcomes.length === 1 ? outcomes[0].answers : new Uint8Array(count);
  for (const [i, outcome] of outcomes.entries()) {
    if (outcome.answers !== answers) answers.set(outcome.answers, i * ENTRY_KEYS);
    if (!outcome.refusal) continue;
    (outcome.refusal as FilterFullError).answers = answers.slice(0, answers.indexOf(NO_ROOM));
    throw outcome.refusal;
  }
  return answers;
}

/**
 * Any filter that takes keys, shared through Redis with a copy in each process. A call sees every
 * change that had resolved, in any process, before it began.
 */
export class ReplicatedFilter {
  readonly name: string;
  readonly #session: Session;
  readonly #leaseMs: number;

  private constructor(name: string, session: Session, leaseMs: number) {
    this.name = name;
    this.#session = session;
    this.#leaseMs = leaseMs;
  }

  /** Loads the filter that is stored under this name. If there is none, `create` makes it. */
  static async open(
    client: RedisClient,
    name: string,
    options: ReplicatedFilterOptions = {},
  ): Promise<ReplicatedFilter> {
    const checked = await checkOpenOptions(options);
    const { initial, secret, timeoutMs, leaseMs, acceptsStored } = checked;
    const store = storeOf(client, name, timeoutMs);
    const copy = await openCopy(store, initial, secret);
    if (initial && !acceptsStored) checkAsCreated(JSON.stringify(name), copy.filter, initial);
    return new ReplicatedFilter(name, new Session(store, copy, checked), leaseMs);
  }

  /** Drops a filter without opening it. */
  static async drop(client: RedisClient, name: string): Promise<void> {
    await storeOf(client, name, DEFAULT_TIMEOUT_MS).drop();
  }

  get variant(): string {
    return this.#session.copy.filter.variant;
  }

  get capacity(): number | undefined {
    return this.#session.copy.filter.capacity;
  }

  get errorRate(): number | undefined {
    return this.#session.copy.filter.errorRate;
  }

  get seed(): number {
    return this.#session.copy.filter.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#session.copy.filter.normalize;
  }

  /** The memory that this process's copy takes. */
  get byteLength(): number {
    return this.#session.copy.filter.byteLength;
  }

  /** Undefined unless its keys expire. */
  get windowMs(): number | undefined {
    return this.#session.copy.filter.windowMs;
  }

  /** For maybeset's own packages, as is `onceHashed`. They may change in any release. */
  get hasher(): Hasher {
    return this.#session.copy.hasher;
  }

  /** Of all the callers that add one key, exactly one is told true. */
  add(key: Key): Promise<boolean> {
    return this.#session.sendKey(ADD, key);
  }

  /** As `add`, but it changes nothing if the key is present: no second count, no renewal. */
  addIfAbsent(key: Key): Promise<boolean> {
    return this.#session.sendKey(ADD_IF_ABSENT, key);
  }

  has(key: Key): Promise<boolean> {
    return this.#session.sendKey(LOOKUP, key);
  }

  /** Undoes one `add` of the key, in a variant that can delete. */
  async delete(key: Key): Promise<boolean> {
    this.#checkDeletes();
    return this.#session.sendKey(DELETE, key);
  }

  addBatch(batch: Batch): Promise<Uint8Array> {
    return this.#batch("addBatch", ADD, batch);
  }

  addIfAbsentBatch(batch: Batch): Promise<Uint8Array> {
    return this.#batch("addIfAbsentBatch", ADD_IF_ABSENT, batch);
  }

  async hasBatch(batch: Batch): Promise<Uint8Array> {
    const hash = (): Int32Array => hashAll("hasBatch", batch, this.hasher).words;
    const isLarge = checkBatch("hasBatch", batch).count(batch) >= EARLY_SYNC_KEYS;
    const outcome = isLarge
      ? this.#session.lookUpWhileHashing(hash)
      : this.#session.send(LOOKUP, hash());
    return (await outcome).answers;
  }

  async deleteBatch(batch: Batch): Promise<Uint8Array> {
    this.#checkDeletes();
    return this.#batch("deleteBatch", DELETE, batch);
  }

  /** Resolves to how many keys were new. It holds 16 bytes for each key meanwhile. */
  async addAll(keys: Iterable<Key> | Batch): Promise<number> {
    const answers = await this.#send(ADD, hashAll("addAll", keys, this.hasher).words);
    return answers.reduce((sum, answer) => sum + answer, 0);
  }

  /**
   * Runs `work` if the key is new, adds the key once that resolves, and resolves to true. While
   * another caller's work on the key is under way, it waits: false means that the work is done.
   */
  async once(key: Key, work: () => unknown, options: OnceOptions = {}): Promise<boolean> {
    checkFunction("work", work);
    const keys = hashAll("once", [key], this.hasher);
    return (await this.onceHashed(keys, () => work(), options))[0] === 1;
  }

  /** As `once`: `work` is called with the keys that are new, if any is. Answers 1 for each of those. */
  async onceBatch<K extends Key>(
    keys: readonly K[],
    work: (fresh: K[]) => unknown,
    options: OnceOptions = {},
  ): Promise<Uint8Array> {
    checkFunction("work", work);
    if (!Array.isArray(keys)) {
      throw typeError(`onceBatch needs an array of keys, got ${describe(keys)}`);
    }
    const all: K[] = keys.slice();
    const hashed = hashAll("onceBatch", all, this.hasher);
    return this.onceHashed(
      hashed,
      (answers) => work(all.filter((_, i) => answers[i] === 1)),
      options,
    );
  }

  async onceHashed(
    { words }: HashedKeys,
    work: (answers: Uint8Array) => unknown,
    options: OnceOptions = {},
  ): Promise<Uint8Array> {
    const signal = checkSignal(options);
    if (words.length > 4 * MAX_ONCE_KEYS) {
      throw rangeError(
        `onceBatch takes up to ${MAX_ONCE_KEYS} keys, got ${words.length / 4}: split the batch`,
      );
    }
    return runOnce(this.#session, words, work, { leaseMs: this.#leaseMs, signal });
  }

  async estimatedKeyCount(): Promise<number> {
    return (await this.#current()).estimatedKeyCount();
  }

  async estimatedErrorRate(): Promise<number> {
    return (await this.#current()).estimatedErrorRate();
  }

  async isFull(): Promise<boolean> {
    const filter = await this.#current();
    return isFull(this.#session.copy.kind, filter);
  }

  /** The filter in maybeset's file format. */
  async toBytes(): Promise<Uint8Array<ArrayBuffer>> {
    return (await this.#current()).toBytes();
  }

  /** A local filter with the same keys, which later changes to either do not reach. */
  async download(): Promise<Filter> {
    const chunks = [...(await this.#current()).toChunks()];
    return loadFilter(this.#session.copy.kind, chunks, this.hasher);
  }

  /** Empties the filter, for every process. */
  async clear(): Promise<void> {
    await this.#session.send(CLEAR, NO_KEYS);
  }

  /** Lets go of this process's copy, once the calls made so far are answered. The client stays open. */
  close(): Promise<void> {
    return this.#session.close("closed");
  }

  /** Removes the filter from Redis. From then on, every process's calls reject. */
  async drop(): Promise<void> {
    await this.#session.close("dropped");
    await this.#session.store.drop();
  }

  #checkDeletes(): void {
    if (this.#session.copy.kind.can.delete) return;
    throw typeError(`a ${this.variant} filter cannot delete: create a CuckooFilter, which can`);
  }

  async #current(): Promise<Filter> {
    // Only an entry moves a filter's clock, and one that renews nothing does no more than that.
    await this.#session.send(this.#session.copy.kind.can.expire ? RENEW : LOOKUP, NO_KEYS);
    return this.#session.copy.filter;
  }

  async #batch(call: string, operation: number, batch: Batch): Promise<Uint8Array> {
    checkBatch(call, batch);
    return this.#send(operation, hashAll(call, batch, this.hasher).words);
  }

  async #send(operation: number, words: Int32Array): Promise<Uint8Array> {
    const size = 4 * ENTRY_KEYS;
    const outcomes: Promise<Outcome>[] = [];
    for (let from = 0; from < words.length; from += size) {
      outcomes.push(this.#session.send(operation, words.subarray(from, from + size)));
    }
    return joinAnswers(await Promise.all(outcomes), words.length / 4);
  }
}
