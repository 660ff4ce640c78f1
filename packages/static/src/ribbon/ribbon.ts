import { damaged } from "@maybeset/core/internal";
import { blocksOf, columnsOf } from "./row.js";

/** A solved filter, ready for lookups. */
export interface Ribbon {
  /**
   * As saved: each shard's blocks, with a word for each column; each shard's entry; the number of
   * shards; and the number of keys. So at least three words follow any block, as a lookup needs.
   */
  readonly words: Int32Array;
  readonly shards: number;
  /** Two words for each shard, in one cache line: its entry, or 0 if it is empty, and its first word. */
  readonly directory: Int32Array;
}

/** Throws `FormatError` unless the entries account for exactly these words. */
export function ribbonOf(words: Int32Array): Ribbon {
  const shards = words[words.length - 2];
  const entries = words.length - 2 - shards;
  let isSound = shards > 0 && entries >= 0;
  const directory = new Int32Array(isSound ? 2 * shards : 0);
  let end = 0;
  for (let shard = 0; isSound && shard < shards; shard++) {
    const entry = words[entries + shard];
    directory[2 * shard] = blocksOf(entry) && entry;
    directory[2 * shard + 1] = end;
    end += blocksOf(entry) * columnsOf(entry);
    isSound = blocksOf(entry) !== 1;
  }
  if (!isSound || end !== entries) throw damaged("its shards are impossible");
  return { words, shards, directory };
}

export const entriesOf = ({ words, shards }: Ribbon): Int32Array => words.subarray(-2 - shards, -2);

export const keyCountOf = ({ words }: Ribbon): number => words[words.length - 1] >>> 0;
