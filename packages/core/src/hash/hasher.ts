// A hasher says how a filter hashes its keys: the hash function, its seed or secret, and the
// normalisation.

import { describe, FormatError, rangeError, typeError } from "../errors.js";
import { isBytes } from "../keys/key.js";
import { NORMALIZATIONS, type Normalization } from "../keys/normalize.js";
import { load } from "../keys/scratch.js";
import { checkSource, type KeySource } from "../keys/source.js";
import { checkSeed } from "../options.js";
import { chaskey, scheduleKey } from "./chaskey.js";
import { hashWords } from "./murmur.js";

export interface HasherOptions {
  /** A uint32 that changes every key's positions. Default 0. */
  seed?: number | undefined;
  /** Which spellings count as one key. It is saved with the filter. Default: none. */
  normalize?: readonly Normalization[] | undefined;
  /** 16 random bytes or more, for a hash that nobody without them can predict. Never saved. */
  secret?: Uint8Array | undefined;
  /** Which part of a record the keys are taken from. It is saved with the filter, for the command. */
  source?: KeySource | undefined;
}

export const HASHER_OPTIONS: readonly string[] = ["seed", "normalize", "secret", "source"];

/** The part of a hasher that is saved. Hashers that agree on it give every key the same hash. */
export interface StoredHasher {
  readonly seed: number;
  readonly normalize: readonly Normalization[];
  /** A 48-bit value that identifies the secret, if there is one, without revealing it. */
  readonly secretCheck: number | undefined;
  /** True for the one-way hash, which a replicated filter with no secret has. Default false. */
  readonly isOneWay?: boolean;
  /** Where the keys come from. Only `{ kind: "rows" }` changes how a key is hashed. */
  readonly source?: KeySource | undefined;
}

/**
 * A hasher is plain data, so that it can be passed to a worker or to another copy of this package.
 */
export interface Hasher extends StoredHasher {
  readonly isOneWay: boolean;
  /** True if keys are whole rows, which are hashed without their needless quotes. */
  readonly unquotes: boolean;
  /**
   * True if the hash is MurmurHash3 of the key's bytes, with no other step. This is the fast path.
   */
  readonly isPlain: boolean;
  /** The seed as a signed 32-bit integer, which V8 passes without allocating a heap number. */
  readonly signedSeed: number;
  /** `normalize` as a bit mask, in the order of `NORMALIZATIONS`. */
  readonly steps: number;
  /** The master key, derived from the secret. It must never be stored or shown. */
  readonly master: Int32Array | undefined;
  /**
   * The Chaskey key, derived from the master key and the seed. It must never be stored or shown.
   */
  readonly key: Int32Array | undefined;
}

export const stepsOf = (normalize: readonly Normalization[]): number =>
  normalize.reduce((steps, name) => steps | (1 << NORMALIZATIONS.indexOf(name)), 0);

const hashesWholeRows = ({ source }: Pick<StoredHasher, "source">): boolean =>
  source?.kind === "rows";

const NAMED_STEPS: (readonly Normalization[])[] = [];

export function namesOfSteps(steps: number): readonly Normalization[] {
  NAMED_STEPS[steps] ??= Object.freeze(NORMALIZATIONS.filter((_, i) => steps & (1 << i)));
  return NAMED_STEPS[steps];
}

function checkSteps(normalize: unknown): number {
  if (normalize === undefined) return 0;
  const wrong = Array.isArray(normalize)
    ? [...normalize].filter((name) => !NORMALIZATIONS.includes(name))
    : [normalize];
  if (wrong.length === 0) return stepsOf(normalize as Normalization[]);
  const names = NORMALIZATIONS.map(describe).join(", ");
  throw typeError(`normalize must be an array of any of ${names}, got ${describe(wrong[0])}`);
}

// The master key is derived from the secret. The check value, and the hash key for each seed, are
// derived from the master key. The file format specifies each derivation.

function deriveKey(key: Int32Array, message: Uint8Array): Int32Array {
  load(message);
  chaskey(0, message.length, key, 0);
  return scheduleKey(hashWords);
}

