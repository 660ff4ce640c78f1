// Maps a key's hash words, `h0` to `h3`, to its row, which is the key's equation in a linear
// system. The mapping is part of the file format and never changes.
//
// A shard is a list of blocks of 32 slots, and a slot has one bit in each column. A row picks slots
// in two neighbouring blocks. In each column, the XOR of those slots must equal one bit of the
// key's fingerprint.

const { imul } = Math;

/**
 * An entry describes a shard in one word: its number of blocks, the attempt that solved it, and its
 * number of columns.
 */
export const entryOf = (blocks: number, attempt: number, columns: number): number =>
  (blocks << 11) | (attempt << 6) | columns;
export const blocksOf = (entry: number): number => entry >>> 11;
export const columnsOf = (entry: number): number => entry & 63;

/** With at most 2^21 shards the product is below 2^53, so a double holds it exactly. */
export const shardOf = (h0: number, shards: number): number =>
  ((h0 >>> 0) * (shards * 2 ** -32)) | 0;

const mix = (a: number, b: number): number => imul(a ^ b ^ ((a ^ b) >>> 16), 0x915f77f5 | 0);

/**
 * The pseudo-random number from which the rest of a row is derived. It mixes all four hash words,
 * because some are equal for short keys. It also mixes in the entry, so that each attempt to solve
 * a shard gets different rows.
 */
export const drawOf = (entry: number, h0: number, h1: number, h2: number, h3: number): number =>
  mix(mix(mix(mix(imul(entry, 0x9e3779b9 | 0), h0), h1), h2), h3);

/** The first of a row's two blocks. */
export const blockOf = (draw: number, entry: number): number =>
  ((draw >>> 0) * (((entry >>> 11) - 1) * 2 ** -32)) | 0;

/**
 * Bit masks of the slots that a row picks in its first and second blocks. The hash words are mixed
 * in reverse order, so that hashes crafted to collide in every other value still get different
 * rows.
 */
export const firstOf = (draw: number, h2: number, h3: number): number => mix((draw + h3) | 0, h2);
export const secondOf = (first: number, h0: number, h1: number): number =>
  mix((first + h1) | 0, h0);

/** The fingerprint: for the first 32 columns, and for the rest. */
export const lowOf: (second: number, h1: number) => number = mix;
export const highOf: (low: number, h2: number) => number = mix;
