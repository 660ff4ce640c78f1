// How a seekable filter is divided, so that a lookup can read and check a small part of it. This is
// part of the file format (docs/specs/file-format.md) and never changes.
//
// A page is one shard or a few, after a checksum. A group is 512 shards. The header says where each
// group starts, and a group's entries say where each of its pages starts.

import { damaged, hashBytes, hashWords, isWholeIn } from "@maybeset/core/internal";
import { CHECKSUM_WORDS, endOfShard, type ShardTable } from "../ribbon/ribbon.js";

export const GROUP_SHARDS = 512;

/** What the header of a seekable filter holds. */
export interface SeekIndex {
  readonly shardsPerPage: number;
  /** 48 bits that differ from file to file. Every page's checksum depends on them. */
  readonly fileId: number;
  /** The first word of each group, and then the word at which the entries start. */
  readonly groupStarts: readonly number[];
}

/** The first and the last of the starts follow from the rest of the header, and are left out. */
export const valuesOfIndex = ({ shardsPerPage, fileId, groupStarts }: SeekIndex): number[] => [
  shardsPerPage,
  fileId,
  ...groupStarts.slice(1, -1),
];

/** Throws `FormatError` unless the values suit a filter of this many shards and words. */
export function indexOfValues(values: readonly number[], shards: number, words: number): SeekIndex {
  const [shardsPerPage, fileId, ...laterStarts] = values;
  const groupStarts = [0, ...laterStarts, words - 2 - shards];
  const isSound =
    groupStarts.every((start) => isWholeIn(start, 0, 2 ** 30)) &&
    isWholeIn(shardsPerPage, 1, GROUP_SHARDS) &&
    GROUP_SHARDS % shardsPerPage === 0 &&
    values.length === 1 + Math.ceil(shards / GROUP_SHARDS);
  if (!isSound) throw damaged("its parameters are impossible");
  return { shardsPerPage, fileId, groupStarts };
}

export interface Page {
  /** Its place among all the pages of the filter. */
  readonly number: number;
  /** The entries of its shards. */
  readonly entries: Int32Array;
  /** Its words, with the checksum, go from `start` up to `end`. */
  readonly start: number;
  readonly end: number;
}

/** A page by its number. The table starts at shard `firstShard`, and includes that page. */
export function pageOf(table: ShardTable, firstShard: number, number: number): Page {
  const first = number * table.shardsPerPage - firstShard;
  const entries = table.entries.subarray(first, first + table.shardsPerPage);
  const start = table.directory[2 * first + 1] - CHECKSUM_WORDS;
  return { number, entries, start, end: endOfShard(table, first + entries.length - 1) };
}

function hashRange(words: Int32Array, start: number, count: number, seed: number): void {
  hashBytes(new Uint8Array(words.buffer, words.byteOffset + 4 * start, 4 * count), seed);
}

/**
 * The checksum of a page that starts at `words[at]`. It covers the blocks and the entries, and ties
 * them to their place and their file. So a page from anywhere else fails it, even an undamaged one.
 */
export function checksumOf(page: Page, words: Int32Array, at: number, fileId: number): number[] {
  hashRange(page.entries, 0, page.entries.length, page.number);
  const low = hashWords[0] ^ fileId;
  const high = hashWords[1] ^ (fileId / 2 ** 32);
  hashRange(words, at + CHECKSUM_WORDS, page.end - page.start - CHECKSUM_WORDS, page.number);
  return [low ^ hashWords[0], high ^ hashWords[1]];
}