/** Derives the master key. maybeset's own packages may pass a hasher in place of its secret. */
function masterKeyOf(secret: unknown): Int32Array | undefined {
  if (secret === undefined) return undefined;
  if (isBytes(secret) && secret.length >= 16) {
    const head = new Int32Array(Uint8Array.from(secret.subarray(0, 16)).buffer);
    return deriveKey(scheduleKey(head), secret.subarray(16));
  }
  if ("master" in Object(secret)) return (secret as Hasher).master;
  // The message does not show the value, because it may be a real secret of the wrong type.
  const got = isBytes(secret) ? `${secret.length} bytes` : `a value of type ${typeof secret}`;
  throw typeError(`secret must be a Uint8Array of 16 random bytes or more, got ${got}`);
}

function checkValueOf(master: Int32Array): number {
  const [low, high] = deriveKey(master, new Uint8Array(0));
  return (low >>> 0) + (high & 0xffff) * 2 ** 32;
}

/**
 * Checks the options that concern hashing, and ignores any others. If `secret` is another hasher,
 * the new hasher also inherits its `isOneWay`, so that a new filter accepts the other's hashes.
 */
export function createHasher(
  options: { [Name in keyof HasherOptions]?: unknown } = {},
  isOneWay: boolean = Object(options.secret).isOneWay === true,
): Hasher {
  const seed = checkSeed(options.seed);
  const steps = checkSteps(options.normalize);
  const master = masterKeyOf(options.secret);
  const source = checkSource(options.source);
  const unquotes = hashesWholeRows({ source });
  return {
    seed,
    normalize: namesOfSteps(steps),
    secretCheck: master && checkValueOf(master),
    isOneWay,
    source,
    unquotes,
    isPlain: steps === 0 && !master && !isOneWay && !unquotes,
    signedSeed: seed | 0,
    steps,
    master,
    key: master && deriveKey(master, new Uint8Array(Uint32Array.of(seed).buffer)),
  };
}

/** The hasher of a stored filter. Throws `FormatError` unless the secret is the one it was made with. */
export function openHasher(
  { seed, normalize, secretCheck, isOneWay = false, source }: StoredHasher,
  secret: unknown,
): Hasher {
  const hasher = createHasher({ seed, normalize, secret, source }, isOneWay);
  if (hasher.secretCheck === secretCheck) return hasher;
  if (hasher.secretCheck === undefined) {
    throw new FormatError("needs-secret", "the filter was made with a secret, and none was given");
  }
  const made = secretCheck === undefined ? "with no secret" : "with another secret";
  throw new FormatError("wrong-secret", `the secret does not fit: the filter was made ${made}`);
}

/**
 * Describes how two hashers differ, in words that can follow "different" in an error message.
 * Returns undefined if they give every key the same hash.
 */
export function hasherDifference(a: StoredHasher, b: StoredHasher): string | undefined {
  if (a.seed !== b.seed) return `seeds, ${a.seed} and ${b.seed}`;
  if (stepsOf(a.normalize) !== stepsOf(b.normalize)) {
    return `normalize options, [${a.normalize.join(", ")}] and [${b.normalize.join(", ")}]`;
  }
  if (a.secretCheck !== b.secretCheck) {
    const bothKeyed = a.secretCheck !== undefined && b.secretCheck !== undefined;
    return bothKeyed ? "secrets" : "secrets: only one has a secret";
  }
  if (hashesWholeRows(a) !== hashesWholeRows(b)) {
    return "sources: only one takes its keys as rows of a table, whatever their quotes";
  }
  if (!a.isOneWay === !b.isOneWay) return undefined;
  return "hashes: only one has the one-way hash of a ReplicatedFilter";
}

export function mismatch(action: string, difference: string): Error {
  return rangeError(
    `${action} needs filters made with the same options, but these have different ${difference}`,
    "MAYBESET_MISMATCH",
  );
}

export function checkSameHasher(action: string, a: StoredHasher, b: StoredHasher): void {
  const difference = hasherDifference(a, b);
  if (difference) throw mismatch(action, difference);
}
