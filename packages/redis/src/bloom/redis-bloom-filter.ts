import type { Batch, FilterFullError, Key } from "@maybeset/core";
import {
  copyBatch,
  type GuardPort,
  type KeySource,
  type PortOptions,
  pagesOf,
} from "@maybeset/core/guard";
import { checkFlag, checkOptions, describe, tableOf, typeError } from "@maybeset/core/internal";
import type { BloomFilter } from "@maybeset/standard";
import { driverOf, type RedisClient } from "../client/driver.js";
import { FilterExistsError } from "../client/errors.js";
import { checkName } from "../client/name.js";
import { addKeys } from "./calls/add.js";
import { Batcher } from "./calls/batcher.js";
import { download } from "./calls/download.js";
import { type FilterInfo, infoOf } from "./calls/info.js";
import { type FaultOf, lookUp } from "./calls/lookup.js";
import { BATCH_KEYS } from "./calls/plan.js";
import { RedisGuardPort } from "./guard/port.js";
import { checkFilterOptions, planShape, type RedisBloomFilterOptions } from "./options.js";
import { fillFrom } from "./rebuild/fill.js";
import { RebuildLock } from "./rebuild/lock.js";
import { replace, restore } from "./rebuild/replace.js";
import { createContext, type FilterContext } from "./stored/context.js";
import { type Shape, shapeOf } from "./stored/generation.js";
import { fullError, NO_ROOM, type Outcome } from "./stored/outcome.js";
import { DELETE } from "./stored/pointer-scripts.js";
import { checkNotRedisBloom } from "./stored/redisbloom.js";
import { unlinkRegions } from "./stored/regions.js";

export interface UploadOptions {
  /** Whether to take the place of a filter that is already there. Default false. */
  replace?: boolean;
}

/**
 * A guard's filter holds digests, among which this class would not find a key. And while a guard has
 * doubts, any filter may lack keys.
 */
const faultOf: FaultOf = ({ fault, current, doubts }) => {
  if (current?.keyForm !== undefined) return "guarded";
  return fault ?? (doubts.size > 0 ? "incomplete" : undefined);
};

/**
 * A Bloom filter in Redis, shared by every client that uses its name. It never answers "absent" from
 * bits that it cannot trust: the call rejects with `FilterUnavailableError` instead.
 */
export class RedisBloomFilter {
  readonly variant = "standard";
  readonly name: string;
  readonly #context: FilterContext;
  readonly #lookups: Batcher;
  readonly #adds: Batcher;
  /** Adds that a full filter takes too. */
  readonly #forcedAdds: Batcher;

  /** Sends nothing to Redis. The client stays yours to connect and to close. */
  constructor(client: RedisClient, name: string, options: RedisBloomFilterOptions) {
    const driver = driverOf(client);
    this.name = checkName(name);
    const context = createContext(driver, name, checkFilterOptions(options));
    const { connection, settings } = context;
    this.#context = context;
    const batcherOf = (send: (keys: Key[]) => Promise<Outcome>): Batcher =>
      new Batcher(
        (keys) => connection.withinDeadline(send(keys)),
        () => this.#fullError(),
      );
    this.#lookups = batcherOf((keys) => lookUp(context, keys, faultOf));
    this.#forcedAdds = batcherOf((keys) => addKeys(context, keys, false));
    const refusing = settings.whenFull === "throw";
    this.#adds = refusing ? batcherOf((keys) => addKeys(context, keys, true)) : this.#forcedAdds;
  }

  /** True means that the key was certainly not there before. Only one client is ever told so. */
  add(key: Key): Promise<boolean> {
    return this.#adds.one(key);
  }

  /** As `add`, which in a Bloom filter leaves a key that is there as it is. */
  addIfAbsent(key: Key): Promise<boolean> {
    return this.add(key);
  }

  /** False means certainly absent. True means present, or a false positive. */
  has(key: Key): Promise<boolean> {
    return this.#lookups.one(key);
  }

  /** The answers of `add` for each key in order, as 1 and 0. If any key is bad, none is added. */
  async addBatch(batch: Batch): Promise<Uint8Array> {
    const keys = copyBatch("addBatch", batch);
    const answers = new Uint8Array(keys.length);
    for (let from = 0; from < keys.length; from += BATCH_KEYS) {
      const part = await this.#adds.many(keys.slice(from, from + BATCH_KEYS));
      answers.set(part, from);
      if (!part.includes(NO_ROOM)) continue;
      // Regions fill one by one, so later keys may have gone in. Their answers must not be lost:
      // the refused keys before them go in too, and the error is for the first one after.
      const refused = [...part.keys()].filter((i) => part[i] === NO_ROOM);
      const lastNew = part.lastIndexOf(1);
      const forced = refused.filter((i) => i < lastNew).map((i) => from + i);
      const late = forced.length > 0 ? await this.#forcedAdds.many(forced.map((i) => keys[i])) : [];
      for (const [i, index] of forced.entries()) answers[index] = late[i];
      if (forced.length === refused.length) continue;
      const error = this.#fullError();
      error.answers = answers.slice(0, from + refused[forced.length]);
      throw error;
    }
    return answers;
  }

