import type { Batch, CapacityOptions, Filter, HasherOptions, Key } from "@maybeset/core";
import type { BuiltOnceKind, HashParts } from "@maybeset/core/internal";
import type { Abilities, Kind } from "@maybeset/variants";

/** A filter under test. The optional calls are used where `Subject` says that it has them. */
export interface Tested extends Filter {
  union?(other: never): Tested;
  clone(): Tested;
}

export interface Fillable extends Tested {
  isFull(): boolean;
}

export interface Deleting extends Tested {
  delete(key: Key): boolean;
  deleteBatch(batch: Batch): Uint8Array;
  estimatedCount(key: Key): number;
}

/** For a filter that expires. */
export interface TimeOptions {
  windowMs?: number;
  now?: () => number;
}

type Options = Omit<CapacityOptions, "capacity"> & TimeOptions & { capacity?: number | undefined };

/** How the laws make and load one kind of filter. */
export interface Subject {
  /** Decides which laws hold. */
  readonly can: Abilities;
  /** An empty filter. Only the laws for filters that take keys call it. */
  create(options: Options): Tested;
  /** For a filter that takes no keys later: one built from these. */
  from(keys: readonly Key[], options: Settings): Tested;
  /** For a filter that takes no keys later: one built from sorted hashes. */
  fromParts(parts: HashParts, options: Settings): Tested;
  readonly loader: Kind<Tested>["Filter"];
}

/** A kind's own class as a subject. `options` go to every filter that is made. */
export function subjectOf(kind: Kind, options: object = {}): Subject {
  const Class = kind.Filter as Subject["loader"] & {
    new (options: object): Tested;
    from: Subject["from"];
  };
  // Time stands still, but for the laws that bring a clock.
  const clock = kind.can.expire ? { now: () => 1.8e12 } : {};
  const always = { ...(kind.can.expire && { windowMs: 60_000 }), ...clock, ...options };
  return {
    can: kind.can,
    create: (given) => new Class({ ...always, ...given }),
    from: (keys, given) => Class.from(keys, { ...always, ...given }),
    fromParts: (parts, given) =>
      (kind as BuiltOnceKind<Tested>).fromParts(parts, { ...always, ...given }),
    loader: {
      fromBytes: (bytes, given) => Class.fromBytes(bytes, { ...clock, ...given }),
      fromChunks: (chunks, given) => Class.fromChunks(chunks, { ...clock, ...given }),
      fromJSON: (json, given) => Class.fromJSON(json, { ...clock, ...given }),
    },
  };
}

/** Throws if the subject breaks it. */
export type Law = (subject: Subject) => void | Promise<void>;

export interface Settings extends HasherOptions {
  readonly errorRate: number;
  readonly seed: number;
}

/** At this rate a law may take "present" to mean "added". */
export const EXACT: Settings = { errorRate: 1e-12, seed: 0 };

/** The capacity for `keys` keys: just enough, or `start` for a filter that grows on from there. */
export function capacityFor(subject: Subject, keys: number, start = 3): number {
  return subject.can.grow && !subject.can.fillUp ? start : Math.max(keys, 1);
}

/** A filter that takes `keys` keys. One that can grow starts tiny, so that it has to. */
export function filterFor(subject: Subject, keys: number, settings: Settings = EXACT): Tested {
  return subject.create({ ...settings, capacity: capacityFor(subject, keys) });
}

/** A filter of any kind that holds these keys. */
export function filterOf(
  subject: Subject,
  keys: readonly Key[],
  settings: Settings = EXACT,
): Tested {
  if (!subject.can.add) return subject.from(keys, settings);
  const filter = filterFor(subject, keys.length, settings);
  filter.addAll(keys);
  return filter;
}
