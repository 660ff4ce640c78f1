// Tests hashed keys, in three separate loops. Each key needs one long chain of dependent steps, and
// the processor overlaps the chains of several keys only if each loop contains a short part of the
// chain.

import { hashWords } from "@maybeset/core/internal";
import type { Ribbon } from "./ribbon.js";
import * as row from "./row.js";

// V8 inlines a constant, but looks up and checks an import at every call.
// They are taken one by one, since destructuring makes a bundler keep the whole module as an object.
const blockOf = row.blockOf;
const columnsOf = row.columnsOf;
const drawOf = row.drawOf;
const firstOf = row.firstOf;
const highOf = row.highOf;
const lowOf = row.lowOf;
const secondOf = row.secondOf;
const shardOf = row.shardOf;
const hashes = hashWords;
const { imul } = Math;

// Four words for each key, at the slot of its hash.
const rows = new Int32Array(hashes.length);
const places = new Int32Array(hashes.length);

/** For each located key: where its first block starts, and its columns, or none in an empty shard. */
export const placesOfKeys: Int32Array = places;

/** Works out the row and the place of the first `count` hashed keys. */
export function locate(
  { shards, directory }: Pick<Ribbon, "shards" | "directory">,
  count: number,
): void {
  for (let slot = 0; slot < count << 2; slot += 4) {
    const shard = shardOf(hashes[slot], shards) << 1;
    places[slot] = directory[shard | 1];
    places[slot | 1] = directory[shard];
  }
  for (let slot = 0; slot < count << 2; slot += 4) {
    const h0 = hashes[slot];
    const h1 = hashes[slot | 1];
    const h2 = hashes[slot | 2];
    const h3 = hashes[slot | 3];
    const entry = places[slot | 1];
    const columns = columnsOf(entry);
    const draw = drawOf(entry, h0, h1, h2, h3);
    const first = firstOf(draw, h2, h3);
    const second = secondOf(first, h0, h1);
    rows[slot] = first;
    rows[slot | 1] = second;
    rows[slot | 2] = lowOf(second, h1);
    places[slot] += imul(blockOf(draw, entry), columns);
    places[slot | 1] = columns;
  }
}

/** Folds `a` into the bits of `mask` and `b` into the others, `by` bits up, keeping their parities. */
const fold = (a: number, b: number, mask: number, by: number): number => {
  const swap = (a ^ b) & mask;
  const moved = a ^ swap;
  return b ^ swap ^ ((moved >>> by) | (moved << (32 - by)));
};

/**
 * Returns true if a located key's equation holds in every column. Four columns are tested at a
 * time, so that their parities share the folding. An absent key nearly always fails the first four,
 * which makes that branch predictable. The last four may extend past the block, and those columns
 * are masked off.
 */
export function holds(words: Int32Array, slot: number): boolean {
  const first = rows[slot];
  const second = rows[slot | 1];
  let fingerprint = rows[slot | 2];
  const columns = places[slot | 1];
  for (let column = 0, at = places[slot]; column < columns; column += 4, at = (at + 4) | 0) {
    if (column === 32) fingerprint = highOf(fingerprint, hashes[slot | 2]);
    const next = (at + columns) | 0;
    const a = (words[at] & first) ^ (words[next] & second);
    const b = (words[(at + 1) | 0] & first) ^ (words[(next + 1) | 0] & second);
    const c = (words[(at + 2) | 0] & first) ^ (words[(next + 2) | 0] & second);
    const d = (words[(at + 3) | 0] & first) ^ (words[(next + 3) | 0] & second);
    let all = fold(fold(a, b, 0x55555555, 1), fold(c, d, 0x55555555, 1), 0x33333333, 2);
    all ^= all >>> 16;
    all ^= all >>> 8;
    const left = columns - column;
    const beyond = ((left - 4) >> 31) << left;
    if (((all ^ (all >>> 4) ^ (fingerprint >> column)) & 15 & ~beyond) !== 0) return false;
  }
  return columns !== 0;
}
