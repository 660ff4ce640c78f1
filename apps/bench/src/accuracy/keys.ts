// Numbered keys of each kind. Different numbers give different keys, so absence is certain.

import { createCipheriv } from "node:crypto";
import type { Batch, Filter, PackedKeys, ReadonlyFilter } from "@maybeset/core";
import { type HashedKeys, type Hasher, hashAll } from "@maybeset/core/internal";

const BATCH_KEYS = 16_384;

function packer(width: number): (bytes: Uint8Array) => PackedKeys {
  const edges = Uint32Array.from({ length: BATCH_KEYS + 1 }, (_, i) => i * width);
  return (bytes) => {
    const count = bytes.length / width;
    return { bytes, starts: edges.subarray(0, count), ends: edges.subarray(1, count + 1) };
  };
}

const packFours = packer(4);
const packSixteens = packer(16);
const zeros = new Uint8Array(16 * BATCH_KEYS);

function countUp<Numbers extends Float64Array | Uint32Array>(into: Numbers, from: number): Numbers {
  for (let i = 0; i < into.length; i++) into[i] = from + i;
  return into;
}

/** Each gives the keys numbered from `from` on. */
export const KEY_KINDS = {
  /** The decimal text of the number. */
  sequential: (from, count) => countUp(new Float64Array(count), from),
  /** Sixteen bytes: the number, encrypted. A cipher is one to one, so they never repeat. */
  random(from, count) {
    const counter = Buffer.alloc(16);
    counter.writeBigUInt64BE(BigInt(from), 8);
    const cipher = createCipheriv("aes-128-ctr", zeros.subarray(0, 16), counter);
    return packSixteens(cipher.update(zeros.subarray(0, 16 * count)));
  },
  /** The number as a uint32. Three of the hash's four words are equal for these. */
  "four-byte": (from, count) =>
    packFours(new Uint8Array(countUp(new Uint32Array(count), from).buffer)),
} satisfies Record<string, (from: number, count: number) => Batch>;

export type KeyKind = keyof typeof KEY_KINDS;

function* batchesOf(kind: KeyKind, from: number, count: number): Generator<Batch> {
  for (let done = 0; done < count; done += BATCH_KEYS) {
    yield KEY_KINDS[kind](from + done, Math.min(BATCH_KEYS, count - done));
  }
}

/** Returns how many were new. */
export function addKeys(filter: Filter, kind: KeyKind, from: number, count: number): number {
  let added = 0;
  for (const batch of batchesOf(kind, from, count)) added += filter.addAll(batch);
  return added;
}

/** The first `count` keys as one batch, for a filter that is built from all its keys. */
export function hashKeys(kind: KeyKind, count: number, hasher: Hasher): HashedKeys {
  const words = new Int32Array(4 * count);
  let at = 0;
  for (const batch of batchesOf(kind, 0, count)) {
    words.set(hashAll("hashKeys", batch, hasher).words, at);
    at += 4 * BATCH_KEYS;
  }
  return { words, hasher };
}

export function countPresent(
  filter: ReadonlyFilter,
  kind: KeyKind,
  from: number,
  count: number,
): number {
  let present = 0;
  for (const batch of batchesOf(kind, from, count)) {
    const answers = filter.hasBatch(batch);
    for (let i = 0; i < answers.length; i++) present += answers[i];
  }
  return present;
}
