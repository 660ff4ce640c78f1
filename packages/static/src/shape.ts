// How many shards and columns a number of keys takes. It is part of the file format.

import { MAX_BITS } from "@maybeset/core/internal";
import { CHECKSUM_WORDS } from "./ribbon/ribbon.js";

const SHARD_KEYS = 1024;
const MAX_SHARDS = 2 ** 21;
export const MAX_KEYS: number = 2 ** 32 - 1;
export const MAX_WORDS: number = MAX_BITS / 32;

export interface Shape {
  readonly shards: number;
  /** Each column halves the error rate. */
  readonly columns: number;
  /** The first this many shards have one column more, for a rate between two powers of two. */
  readonly wideShards: number;
  /** How many shards share a checksum. It is 0 unless the filter is seekable. */
  readonly shardsPerPage: number;
}

/** A page has at least 16 columns of shards, or about 2 kB, so that its checksum adds under 0.4%. */
function shardsPerPageOf(columns: number): number {
  let shards = 1;
  while (shards * columns < 16) shards *= 2;
  return shards;
}

export const shardCountOf = (keys: number): number =>
  Math.min(Math.max(Math.ceil(keys / SHARD_KEYS), 1), MAX_SHARDS);

export function shapeOf(keys: number, errorRate: number, seekable = false): Shape {
  const shards = shardCountOf(keys);
  // By doubling, which is exact. Engines differ in the last bit of a logarithm.
  let columns = 0;
  let scaled = errorRate;
  for (; scaled <= 0.5; scaled *= 2) columns++;
  const wideShards = shards - Math.floor(shards * (2 * scaled - 1));
  return { shards, columns, wideShards, shardsPerPage: seekable ? shardsPerPageOf(columns) : 0 };
}

export const columnsAt = ({ columns, wideShards }: Shape, shard: number): number =>
  shard < wideShards ? columns + 1 : columns;

/** The chance that a key which was not given is taken for one that was. */
export const rateOf = ({ shards, columns, wideShards }: Shape): number =>
  (1 - wideShards / shards / 2) / 2 ** columns;

/** About how many words the filter takes. On average a shard has 20 spare slots, or 2% if larger. */
export function expectedWords(keys: number, shape: Shape): number {
  const { shards, columns, wideShards, shardsPerPage } = shape;
  const pages = shardsPerPage && Math.ceil(shards / shardsPerPage);
  const load = keys / shards;
  const blocks = keys === 0 ? 0 : Math.max(load + 20, 1.02 * load, 64) / 32;
  return Math.round(blocks * (shards * columns + wideShards)) + CHECKSUM_WORDS * pages + shards + 2;
}
