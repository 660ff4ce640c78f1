import type { Key } from "@maybeset/core";
import {
  checkKey,
  checkOptions,
  checkWhole,
  textOf as decode,
  describe,
  encoder,
  isBytes,
  rangeError,
  typeError,
} from "@maybeset/core/internal";

/** As many keys as a `Set` can hold in V8. */
export const MAX_SAMPLE_KEYS: number = 2 ** 24;
/** The keys are held up to three times over, and running out of heap cannot be caught. */
const MAX_SAMPLE_CHARACTERS = 2 ** 29;

export interface KeySampleOptions {
  /** Refuses more distinct keys than this. Default and most: 16,777,216. */
  maxKeys?: number;
}

const LONE_SURROGATES = /\p{Surrogate}/gu;

/** A string that two keys share exactly when they are the same bytes. */
export function textOf(key: Key): string {
  if (typeof key === "string") return key.replace(LONE_SURROGATES, "\ufffd");
  if (!isBytes(key)) return `${key}`;
  // Where it is not UTF-8, each byte becomes a lone surrogate, which no other key's text holds.
  return decode(key) ?? Array.from(key, (byte) => String.fromCharCode(0xdc00 + byte)).join("");
}

function withSuffix(key: Key, suffix: string): Key {
  if (!isBytes(key)) return `${key}${suffix}`;
  const bytes = new Uint8Array(key.length + suffix.length);
  bytes.set(key);
  encoder.encodeInto(suffix, bytes.subarray(key.length));
  return bytes;
}

/** The distinct keys to measure on. Make one and pass it to every measurement. */
export class KeySample {
  /** Each distinct key once, as it was first spelt. */
  readonly keys: readonly Key[];
  /** How many keys were given, repeats included. */
  readonly total: number;
  /** The mean length of the distinct keys, in characters. */
  readonly meanLength: number;
  readonly #texts = new Set<string>();

  constructor(source: Iterable<Key>, options: KeySampleOptions = {}) {
    const { maxKeys = MAX_SAMPLE_KEYS } = checkOptions(options, ["maxKeys"]);
    const limit = checkWhole("maxKeys", maxKeys, 0, MAX_SAMPLE_KEYS);
    if (typeof source === "string" || isBytes(source) || !(Symbol.iterator in Object(source))) {
      throw typeError(`keys must be an array or another iterable of keys, got ${describe(source)}`);
    }
    const keys: Key[] = [];
    let total = 0;
    let characters = 0;
    for (const key of source) {
      checkKey(key, total++);
      const text = textOf(key);
      if (this.#texts.has(text)) continue;
      characters += text.length;
      if (keys.length === limit) throw tooMany(`${limit} distinct keys`);
      if (characters > MAX_SAMPLE_CHARACTERS) throw tooMany("512 MiB of distinct keys");
      this.#texts.add(text);
      // A reader may reuse its buffer for the next key.
      keys.push(isBytes(key) ? new Uint8Array(key) : key);
    }
    this.keys = keys;
    this.total = total;
    this.meanLength = characters / Math.max(keys.length, 1);
  }

  get distinct(): number {
    return this.keys.length;
  }

  /**
   * An endless run of distinct keys that are certainly not in the sample, and look like it: further
   * ids if it holds only numbers, and otherwise its own keys with a few characters appended.
   */
  *absentKeys(): Generator<Key, never> {
    const { keys } = this;
    if (keys.every((key) => typeof key === "number")) {
      const last = keys.reduce((most, key) => Math.max(most, key), -1);
      for (let id = Math.min(last + 1, 2 ** 52); ; id++) {
        if (id > last || !this.#texts.has(`${id}`)) yield id;
      }
    }
    for (let round = 0; ; round++) {
      // The last tilde separates the key from the round number, so no two of these are the same.
      const suffix = `~${round.toString(36)}`;
      for (const key of keys) {
        const absent = withSuffix(key, suffix);
        if (!this.#texts.has(textOf(absent))) yield absent;
      }
    }
  }
}

export function sampleOf(keys: KeySample | Iterable<Key>): KeySample {
  return keys instanceof KeySample ? keys : new KeySample(keys);
}

/**
 * The cost of hashing this sample's keys relative to a short key. Long keys are given fewer trials.
 */
export function costPerKey(sample: KeySample): number {
  return Math.max(1, sample.meanLength / 128);
}

function tooMany(limit: string): Error {
  return rangeError(
    `can measure at most ${limit}, since they have to fit in a Set: pass a sample of them`,
    "MAYBESET_TOO_LARGE",
  );
}
