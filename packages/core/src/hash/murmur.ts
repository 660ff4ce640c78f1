// MurmurHash3 x86_128, Austin Appleby's public-domain algorithm. It is part of the file format.

import { load, loadOverflow, SCRATCH_BYTES, scratch } from "../keys/scratch.js";

/** The number of keys in a round. It is small enough for their hashes to stay in the L1 cache. */
export const ROUND_KEYS = 256;

const output = new Int32Array(4 * ROUND_KEYS);

/**
 * Holds the current hashes, four words each. A key's slot is the index of its first word: 0 for a
 * single key, and four times the key's index within a round. Hashes are written here and not
 * returned, because browsers would allocate a heap number for a 32-bit return value.
 */
export const hashWords: Int32Array = output;

const view = new DataView(scratch);
const VIEW_END = SCRATCH_BYTES;
const { imul } = Math;
const C1 = 0x239b961b;
const C2 = 0xab0e9789 | 0;
const C3 = 0x38b34ae5;
const C4 = 0xa1e38b93 | 0;
const F1 = 0x85ebca6b | 0;
const F2 = 0xc2b2ae35 | 0;

/**
 * Four mask words for each length from 0 to 16. They keep that many bytes of a 16-byte block and
 * clear the rest, so that the last block of a key can be read without branching.
 */
const tailMask = new Int32Array(68);
for (let length = 1; length <= 16; length++) {
  new Uint8Array(tailMask.buffer, 16 * length, length).fill(0xff);
}
export const tailMasks: Int32Array = tailMask;

/**
 * Hashes `length` bytes of the scratch, from `start`, into a slot. The rotations and mixes are
 * written inline because V8 does not reliably inline helpers here, which halves the speed.
 */
export function murmur(start: number, length: number, seed: number, slot: number): void {
  let a = seed | 0;
  let b = a;
  let c = a;
  let d = a;
  let k = 0;
  let at = start | 0;
  let end = (at + (length & ~15)) | 0;

  for (; at < end; at = (at + 16) | 0) {
    if (at === VIEW_END) {
      loadOverflow();
      at = 0;
      end = (end - VIEW_END) | 0;
    }
    k = imul(view.getInt32(at, true), C1);
    a ^= imul((k << 15) | (k >>> 17), C2);
    a = (imul((((a << 19) | (a >>> 13)) + b) | 0, 5) + 0x561ccd1b) | 0;
    k = imul(view.getInt32((at + 4) | 0, true), C2);
    b ^= imul((k << 16) | (k >>> 16), C3);
    b = (imul((((b << 17) | (b >>> 15)) + c) | 0, 5) + 0x0bcaa747) | 0;
    k = imul(view.getInt32((at + 8) | 0, true), C3);
    c ^= imul((k << 17) | (k >>> 15), C4);
    c = (imul((((c << 15) | (c >>> 17)) + d) | 0, 5) + (0x96cd1c35 | 0)) | 0;
    k = imul(view.getInt32((at + 12) | 0, true), C4);
    d ^= imul((k << 18) | (k >>> 14), C1);
    d = (imul((((d << 13) | (d >>> 19)) + a) | 0, 5) + 0x32ac3b17) | 0;
  }

  const masks = (length & 15) << 2;
  a ^= length;
  b ^= length;
  c ^= length;
  d ^= length;
  // Most digests are whole blocks long, and have no tail.
  if (masks !== 0) {
    k = imul(view.getInt32(at, true) & tailMask[masks], C1);
    a ^= imul((k << 15) | (k >>> 17), C2);
    k = imul(view.getInt32((at + 4) | 0, true) & tailMask[masks + 1], C2);
    b ^= imul((k << 16) | (k >>> 16), C3);
  }
  if ((length & 15) > 8) {
    k = imul(view.getInt32((at + 8) | 0, true) & tailMask[masks + 2], C3);
    c ^= imul((k << 17) | (k >>> 15), C4);
    k = imul(view.getInt32((at + 12) | 0, true) & tailMask[masks + 3], C4);
    d ^= imul((k << 18) | (k >>> 14), C1);
  }

  a = (a + b + c + d) | 0;
  b = (b + a) | 0;
  c = (c + a) | 0;
  d = (d + a) | 0;
  a = imul(a ^ (a >>> 16), F1);
  b = imul(b ^ (b >>> 16), F1);
  c = imul(c ^ (c >>> 16), F1);
  d = imul(d ^ (d >>> 16), F1);
  a = imul(a ^ (a >>> 13), F2);
  b = imul(b ^ (b >>> 13), F2);
  c = imul(c ^ (c >>> 13), F2);
  d = imul(d ^ (d >>> 13), F2);
  b ^= b >>> 16;
  c ^= c >>> 16;
  d ^= d >>> 16;
  a = ((a ^ (a >>> 16)) + b + c + d) | 0;

  output[slot] = a;
  output[slot | 1] = b + a;
  output[slot | 2] = c + a;
  output[slot | 3] = d + a;
}

/** Hashes raw bytes, such as a piece of a file, into slot 0. They are not checked or normalised. */
export function hashBytes(bytes: Uint8Array, seed: number): void {
  load(bytes);
  murmur(0, bytes.length, seed, 0);
}
