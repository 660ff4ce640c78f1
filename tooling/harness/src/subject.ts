import type { Batch, CapacityOptions, Filter, HasherOptions, Key } from "@maybeset/core";
import type { Abilities, Kind } from "@maybeset/variants";

/** A filter under test. The optional calls are used where `Subject` says that it has them. */
export interface Tested extends Filter {
  union?(other: never): Tested;
  clone(): Tested;
}

export interface Deleting extends Tested {
  delete(key: Key): boolean;
  deleteBatch(batch: Batch): Uint8Array;
  estimatedCount(key: Key): number;
}

/** How the laws make and load one kind of filter. */
export interface Subject {
  /** Decides which laws hold. */
  readonly can: Abilities;
  /** An empty filter. Only the laws for filters that take keys call it. */
  create(options: Omit<CapacityOptions, "capacity"> & { capacity?: number | undefined }): Tested;
  /** For a filter that takes no keys later: one built from these. */
  from(keys: readonly Key[], options: Settings): Tested;
  readonly loader: Kind<Tested>["Filter"];
}

/** A kind's own class as a subject. `options` go to every filter that is made. */
export function subjectOf(kind: Kind, options: object = {}): Subject {
  const Class = kind.Filter as Subject["loader"] & {
    new (options: object): Tested;
    from: Subject["from"];
  };
  return {
    can: kind.can,
    create: (given) => new Class({ ...options, ...given }),
    from: (keys, given) => Class.from(keys, { ...options, ...given }),
    loader: Class,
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

/** A filter that takes `keys` keys. One that can grow starts tiny, so that it has to. */
export function filterFor(subject: Subject, keys: number, settings: Settings = EXACT): Tested {
  return subject.create({ ...settings, capacity: subject.can.grow ? 3 : Math.max(keys, 1) });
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
