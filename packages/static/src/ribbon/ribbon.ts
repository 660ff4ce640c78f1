import { damaged, sameWords } from "@maybeset/core/internal";
import { blocksOf, columnsOf } from "./row.js";

/** In a seekable filter, each page of shards starts with a checksum of this many words. */
export const CHECKSUM_WORDS = 2;

/** Some consecutive shards, and where they lie among a filter's words. */
export interface ShardTable {
  /** Each shard's entry, as it is saved. */
  readonly entries: Int32Array;
  /** Two words for each shard, in one cache line: its entry, or 0 if it is empty, and its first word. */
  readonly directory: Int32Array;
  /** How many shards share a checksum. It is 0 unless the filter is seekable. */
  readonly shardsPerPage: number;
}

/** A solved filter, ready for lookups. */
export interface Ribbon extends ShardTable {
  /**
   * The words as they are saved: each shard's blocks, with one word for each column; then each
   * shard's entry; then the number of shards and the number of keys. So at least three words follow
   * every block, which lookups rely on.
   */
  readonly words: Int32Array;
  readonly shards: number;
}

/** Throws `FormatError` unless the entries account for exactly the words from `start` up to `end`. */
export function shardTableOf(
  entries: Int32Array,
  start: number,
  end: number,
  shardsPerPage: number,
): ShardTable {
  const directory = new Int32Array(2 * entries.length);
  let isSound = entries.length > 0;
  let at = start;
  for (let shard = 0; isSound && shard < entries.length; shard++) {
    const entry = entries[shard];
    if (shardsPerPage && shard % shardsPerPage === 0) at += CHECKSUM_WORDS;
    directory[2 * shard] = blocksOf(entry) && entry;
    directory[2 * shard + 1] = at;
    at += blocksOf(entry) * columnsOf(entry);
    isSound = blocksOf(entry) !== 1;
  }
  if (!isSound || at !== end) throw damaged("its shards are impossible");
  return { entries, directory, shardsPerPage };
}

/** Throws `FormatError` unless the entries account for exactly these words. */
export function ribbonOf(words: Int32Array, shardsPerPage = 0): Ribbon {
  const shards = words[words.length - 2];
  const end = words.length - 2 - shards;
  return { words, shards, ...shardTableOf(words.subarray(end, -2), 0, end, shardsPerPage) };
}

export const keyCountOf = ({ words }: Ribbon): number => words[words.length - 1] >>> 0;

/** Where the blocks of a shard end. */
export const endOfShard = ({ entries, directory }: ShardTable, shard: number): number =>
  directory[2 * shard + 1] + blocksOf(entries[shard]) * columnsOf(entries[shard]);

/** True for the same shards, whether or not checksums lie between them. */
export function sameShards(a: Ribbon, b: Ribbon): boolean {
  const blocksIn = (ribbon: Ribbon, shard: number): Int32Array =>
    ribbon.words.subarray(ribbon.directory[2 * shard + 1], endOfShard(ribbon, shard));
  return (
    keyCountOf(a) === keyCountOf(b) &&
    sameWords(a.entries, b.entries) &&
    a.entries.every((_, shard) => sameWords(blocksIn(a, shard), blocksIn(b, shard)))
  );
}
