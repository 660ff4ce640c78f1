// Writes and reads a whole header, giving each tag its meaning.

import type { Layout } from "../bloom/layout.js";
import { namesOfSteps, type StoredHasher, stepsOf } from "../hash/hasher.js";
import { isErrorRate, isWholeIn, type WhenFull } from "../options.js";
import { DEGRADE_TAG, isImplied, readImplied } from "./bloom-header.js";
import {
  asBytes,
  damaged,
  FORMAT_VERSION,
  type Parameters,
  readEnvelope,
  TRAILER_BYTES,
  writeEnvelope,
} from "./envelope.js";
import { readSource, writeSource } from "./source.js";
import {
  CAPACITY_AND_RATE,
  CHASKEY_12,
  MURMUR3_X86_128,
  NAME,
  NORMALIZE,
  ONE_WAY_MURMUR3,
  readHashing,
  readVariant,
  SECRET_CHECK,
  SECTIONS,
  SEED,
} from "./tags.js";

/** The largest section: 4 GiB, and a margin for rounding up to equal regions. */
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
  /**
   * The capacity that was asked for, which in a scalable filter is that of the first layer. It is
   * undefined if the filter was sized by bits or counters.
   */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  readonly whenFull: WhenFull;
  /** The layout of a Bloom filter, or of each of its layers. Empty for the other variants. */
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
  const { seed, normalize, secretCheck, isOneWay } = hasher;
  const parameters = {
    ...description.parameters,
    ...writeSource(hasher.source),
    [SEED]: [seed],
  } as Record<number, number[]>;
  const unkeyedId = isOneWay ? ONE_WAY_MURMUR3 : MURMUR3_X86_128;
  const hashId = secretCheck === undefined ? unkeyedId : CHASKEY_12;
  const envelope = { variantId: kind.id, hashId, parameters };
  if (errorRate) parameters[CAPACITY_AND_RATE] = [capacity, errorRate];
  if (normalize.length > 0) parameters[NORMALIZE] = [stepsOf(normalize)];
  if (secretCheck !== undefined) parameters[SECRET_CHECK] = [secretCheck];
  const implied = isImplied(kind.id) ? readImplied(envelope).sectionWords.length : 0;
  if (implied === 0) parameters[NAME] = [...kind.name].map((letter) => letter.charCodeAt(0));
  if (sectionWords.length > implied) parameters[SECTIONS] = sectionWords.slice(implied);
  return writeEnvelope(envelope);
}

/** Describes a saved filter from its first bytes, without loading it. Throws `FormatError`. */
export function readHeader(source: Uint8Array | ArrayBuffer): Header {
  const envelope = readEnvelope(asBytes(source, "bytes"));
  const { variantId, parameters, headerBytes } = envelope;
  const { seed, steps, secretCheck } = readHashing(envelope, true);
  const variant = readVariant(envelope);
  const implied = isImplied(variantId) ? readImplied(envelope) : { layouts: [], sectionWords: [] };
  const { [CAPACITY_AND_RATE]: sizing, [SECTIONS]: stated = [] } = parameters;
  if (
    (sizing &&
      !(sizing.length === 2 && isWholeIn(sizing[0], 0, 2 ** 53) && isErrorRate(sizing[1]))) ||
    !stated.every((words) => isWholeIn(words, 0, MAX_SECTION_WORDS))
  ) {
    throw damaged("its parameters are impossible");
  }
  const sectionWords = [...implied.sectionWords, ...stated];
  return {
    variant,
    variantId,
    version: FORMAT_VERSION,
    seed,
    normalize: namesOfSteps(steps),
    secretCheck,
    isOneWay: envelope.hashId === ONE_WAY_MURMUR3,
    source: readSource(parameters),
    capacity: sizing?.[0] || undefined,
    errorRate: sizing?.[1],
    whenFull: parameters[DEGRADE_TAG] ? "degrade" : "throw",
    layouts: implied.layouts,
    parameters,
    sectionWords,
    headerBytes,
    fileBytes: fileBytesOf(headerBytes, sectionWords),
  };
}
