// The loops behind every variant's batch methods and `addAll`. They hash the keys one round at a
// time, and call the variant's round function for each round.

import { describe, FilterFullError, typeError } from "../errors.js";
import { hashKey } from "../hash/hash.js";
import type { Hasher } from "../hash/hasher.js";
import { hashWords, ROUND_KEYS } from "../hash/murmur.js";
import { checkKey, isBytes, type Key } from "../keys/key.js";
import { allocateWords } from "../words.js";
import { type Batch, type BatchForm, formOf, type HashedKeys } from "./batch.js";

/**
 * A variant's round function. It processes the `count` keys that are hashed into slots 0, 4, 8 and
 * so on, and writes their results to `answers` from `offset`. If it throws `FilterFullError`, the
 * error's `answers` must hold the results for the keys before the refused one.
 */
export type Round<Target> = (
  target: Target,
  count: number,
  answers: Uint8Array,
  offset: number,
) => void;

function wrongArgumentError(call: string, wanted: string, value: unknown): Error {
  const single = call.endsWith("Batch") ? call.slice(0, -5) : "add";
  const advice =
    typeof value === "string" || isBytes(value)
      ? `, which is one key: pass it to ${single}(), or put it in an array`
      : typeof value === "object" && value !== null && Symbol.asyncIterator in value
        ? ": loop over it with for await, and add each key or batch"
        : "";
  return typeError(`${call} needs ${wanted}, got ${describe(value)}${advice}`);
}

/** The form of a batch that was passed to `call`. Throws for anything else. */
export function checkBatch(call: string, batch: unknown): BatchForm<unknown> {
  const form = formOf(batch);
  if (form) return form;
  throw wrongArgumentError(
    call,
    "an array of keys, a typed array of ids, or { bytes, starts, ends }",
    batch,
  );
}

function hashRound(
  form: BatchForm<unknown>,
  batch: unknown,
  from: number,
  count: number,
  hasher: Hasher,
): void {
  try {
    form.hash(batch, from, count, hasher);
  } catch (error) {
    // The error from hashing lacks the bad key's index in the batch, so let `check` throw one that
    // has it.
    form.check(batch, from, from + count);
    throw error;
  }
}

/** Runs a batch through `round`. If any key is invalid, the filter is left unchanged. */
export function runBatch<Target>(
  call: "hasBatch" | "addBatch" | "addIfAbsentBatch" | "deleteBatch",
  batch: Batch,
  hasher: Hasher,
  target: Target,
  round: Round<Target>,
): Uint8Array {
  const form = checkBatch(call, batch);
  const total = form.count(batch);
  const answers = new Uint8Array(total);
  // A batch of one round needs no check in advance, because all of it is hashed before any is
  // added.
  if (total > ROUND_KEYS && call !== "hasBatch") form.check(batch, 0, total);
  for (let from = 0; from < total; from += ROUND_KEYS) {
    const count = Math.min(ROUND_KEYS, total - from);
    hashRound(form, batch, from, count, hasher);
    round(target, count, answers, from);
  }
  return answers;
}

function checkIterable(call: string, keys: unknown): asserts keys is Iterable<Key> {
  if (typeof keys !== "object" || keys === null || isBytes(keys) || !(Symbol.iterator in keys)) {
    throw wrongArgumentError(call, "an iterable of keys", keys);
  }
}

/** Calls `use` with each key. If a key is invalid, the error gives its index. */
function forEachKey(keys: Iterable<Key>, use: (key: Key) => void): void {
  let index = 0;
  for (const key of keys) {
    try {
      use(key);
    } catch (error) {
      checkKey(key, index);
      throw error;
    }
    index++;
  }
}

const roundAnswers = new Uint8Array(ROUND_KEYS);

/** Adds keys in constant memory, and returns how many were new. */
export function runAddAll<Target>(
  keys: Iterable<Key> | Batch,
  hasher: Hasher,
  target: Target,
  round: Round<Target>,
  addKey: (target: Target, key: Key) => boolean,
): number {
  let added = 0;
  const form = formOf(keys);
  if (form === undefined) {
    // Each key is added before the next is requested, because an iterator may query the filter,
    // reuse its buffer, or throw.
    checkIterable("addAll", keys);
    forEachKey(keys, (key) => {
      if (addKey(target, key)) added++;
    });
    return added;
  }
  const total = form.count(keys);
  let size = ROUND_KEYS;
  for (let from = 0; from < total; ) {
    const count = Math.min(size, total - from);
    try {
      hashRound(form, keys, from, count, hasher);
    } catch (error) {
      // `addAll` promises to add the keys before an invalid one, so retry this round one key at a
      // time.
      if (size === 1) throw error;
      size = 1;
      continue;
    }
    try {
      round(target, count, roundAnswers, 0);
    } catch (error) {
      if (error instanceof FilterFullError) error.answers = new Uint8Array(0);
      throw error;
    }
    for (let i = 0; i < count; i++) added += roundAnswers[i];
    from += count;
  }
  return added;
}

/** Hashes a batch, or any iterable of keys, and returns the hashes. They take 16 bytes a key. */
export function hashAll(call: string, keys: Iterable<Key> | Batch, hasher: Hasher): HashedKeys {
  const form = formOf(keys);
  if (form) {
    const total = form.count(keys);
    const words = allocateWords(4 * total);
    for (let from = 0; from < total; from += ROUND_KEYS) {
      const count = Math.min(ROUND_KEYS, total - from);
      hashRound(form, keys, from, count, hasher);
      words.set(hashWords.subarray(0, 4 * count), 4 * from);
    }
    return { words, hasher };
  }
  checkIterable(call, keys);
  let words = allocateWords(16);
  let used = 0;
  forEachKey(keys, (key) => {
    hashKey(key, hasher, 0);
    if (used === words.length) {
      const larger = allocateWords(2 * used);
      larger.set(words);
      words = larger;
    }
    for (let i = 0; i < 4; i++) words[used++] = hashWords[i];
  });
  return { words: words.subarray(0, used), hasher };
}

/**
 * Throws `error` from a round function, after attaching the answers for the keys before `index`.
 */
export function throwWithAnswers(
  error: FilterFullError,
  answers: Uint8Array,
  index: number,
): never {
  error.answers = answers.slice(0, index);
  throw error;
}