  addIfAbsentBatch(batch: Batch): Promise<Uint8Array> {
    return this.addBatch(batch);
  }

  /** The answers of `has` for each key, as 1 and 0. */
  async hasBatch(batch: Batch): Promise<Uint8Array> {
    const keys = copyBatch("hasBatch", batch);
    const answers = new Uint8Array(keys.length);
    for (let from = 0; from < keys.length; from += BATCH_KEYS) {
      answers.set(await this.#lookups.many(keys.slice(from, from + BATCH_KEYS)), from);
    }
    return answers;
  }

  /**
   * Builds the filter afresh with this client's options, while others read and write. It then has the
   * keys that `keys` gives, and every key whose add began after `keys` was called.
   */
  async rebuild(keys: KeySource): Promise<void> {
    if (typeof keys !== "function") {
      throw typeError(
        `rebuild needs a function that gives the keys, such as () => keys, got ${describe(keys)} ` +
          `(keys that were read earlier would lack the rows written since)`,
      );
    }
    const context = this.#context;
    const lock = await RebuildLock.take(context);
    // A guard's filter may come out full, because the guards replace it at once with a large enough one.
    const guarded = lock.view.current?.guardedAt !== undefined;
    await replace(context, lock, {
      shape: this.#shapeAfter(lock),
      fill: (generation, signal) => fillFrom(context, generation, pagesOf(keys, signal)),
      refusesFull: context.settings.whenFull === "throw" && !guarded,
    });
  }

  /** Makes an empty filter, unless there is one in any state. Resolves to whether it made one. */
  async createEmpty(): Promise<boolean> {
    const context = this.#context;
    if ((await context.pointer.read()).exists) return false;
    await checkNotRedisBloom(context);
    const lock = await RebuildLock.take(context);
    if (lock.view.exists) await lock.release();
    else await replace(context, lock, { shape: this.#shapeAfter(lock) });
    return !lock.view.exists;
  }

  /** Stores a local filter, with its own size and seed. It must fit this client's `normalize` and `secret`. */
  async upload(filter: BloomFilter, options: UploadOptions = {}): Promise<void> {
    const table = tableOf(filter, "standard", "upload");
    this.#context.hashers.check("upload", table.hasher);
    const replacing = checkFlag("replace", checkOptions(options, ["replace"]).replace);
    const lock = await RebuildLock.take(this.#context);
    if (lock.view.exists && !replacing) {
      await lock.release();
      throw new FilterExistsError(this.name);
    }
    await replace(this.#context, lock, {
      shape: shapeOf(table, table.hasher, table.spec),
      fill: async () => table,
    });
  }

  /** A local copy, with every key that was added before the call. */
  download(): Promise<BloomFilter> {
    return download(this.#context, this.#context.settings.whenFull, faultOf);
  }

  /** Looks at every region. An unavailable filter is reported, with the reason, and not thrown. */
  info(): Promise<FilterInfo> {
    return infoOf(this.#context);
  }

  /** Carries on with whatever bits are left. Keys that were lost will be reported absent. */
  async acceptDataLoss(): Promise<void> {
    const context = this.#context;
    if (!(await context.pointer.read()).exists) await checkNotRedisBloom(context);
    const lock = await RebuildLock.take(context);
    const { current } = lock.view;
    if (current) await restore(context, lock, current);
    else await replace(context, lock, { shape: this.#shapeAfter(lock) });
  }

  /** Removes the filter from Redis. A rebuild under way fails. */
  async drop(): Promise<void> {
    const context = this.#context;
    // The regions go first, since only the pointer can find them, and again if it changed meanwhile.
    const known = [...(await context.pointer.read()).generations, context.pointer.lastCurrent];
    for (const generation of new Set(known))
      if (generation) await unlinkRegions(context, generation);
    for (const generation of (await context.pointer.run(DELETE)).generations) {
      if (!known.some((one) => one?.id === generation.id)) await unlinkRegions(context, generation);
    }
    await context.pointer.read();
  }

  /** For `@maybeset/guard` alone. */
  guardPort(options: PortOptions): GuardPort {
    return new RedisGuardPort(this.#context, options);
  }

  #fullError(): FilterFullError {
    return fullError(this.#context.pointer.lastCurrent ?? this.#context.settings);
  }

  #shapeAfter({ view }: RebuildLock): Shape {
    const { settings, hashers, pointer } = this.#context;
    return planShape(settings, hashers.forBuild(view.current ?? pointer.lastCurrent));
  }
}
