// A variant as a value, for the code that serves them all.

import { type Batch, countOf, isBatch } from "./batch/batch.js";
import { hashAll } from "./batch/drivers.js";
import { hasherOf } from "./contents.js";
import type { Filter, ReadonlyFilter } from "./filter.js";
import type { FilterJSON } from "./format/json.js";
import type { Chunks, LoadOptions } from "./format/load.js";
import type { StoredKind } from "./format/tags.js";
import type { HasherOptions } from "./hash/hasher.js";
import type { Key } from "./keys/key.js";
import type { WhenFull } from "./options.js";

/** What a kind's filters can do. */
export interface Abilities {
  /** They are a `Filter`, and not built once from all their keys. */
  readonly add: boolean;
  /** They have `delete` and `deleteBatch`. */
  readonly delete: boolean;
  /** They have `union`. */
  readonly merge: boolean;
  /** They need no capacity. */
  readonly grow: boolean;
  /** They forget a key after `windowMs`. */
  readonly expire: boolean;
}

/** Options for any kind. Each takes those that mean something to it. */
export interface KindOptions extends HasherOptions {
  errorRate: number;
  capacity?: number | undefined;
  whenFull?: WhenFull | undefined;
  windowMs?: number | undefined;
  seekable?: boolean | undefined;
  now?: (() => number) | undefined;
}

/** What a filter would cost, worked out without allocating it. */
export interface Plan {
  readonly byteLength: number;
  /** The error rate to expect. */
  readonly errorRate: number;
  /** False past the variant's limit. */
  readonly fits: boolean;
  /** Of the last layer, in the variants that have them. */
  readonly hashes?: number;
  readonly layerCount?: number;
}

export interface Kind<F extends ReadonlyFilter = ReadonlyFilter> extends StoredKind {
  readonly className: string;
  /** A few words on what sets it apart, for a table. */
  readonly summary: string;
  readonly can: Abilities;
  /** The class, for loading. */
  readonly Filter: {
    fromBytes(bytes: Uint8Array | ArrayBuffer, options?: LoadOptions): F;
    fromChunks(chunks: Chunks, options?: LoadOptions): Promise<F>;
    fromJSON(json: FilterJSON | string, options?: LoadOptions): F;
  };
  /** An empty filter. */
  create(options: KindOptions): F;
  /** A filter of these keys. Without `capacity`, one that needs it is sized for them. */
  from(keys: Iterable<Key> | Batch, options: KindOptions): F;
  /** The cost of `from` for this many distinct keys. */
  plan(options: KindOptions, keys: number): Plan;
  /** The figures that only this variant has, by the names of its properties. */
  figures(filter: F): Record<string, number>;
}

/** Only the named options, for a constructor that refuses any others. */
export function pickOptions<Options>(options: KindOptions, names: readonly string[]): Options {
  const known = Object.entries(options).filter(([name]) => names.includes(name));
  return Object.fromEntries(known) as Options;
}

export function filled<F extends Filter>(filter: F, keys: Iterable<Key> | Batch): F {
  filter.addAll(keys);
  return filter;
}

/** A filter of these keys, whose capacity is their number. */
export function sizedFor<F extends Filter>(
  keys: Iterable<Key> | Batch,
  create: (capacity: number) => F,
): F {
  // An iterable can be read only once, so its hashes are kept while it is counted. A trial filter
  // refuses bad options before that.
  const batch = isBatch(keys) ? keys : hashAll("from", keys, hasherOf(create(1)));
  return filled(create(countOf(batch) || 1), batch);
}
