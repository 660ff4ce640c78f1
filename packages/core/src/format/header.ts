// The tags that mean the same in every variant's header.

import type { Layout } from "../bloom/layout.js";
import { namesOfSteps, type StoredHasher, stepsOf } from "../hash/hasher.js";
import { isErrorRate, isWholeIn, type WhenFull } from "../options.js";
import { DEGRADE_TAG, type Implied, isImplied, readImplied } from "./bloom-header.js";
import {
  asBytes,
  damaged,
  type Envelope,
  FORMAT_VERSION,
  newer,
  type Parameters,
  readEnvelope,
  TRAILER_BYTES,
  writeEnvelope,
} from "./envelope.js";

const MURMUR3_X86_128 = 1;
const CHASKEY_12 = 2;

const SEED = 1;
const PROMISE = 3;
const NORMALIZE = 6;
const SECRET_CHECK = 7;
const NAME = 8;
const SECTIONS = 9;
/** Any other tag is a variant's own. */
export const COMMON_TAGS: readonly number[] = [
  SEED,
  PROMISE,
  NORMALIZE,
  SECRET_CHECK,
  NAME,
  SECTIONS,
];

/** 4 GiB, and room for rounding up. */
const MAX_SECTION_WORDS = 2 ** 30 + 2 ** 20;

/** What a variant puts in its header. */
export interface Description {
  readonly kind: { readonly id: number; readonly name: string };
  readonly hasher: StoredHasher;
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  /** The variant's own tags. New ones start at 16. */
  readonly parameters: Parameters;
}

export interface Header extends StoredHasher {
  readonly variant: string;
  readonly variantId: number;
  readonly version: number;
  /** As asked for; of the first layer in a scalable filter. Undefined if sized by bits or counters. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly whenFull: WhenFull;
  /** Of a Bloom filter, or of each of its layers. The other variants have none. */
  readonly layouts: readonly Layout[];
  readonly parameters: Parameters;
  /** The length of each section, in 32-bit words. */
  readonly sectionWords: readonly number[];
  readonly headerBytes: number;
  /** The size of the whole file. */
  readonly fileBytes: number;
}

export const fileBytesOf = (headerBytes: number, sectionWords: readonly number[]): number =>
  sectionWords.reduce((total, words) => total + 4 * words, headerBytes + TRAILER_BYTES);

export function writeHeader(description: Description, sectionWords: readonly number[]): Uint8Array {
  const { kind, hasher, capacity = 0, errorRate } = description;
  const { seed, normalize, secretCheck } = hasher;
  const parameters = { ...description.parameters, [SEED]: [seed] } as Record<number, number[]>;
  const hashId = secretCheck === undefined ? MURMUR3_X86_128 : CHASKEY_12;
  const envelope = { variantId: kind.id, hashId, parameters };
  if (errorRate) parameters[PROMISE] = [capacity, errorRate];
  if (normalize.length > 0) parameters[NORMALIZE] = [stepsOf(normalize)];
  if (secretCheck !== undefined) parameters[SECRET_CHECK] = [secretCheck];
  const implied = isImplied(kind.id) ? readImplied(envelope).sectionWords.length : 0;
  if (implied === 0) parameters[NAME] = [...kind.name].map((letter) => letter.charCodeAt(0));
  if (sectionWords.length > implied) parameters[SECTIONS] = sectionWords.slice(implied);
  return writeEnvelope(envelope);
}

function readNamed({ variantId, parameters }: Envelope): Implied {
  const variant = String.fromCharCode(...(parameters[NAME] ?? []));
  if (!/^[a-z]{1,32}$/.test(variant)) throw newer(`variant ${variantId}`);
  return { variant, layouts: [], sectionWords: [] };
}

const isOneWhole = (values: readonly number[] | undefined, limit: number): boolean =>
  values?.length === 1 && isWholeIn(values[0], 0, limit - 1);

/** Describes a saved filter from its first bytes, without loading it. Throws `FormatError`. */
export function readHeader(source: Uint8Array | ArrayBuffer): Header {
  const envelope = readEnvelope(asBytes(source, "bytes"));
  const { variantId, hashId, parameters, headerBytes } = envelope;
  if (hashId !== MURMUR3_X86_128 && hashId !== CHASKEY_12) throw newer(`hash ${hashId}`);
  const implied = (isImplied(variantId) ? readImplied : readNamed)(envelope);
  const { [SEED]: seed = [], [PROMISE]: promise, [SECRET_CHECK]: check } = parameters;
  const { [NORMALIZE]: steps = [0], [SECTIONS]: stated = [] } = parameters;
  if (!isOneWhole(steps, 8)) throw newer(`normalisation ${steps}`);
  if (
    !isOneWhole(seed, 2 ** 32) ||
    (hashId === CHASKEY_12 ? !isOneWhole(check, 2 ** 48) : check) ||
    (promise &&
      !(promise.length === 2 && isWholeIn(promise[0], 0, 2 ** 53) && isErrorRate(promise[1]))) ||
    !stated.every((words) => isWholeIn(words, 0, MAX_SECTION_WORDS))
  ) {
    throw damaged("its parameters are impossible");
  }
  const sectionWords = [...implied.sectionWords, ...stated];
  return {
    variant: implied.variant,
    variantId,
    version: FORMAT_VERSION,
    seed: seed[0],
    normalize: namesOfSteps(steps[0]),
    secretCheck: check?.[0],
    capacity: promise?.[0] || undefined,
    errorRate: promise?.[1],
    whenFull: parameters[DEGRADE_TAG] ? "degrade" : "throw",
    layouts: implied.layouts,
    parameters,
    sectionWords,
    headerBytes,
    fileBytes: fileBytesOf(headerBytes, sectionWords),
  };
}
