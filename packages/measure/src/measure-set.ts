import type { Key } from "@maybeset/core";
import { checkOptions } from "@maybeset/core/internal";
import { type KeySample, sampleOf, textOf } from "./key-sample.js";
import { type Measurement, NO_SPEED, type Speed } from "./measure-filter.js";
import { copiesToFill, lookupsOf, nanosecondsPerKey } from "./timing.js";

export interface MeasureSetOptions {
  /** Collects garbage, then returns the bytes in use. Without it, memory is an estimate. */
  heapUsed?: (() => number) | undefined;
}

type Member = string | number | bigint;

/** A `Set` compares bytes by identity, so it has to hold them as text. */
const memberOf = (key: Key): Member => (typeof key === "object" ? textOf(key) : key);

/**
 * Returns fresh copies of the members. V8 caches a string's hash in the string, so a `Set` that saw
 * the same strings twice would skip most of its work.
 */
function freshCopies(members: Member[]): Member[] {
  return members.some((member) => typeof member === "string")
    ? structuredClone(members)
    : members.slice();
}

/**
 * In V8, a slice of a string that has any two-byte character is stored with two bytes a character
 * until it is rebuilt.
 */
const narrowed = (member: Member): Member =>
  typeof member === "string" ? JSON.parse(JSON.stringify(member)) : member;

function memberBytes(member: Member): number {
  if (typeof member === "number") return member === (member | 0) ? 0 : 16;
  if (typeof member === "bigint") return 16 + 8 * Math.ceil(member.toString(16).length / 16);
  const width = /[\u0100-\uffff]/.test(member) ? 2 : 1;
  return 16 + 8 * Math.ceil((width * member.length) / 8);
}

/**
 * About how many bytes a `Set` of `count` keys like these takes in Node, keys included. Its table
 * doubles as it fills, at 20 bytes a place. Chromium's shorter pointers save about 15 bytes a key.
 */
export function estimateSetBytes(keys: KeySample | Iterable<Key>, count?: number): number {
  const sample = sampleOf(keys);
  const size = count ?? sample.distinct;
  const keyBytes = sample.keys.reduce<number>((sum, key) => sum + memberBytes(memberOf(key)), 0);
  const places = 2 ** Math.ceil(Math.log2(Math.max(size, 4)));
  return Math.round(72 + 20 * places + (keyBytes / Math.max(sample.distinct, 1)) * size);
}

function fillSets(members: Member[], copies: number): Set<Member>[] {
  return Array.from({ length: copies }, () => new Set(freshCopies(members)));
}

/** Heap measurements vary by some hundred kilobytes, so many small sets are measured together. */
function weigh(members: Member[], estimate: number, heapUsed: () => number): number {
  const copies = Math.min(Math.ceil(2 ** 23 / estimate), 20_000);
  const before = heapUsed();
  const sets = fillSets(members, copies);
  return Math.round((heapUsed() - before) / sets.length);
}

function countPresent(set: Set<Member>, members: Member[]): number {
  let present = 0;
  for (let i = 0; i < members.length; i++) if (set.has(members[i])) present++;
  return present;
}

function speedOf(set: Set<Member>, members: Member[], lookups: Member[], copies: number): Speed {
  const nsPerAdd = nanosecondsPerKey(() => {
    const lists = Array.from({ length: copies }, () => freshCopies(members));
    return () => {
      let added = 0;
      for (const list of lists) {
        const filling = new Set<Member>();
        for (let i = 0; i < list.length; i++) filling.add(list[i]);
        added += filling.size;
      }
      return added;
    };
  });
  // Half are present. Using the count keeps the compiler from dropping the lookups.
  const nsPerLookup = nanosecondsPerKey(() => {
    const fresh = freshCopies(lookups);
    return () => 2 * countPresent(set, fresh);
  });
  return { ...NO_SPEED, nsPerAdd, nsPerLookup };
}

/** The same row for a plain `Set`. Its memory includes its keys, which a filter does not keep. */
export function measureSet(
  keys: KeySample | Iterable<Key>,
  options: MeasureSetOptions = {},
): Measurement {
  checkOptions(options, ["heapUsed"]);
  const { heapUsed } = options;
  const sample = sampleOf(keys);
  const { distinct } = sample;
  const members = sample.keys.map((key) => narrowed(memberOf(key)));
  const estimate = estimateSetBytes(sample);
  const byteLength = heapUsed ? weigh(members, estimate, heapUsed) : estimate;

  const set = new Set(members);
  const lookups = distinct > 0 ? lookupsOf(sample).map((key) => narrowed(memberOf(key))) : [];
  const trials = lookups.length / 2;
  const falsePositives = countPresent(set, lookups.slice(trials));
  const rate = falsePositives / Math.max(trials, 1);
  const verdict = rate > 0 ? "broken" : "kept";
  return {
    keys: distinct,
    byteLength,
    byteLengthIsEstimate: !heapUsed,
    bitsPerKey: distinct > 0 ? (8 * byteLength) / distinct : null,
    errorRate: 0,
    measured: { rate, low: rate, high: rate, falsePositives, trials, seeds: 1, verdict },
    falseNegatives: distinct - countPresent(set, members),
    ...(distinct > 0 ? speedOf(set, members, lookups, copiesToFill(sample, estimate)) : NO_SPEED),
  };
}
