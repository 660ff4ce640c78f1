// What building adds to a filter to make it seekable.

import { Checksum, type Hasher, piecesOf } from "@maybeset/core/internal";
import { endOfShard, type Ribbon } from "../ribbon/ribbon.js";
import { checksumOf, GROUP_SHARDS, pageOf, type SeekIndex } from "./layout.js";

/**
 * The file's id. It covers everything that affects a lookup, so two files with the same id give the
 * same answers.
 */
function fileIdOf({ words }: Ribbon, { seed, steps, secretCheck = 0, unquotes }: Hasher): number {
  const checksum = new Checksum();
  checksum.add(
    new Uint8Array(Float64Array.of(seed, steps + (unquotes ? 8 : 0), secretCheck).buffer),
  );
  for (const piece of piecesOf(words)) checksum.add(piece);
  return checksum.bytes.subarray(0, 6).reduceRight((id, byte) => 256 * id + byte, 0);
}

export function groupStartsOf(ribbon: Ribbon): number[] {
  const length = Math.ceil(ribbon.shards / GROUP_SHARDS);
  const pagesPerGroup = GROUP_SHARDS / ribbon.shardsPerPage;
  const starts = Array.from(
    { length },
    (_, group) => pageOf(ribbon, 0, group * pagesPerGroup).start,
  );
  return [...starts, endOfShard(ribbon, ribbon.shards - 1)];
}

/** Fills in the words that the builder left for checksums, and returns the index for the header. */
export function writeChecksums(ribbon: Ribbon, hasher: Hasher): SeekIndex {
  const { words, shards, shardsPerPage } = ribbon;
  const fileId = fileIdOf(ribbon, hasher);
  for (let number = 0; number * shardsPerPage < shards; number++) {
    const page = pageOf(ribbon, 0, number);
    words.set(checksumOf(page, words, page.start, fileId), page.start);
  }
  return { shardsPerPage, fileId, groupStarts: groupStartsOf(ribbon) };
}
