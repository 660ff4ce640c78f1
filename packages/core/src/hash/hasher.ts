// How a filter hashes its keys: the hash, its seed or secret, and the normalisation.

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

/** What is stored of a hasher. Two with the same give every key the same hash. */
export interface StoredHasher {
  readonly seed: number;
  readonly normalize: readonly Normalization[];
  /** With a secret: 48 bits that tell it from others, and from which it cannot be worked out. */
  readonly secretCheck: number | undefined;
  /** True for the one-way hash, which a replicated filter with no secret has. Default false. */
  readonly isOneWay?: boolean;
  /** Of the sources, only whole rows change a key's hash. */
  readonly source?: KeySource | undefined;
}

/** Plain data, so that it can cross to a worker, or to another copy of this package. */
export interface Hasher extends StoredHasher {
  readonly isOneWay: boolean;
  /** True if keys are whole rows, which are hashed without their needless quotes. */
  readonly unquotes: boolean;
  /** True if it is MurmurHash3 of the key's bytes and nothing more. */
  readonly isPlain: boolean;
  /** The seed in a form that is never boxed. */
  readonly signedSeed: number;
  /** `normalize` as bits. */
  readonly steps: number;
  /** Derived from the secret; and from that and the seed. Neither may be stored or shown. */
  readonly master: Int32Array | undefined;
  readonly key: Int32Array | undefined;
}

export const stepsOf = (normalize: readonly Normalization[]): number =>
  normalize.reduce((steps, name) => steps | (1 << NORMALIZATIONS.indexOf(name)), 0);

const isOfRows = ({ source }: Pick<StoredHasher, "source">): boolean => source?.kind === "rows";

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

// A secret gives a master key, and that gives the check value and the key for each seed, as
// docs/format.md has it.

function keyFrom(key: Int32Array, message: Uint8Array): Int32Array {
  load(message);
  chaskey(0, message.length, key, 0);
  return scheduleKey(hashWords);
}

/** Within maybeset, a hasher can stand for the secret that it was made with. */
function masterOf(secret: unknown): Int32Array | undefined {
  if (secret === undefined) return undefined;
  if (isBytes(secret) && secret.length >= 16) {
    const head = new Int32Array(Uint8Array.from(secret.subarray(0, 16)).buffer);
    return keyFrom(scheduleKey(head), secret.subarray(16));
  }
  if ("master" in Object(secret)) return (secret as Hasher).master;
  // The value stays out of the message: it may be a secret in another form.
  const got = isBytes(secret) ? `${secret.length} bytes` : `a value of type ${typeof secret}`;
  throw typeError(`secret must be a Uint8Array of 16 random bytes or more, got ${got}`);
}

function checkValueOf(master: Int32Array): number {
  const [low, high] = keyFrom(master, new Uint8Array(0));
  return (low >>> 0) + (high & 0xffff) * 2 ** 32;
}

/**
 * Checks the options that concern hashing, and ignores any others. A hasher that stands for the
 * secret also passes on whether it is one-way, so a new filter can take the hashes of another.
 */
export function createHasher(
  options: { [Name in keyof HasherOptions]?: unknown } = {},
  isOneWay: boolean = Object(options.secret).isOneWay === true,
): Hasher {
  const seed = checkSeed(options.seed);
  const steps = checkSteps(options.normalize);
  const master = masterOf(options.secret);
  const source = checkSource(options.source);
  const unquotes = isOfRows({ source });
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
    key: master && keyFrom(master, new Uint8Array(Uint32Array.of(seed).buffer)),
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

/** How two hashers differ, to follow the word "different". Undefined if they hash alike. */
export function hasherDifference(a: StoredHasher, b: StoredHasher): string | undefined {
  if (a.seed !== b.seed) return `seeds, ${a.seed} and ${b.seed}`;
  if (stepsOf(a.normalize) !== stepsOf(b.normalize)) {
    return `normalize options, [${a.normalize.join(", ")}] and [${b.normalize.join(", ")}]`;
  }
  if (a.secretCheck !== b.secretCheck) {
    const bothKeyed = a.secretCheck !== undefined && b.secretCheck !== undefined;
    return bothKeyed ? "secrets" : "secrets: only one has a secret";
  }
  if (isOfRows(a) !== isOfRows(b)) {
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
