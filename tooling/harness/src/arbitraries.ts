// Random keys and settings, and the spellings of a key.

import { runInNewContext } from "node:vm";
import type { Key, PackedKeys } from "@maybeset/core";
import fc from "fast-check";
import type { Settings } from "./subject.js";

/** Seeded, so that a failure can be run again. */
export const RUNS = { seed: 1, numRuns: 100 };

export const anySettings: fc.Arbitrary<Settings> = fc.record(
  {
    errorRate: fc.constantFrom(0.5, 0.1, 0.01, 1e-3, 1e-6, 1e-12),
    seed: fc.integer({ min: 0, max: 0xffff_ffff }),
  },
  { noNullPrototype: true },
);

const awkwardUnit = fc.constantFrom(..."a0-\0\r\né中😀\ufeff\ufffd", "\ud83d", "\ude00");

export const anyKey: fc.Arbitrary<Key> = fc.oneof(
  fc.string({ maxLength: 60, size: "max" }),
  fc.string({ unit: "binary", maxLength: 30 }),
  fc.string({ unit: awkwardUnit, maxLength: 30, size: "max" }),
  fc.uint8Array({ maxLength: 40, size: "max" }),
  // Few enough to repeat.
  fc.nat(20),
  fc.maxSafeInteger(),
  fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n }),
);

export const anyKeys = (maxLength: number): fc.Arbitrary<Key[]> =>
  fc.array(anyKey, { maxLength, size: "max" });

export function ids(count: number, from = 0): Float64Array {
  return new Float64Array(count).map((_, i) => from + i);
}

const encoder = new TextEncoder();

export function bytesOf(key: Key): Uint8Array {
  return typeof key === "object" ? key : encoder.encode(`${key}`);
}

/** A string that two keys share exactly when they are one key. */
export function identityOf(key: Key): string {
  return Buffer.from(bytesOf(key)).toString("hex");
}

export function distinct(keys: Key[]): Key[] {
  return [...new Map(keys.map((key) => [identityOf(key), key])).values()];
}

const ForeignBytes: Uint8ArrayConstructor = runInNewContext("Uint8Array");

export function spellingsOf(key: Key): Key[] {
  const bytes = bytesOf(key);
  const inset = Buffer.from([1, 2, 3, ...bytes, 4]).subarray(3, -1);
  const spellings: Key[] = [key, new Uint8Array(bytes), inset, new ForeignBytes(bytes)];
  const text = inset.toString();
  if (identityOf(text) === identityOf(key)) spellings.push(text);
  if (/^(0|-?[1-9]\d*)$/.test(text)) {
    spellings.push(BigInt(text));
    if (Number.isSafeInteger(Number(text))) spellings.push(Number(text));
  }
  return spellings;
}

/** The keys in one buffer that starts at an offset, with a stray byte before each. */
export function pack(keys: readonly Key[]): PackedKeys {
  const parts = keys.flatMap((key) => [Uint8Array.of(0xa5), bytesOf(key)]);
  const bytes = Buffer.concat([Uint8Array.of(0), ...parts]).subarray(1);
  const starts: number[] = [];
  let end = 0;
  const ends = Uint32Array.from(keys, (key) => {
    starts.push(end + 1);
    end += 1 + bytesOf(key).length;
    return end;
  });
  return { bytes, starts, ends };
}
