// Looks up hashed keys in one version of a seekable file, and checks every page that it probes.

import { damaged, hashWords } from "@maybeset/core/internal";
import { holds, locate } from "../ribbon/probe.js";
import { type ShardTable, shardTableOf } from "../ribbon/ribbon.js";
import { shardOf } from "../ribbon/row.js";
import type { SeekableHeader } from "./header.js";
import { checksumOf, GROUP_SHARDS, type Page, pageOf } from "./layout.js";
import { type ReadRange, runReads } from "./reads.js";

/** Pages this close together share a read, since 4 kB more cost less than another request. */
const MAX_GAP_WORDS = 1024;
/** A shared read grows to 256 kB at most. */
const MAX_READ_WORDS = 65_536;

/** Takes four words for each key. Throws `FormatError` unless all that it reads passes its check. */
export type Search = (hashes: Int32Array) => Promise<Uint8Array>;

// A key's place is `its shard * 2^32 + its index in the batch`. Sorted places follow the file's order.
const shardIn = (place: number): number => Math.floor(place / 2 ** 32);
const indexIn = (place: number): number => place >>> 0;
const groupOf = (shard: number): number => Math.floor(shard / GROUP_SHARDS);

/** Lets `locate` place a key within what was read, as if its shard were a whole filter. */
const oneShard = { shards: 1, directory: new Int32Array(2) };

export function searchOf(header: SeekableHeader, read: ReadRange, maxReads: number): Search {
  const { headerBytes, shards, shardsPerPage, fileId, groupStarts } = header;
  /** The groups whose entries have been read. They take 12 bytes for each shard. */
  const groups: ShardTable[] = [];

  const readWords = (start: number, count: number, use: (words: Int32Array) => void) =>
    read(headerBytes + 4 * start, 4 * count, ({ buffer }, length) => {
      if (length < 4 * count) throw damaged("it is cut short");
      use(new Int32Array(buffer));
    });

  /** Entries need no checksum of their own, since the checksum of each page covers its entries. */
  function* readEntries(places: Float64Array): Generator<Promise<void>> {
    for (let i = 0, previous = -1; i < places.length; i++) {
      const group = groupOf(shardIn(places[i]));
      if (group === previous || groups[group]) continue;
      previous = group;
      const first = group * GROUP_SHARDS;
      const count = Math.min(GROUP_SHARDS, shards - first);
      yield readWords(groupStarts[groupStarts.length - 1] + first, count, (words) => {
        const entries = words.slice(0, count);
        groups[group] = shardTableOf(
          entries,
          groupStarts[group],
          groupStarts[group + 1],
          shardsPerPage,
        );
      });
    }
  }

  /** Answers for one key. `words` holds the section from word `start` on. */
  function probe(hashes: Int32Array, place: number, words: Int32Array, start: number): number {
    const shard = shardIn(place);
    const { directory } = groups[groupOf(shard)];
    const at = 2 * (shard % GROUP_SHARDS);
    oneShard.directory[0] = directory[at];
    oneShard.directory[1] = directory[at + 1] - start;
    for (let i = 0; i < 4; i++) hashWords[i] = hashes[4 * indexIn(place) + i];
    locate(oneShard, 1);
    return holds(words, 0) ? 1 : 0;
  }

  function* readPages(
    places: Float64Array,
    hashes: Int32Array,
    answers: Uint8Array,
  ): Generator<Promise<void>> {
    for (let next = 0; next < places.length; ) {
      const from = next;
      const pages: Page[] = [];
      for (let last: Page | undefined; next < places.length; next++) {
        const shard = shardIn(places[next]);
        const number = Math.floor(shard / shardsPerPage);
        if (number === last?.number) continue;
        const page = pageOf(groups[groupOf(shard)], groupOf(shard) * GROUP_SHARDS, number);
        if (last && page.start - last.end > MAX_GAP_WORDS) break;
        if (last && page.end - pages[0].start > MAX_READ_WORDS) break;
        pages.push(page);
        last = page;
      }
      const to = next;
      const { start } = pages[0];
      yield readWords(start, pages[pages.length - 1].end - start, (words) => {
        for (const page of pages) {
          const at = page.start - start;
          const [low, high] = checksumOf(page, words, at, fileId);
          if (low !== words[at] || high !== words[at + 1]) throw damaged("its checksum is wrong");
        }
        for (let i = from; i < to; i++) {
          answers[indexIn(places[i])] = probe(hashes, places[i], words, start);
        }
      });
    }
  }

  return async (hashes) => {
    const count = hashes.length / 4;
    const places = new Float64Array(count);
    for (let i = 0; i < count; i++) places[i] = shardOf(hashes[4 * i], shards) * 2 ** 32 + i;
    places.sort();
    const answers = new Uint8Array(count);
    await runReads(readEntries(places), Math.min(count, maxReads));
    await runReads(readPages(places, hashes, answers), Math.min(count, maxReads));
    return answers;
  };
}
