// A kind describes a variant as a value, so that code can serve every variant without naming any.

import type { Abilities } from "./abilities.js";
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

/** Options for any kind. Each kind ignores those that do not apply to it. */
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
  /** False if the keys exceed the variant's size limit, or a capacity that is a ceiling. */
  readonly fits: boolean;
  /** The number of hashes in the last layer, for the Bloom variants. */
  readonly hashes?: number;
  readonly layerCount?: number;
}

export interface Kind<F extends ReadonlyFilter = ReadonlyFilter> extends StoredKind {
  readonly className: string;
  /** A few words on what sets the variant apart, to show in a table. */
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
  /**
   * Creates a filter of these keys. If it needs a `capacity` and has none, it is sized for the
   * keys.
   */
  from(keys: Iterable<Key> | Batch, options: KindOptions): F;
  /** The cost of `from` for this many distinct keys. */
  plan(options: KindOptions, keys: number): Plan;
  /** The statistics that only this variant has, keyed by the names of the filter's properties. */
  figures(filter: F): Record<string, number>;
}

/** The kind of a variant that cannot `add`, and whose filters are built once from all their keys. */
export interface BuiltOnceKind<F extends ReadonlyFilter = ReadonlyFilter> extends Kind<F> {
  /** Like `from`, for more hashes than fit in memory. They must have been made with these options. */
  fromParts(parts: HashParts, options: KindOptions): F;
}

/**
 * Hashes in 256 parts, by the top byte of their first word. Each call yields all of them in pages:
 * first those of part 0, then those of part 1, and so on. Within a part they may have any order,
 * and may repeat.
 */
export type HashParts = () => Iterable<Int32Array>;

export const isBuiltOnce = <F extends ReadonlyFilter>(kind: Kind<F>): kind is BuiltOnceKind<F> =>
  !kind.can.add;

/** Returns only the named options, for a constructor that refuses unknown ones. */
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
  // An iterable can be read only once, so its hashes are kept while it is counted. Creating a tiny
  // filter first supplies the hasher, and rejects bad options before any key is read.
  const batch = isBatch(keys) ? keys : hashAll("from", keys, hasherOf(create(1)));
  return filled(create(countOf(batch) || 1), batch);
}
