// What is stored, and under which keys: see docs/specs/redis-format.md. None of this may change.

import { randomBytes } from "node:crypto";
import type { Layout, Normalization } from "@maybeset/core";
import {
  BLOCK_BITS,
  createHasher,
  type Hasher,
  isErrorRate,
  isWholeIn,
  MAX_REGION_BLOCKS,
  type Spec,
  type StoredHasher,
} from "@maybeset/core/internal";

export const FORMAT_VERSION = 1;
/** The pointer's format while it names a generation with `normalize` or a secret. */
export const HASHER_FORMAT = "1.1";
/** The pointer's format while it names a generation with a `keyForm`, or has a doubt about one. */
export const DIGEST_FORMAT = "1.2";
export const MAX_REGIONS = 65_536;
export const BLOCK_BYTES: number = BLOCK_BITS / 8;

/** Offsets in a region's header. Up to the replication id, it is the generation's identity. */
export const BLOCKS_AT = 10;
export const REPLID_AT = 36;
export const STATE_AT = 76;
export const SET_BITS_AT = 80;
export const HEADER_BYTES = 128;

/** Everything that decides a filter's bits, and the capacity and error rate that it was sized for. */
export interface Shape extends Layout {
  readonly seed: number;
  /** Left out if there are no steps, as is `secretCheck` if there is no secret. */
  readonly normalize?: readonly Normalization[] | undefined;
  readonly secretCheck?: number | undefined;
  /** Undefined, as is `errorRate`, for an uploaded filter that was sized by bits. */
  readonly capacity: number | undefined;
  readonly errorRate: number | undefined;
  /** If a guard built it, when it began to, by the server's clock. */
  readonly guardedAt?: number;
  /** Set if it holds a guard's digests in place of keys. It names the way in which they are made. */
  readonly keyForm?: string;
  /** Set if the guard that built it was in observe mode. */
  readonly observed?: true | undefined;
}

/** One build of a filter. Its regions are never reused, cleared or resized. */
export interface Generation extends Shape {
  readonly id: string;
}

/** Random and not counted, since FLUSHALL would reset a counter. */
export const randomId = (): string => randomBytes(16).toString("hex");

export function layoutOf({ regions, blocksPerRegion, hashes }: Layout): Layout {
  return Object.freeze({ regions, blocksPerRegion, hashes });
}

export function shapeOf(
  layout: Layout,
  { seed, normalize, secretCheck }: StoredHasher,
  { capacity, errorRate }: Pick<Shape, "capacity" | "errorRate">,
): Shape {
  const steps = normalize.length > 0 ? normalize : undefined;
  return { ...layoutOf(layout), seed, capacity, errorRate, normalize: steps, secretCheck };
}

/** For a table in memory with the same bits. */
export function tableSpecOf(
  generation: Generation,
  hasher: Hasher,
  whenFull: Spec["whenFull"],
): Spec {
  const { capacity, errorRate } = generation;
  return { hasher, layout: layoutOf(generation), capacity, errorRate, whenFull };
}

export const payloadBytes = (layout: Layout): number => layout.blocksPerRegion * BLOCK_BYTES;

/** Undefined unless the text describes a generation. */
export function parseGeneration(text: string | undefined): Generation | undefined {
  if (text === undefined) return undefined;
  try {
    const parsed = JSON.parse(text) as Generation;
    createHasher({ normalize: parsed.normalize });
    const sound =
      /^[0-9a-f]{32}$/.test(parsed.id) &&
      isWholeIn(parsed.regions, 1, MAX_REGIONS) &&
      isWholeIn(parsed.blocksPerRegion, 1, MAX_REGION_BLOCKS) &&
      isWholeIn(parsed.hashes, 1, 64) &&
      isWholeIn(parsed.seed, 0, 0xffff_ffff) &&
      isWholeIn(parsed.secretCheck ?? 0, 0, 2 ** 48) &&
      (parsed.capacity === undefined ||
        (isWholeIn(parsed.capacity, 1, Number.MAX_SAFE_INTEGER) && isErrorRate(parsed.errorRate)));
    return sound ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** The bytes that every region of a generation starts with. */
export function identityOf(generation: Generation): Buffer {
  const identity = Buffer.alloc(REPLID_AT, "maybeset");
  identity.writeUInt8(FORMAT_VERSION, 8);
  identity.writeUInt8(generation.hashes, 9);
  identity.writeUInt16LE(generation.blocksPerRegion, BLOCKS_AT);
  identity.writeUInt32LE(generation.regions, 12);
  identity.writeUInt32LE(generation.seed, 16);
  identity.write(generation.id, 20, "hex");
  return identity;
}

/** The Redis keys of one filter. The part in braces decides a key's slot in a Cluster. */
export class KeyNames {
  readonly pointer: string;
  readonly journal: string;
  /** The name, with no colon or brace left in it. */
  readonly escaped: string;

  constructor(name: string) {
    this.escaped = encodeURIComponent(name);
    this.pointer = `maybeset:{${this.escaped}}`;
    this.journal = `${this.pointer}:recent`;
  }

  region(generation: Generation, region: number): string {
    return `maybeset:{${this.escaped}:${generation.id}:${region}}`;
  }

  receipts(generation: Generation, region: number): string {
    return `${this.region(generation, region)}:receipts`;
  }

  scratch(generation: Generation, region: number): string {
    return `${this.region(generation, region)}:scratch`;
  }

  note(digest: string): string {
    return `maybeset:note:{${this.escaped}:${digest}}`;
  }
}
