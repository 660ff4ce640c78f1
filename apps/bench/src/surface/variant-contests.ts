// Every call that a kind in the catalogue has, against the standard filter or a copy of its bytes.

import type { Filter, Key, ReadonlyFilter } from "@maybeset/core";
import { BloomFilter, kind as standard } from "@maybeset/standard";
import { type Kind, type KindOptions, loadKinds } from "@maybeset/variants";
import { type Contest, type Contests, hold, type Outcome } from "./contest.js";
import { onFilter } from "./filter-contests.js";
import { COUNT, flat, order, WAYS } from "./key-contests.js";

/** With every call that any kind has. Each contest is only for the kinds that have its calls. */
interface Able extends Filter {
  delete(key: Key): boolean;
  deleteBatch(keys: Key[]): Uint8Array;
  union(other: Able): Able;
}

const OPTIONS = { errorRate: 0.01, windowMs: 3_600_000 };

/** One that grows is told no capacity, so its growth is part of the time. */
const optionsFor = ({ can }: Kind, capacity: number): KindOptions =>
  can.grow ? OPTIONS : { ...OPTIONS, capacity };

function countPresent(filter: ReadonlyFilter, keys: Key[]): number {
  let present = 0;
  for (let i = 0; i < keys.length; i++) if (filter.has(keys[i])) present++;
  return present;
}

type Run = (filter: Able, keys: Key[]) => unknown;

/** Each run goes through the keys twice, on an empty filter. */
function changing(kind: Kind, run: Run, standardRun = run): Contest {
  const keys = flat(order);
  return {
    units: 2 * COUNT,
    unit: "key",
    against: "the standard filter",
    ours: () => run(kind.create(optionsFor(kind, COUNT)) as Able, keys),
    theirs: () => standardRun(standard.create(optionsFor(standard, COUNT)) as Filter as Able, keys),
  };
}

/** Half of the keys are present. */
function lookingUp(kind: Kind, count: number, run: Run): Contest {
  const added = Uint32Array.from({ length: count }, (_, i) => 2 * i);
  const keys = Array.from({ length: COUNT }, (_, i) => (i * 7919) % (2 * count));
  const [ours, theirs] = [kind, standard].map((one) => one.from(added, OPTIONS) as Able);
  return {
    units: COUNT,
    unit: "key",
    against: "the standard filter",
    ours: () => run(ours, keys),
    theirs: () => run(theirs, keys),
  };
}

function building(kind: Kind, count: number): Contest {
  const keys = flat(order, count);
  return {
    units: count,
    unit: "key",
    against: "the standard filter",
    ours: () => kind.from(keys, OPTIONS),
    theirs: () => BloomFilter.from(keys, { errorRate: OPTIONS.errorRate }),
  };
}

function contestsOf(kind: Kind): Contests {
  const { can } = kind;
  const contests: Contests = {};
  for (const count of [1000, 2_000_000]) {
    const size = `${count.toLocaleString("en")} keys`;
    const whole = (prepare: (filter: Able) => () => unknown) => (): Contest =>
      onFilter(
        kind.from(
          Uint32Array.from({ length: count }, (_, i) => i),
          OPTIONS,
        ) as Able,
        prepare,
      );
    contests[`has, ${size}`] = () => lookingUp(kind, count, countPresent);
    contests[`hasBatch, ${size}`] = () => lookingUp(kind, count, (f, keys) => f.hasBatch(keys));
    contests[`from, ${size}`] = () => building(kind, count);
    contests[`toBytes, ${size}`] = whole((filter) => () => filter.toBytes());
    contests[`fromBytes, ${size}`] = whole((filter) => {
      const bytes = filter.toBytes();
      return () => kind.Filter.fromBytes(bytes);
    });
    contests[`estimatedErrorRate, ${size}`] = whole((filter) => () => filter.estimatedErrorRate());
    if (can.add) contests[`clone, ${size}`] = whole((filter) => () => filter.clone());
    if (can.merge) contests[`union, ${size}`] = whole((filter) => () => filter.union(filter));
  }
  if (can.add) {
    for (const [way, run] of WAYS) contests[way] = () => changing(kind, run);
    contests.addIfAbsent = () =>
      changing(kind, (filter, keys) => {
        for (let pass = 0; pass < 2; pass++) for (const key of keys) filter.addIfAbsent(key);
      });
    contests.addIfAbsentBatch = () =>
      changing(kind, (filter, keys) => [
        filter.addIfAbsentBatch(keys),
        filter.addIfAbsentBatch(keys),
      ]);
  }
  if (can.delete) {
    const singly: Run = (filter, keys) => {
      for (const key of keys) filter.add(key);
      for (const key of keys) filter.delete(key);
    };
    const batched: Run = (filter, keys) => [filter.addBatch(keys), filter.deleteBatch(keys)];
    contests["add and delete"] = () => changing(kind, singly, WAYS[0][1]);
    contests["addBatch and deleteBatch"] = () => changing(kind, batched, WAYS[1][1]);
  }
  return contests;
}

export const VARIANT_CONTESTS: Contests = Object.fromEntries(
  (await loadKinds())
    .filter(({ id }) => id !== standard.id)
    .flatMap((kind) =>
      Object.entries(contestsOf(kind)).map(([name, contest]) => [`${kind.name}: ${name}`, contest]),
    ),
);

export function holdNamed(name: string): Promise<Outcome> {
  return hold(VARIANT_CONTESTS[name]());
}
