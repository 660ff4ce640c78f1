// Chaskey-12 is Nicky Mouha's keyed hash function (ISO/IEC 29192-6), used here with its full
// 128-bit result. It needs only 32-bit arithmetic, whereas SipHash needs 64-bit. Its output is part
// of the file format.

import { loadOverflow, SCRATCH_BYTES, scratch } from "../keys/scratch.js";
import { hashWords, tailMasks } from "./murmur.js";

const view = new DataView(scratch);
const VIEW_END = SCRATCH_BYTES;
const output = hashWords;
const masks = tailMasks;

/**
 * Expands a 128-bit hash key into 12 words: the key itself, and then its two subkeys. Each subkey
 * is the value before it doubled in GF(2^128).
 */
export function scheduleKey(words: Int32Array): Int32Array {
  const key = new Int32Array(12);
  key.set(words.subarray(0, 4));
  for (let i = 0; i < 8; i++) {
    key[i + 4] = (key[i] << 1) ^ (i & 3 ? key[i - 1] >>> 31 : (key[i + 3] >> 31) & 0x87);
  }
  return key;
}

/** Hashes `length` bytes of the scratch, from `start`, into a slot. `key` is from `scheduleKey`. */
export function chaskey(start: number, length: number, key: Int32Array, slot: number): void {
  const subkey = length > 0 && (length & 15) === 0 ? 4 : 8;
  let a = key[0];
  let b = key[1];
  let c = key[2];
  let d = key[3];
  let at = start | 0;
  let left = length | 0;
  do {
    if (at === VIEW_END && left >= 16) {
      loadOverflow();
      at = 0;
    }
    const mask = Math.min(left, 16) << 2;
    a ^= view.getInt32(at, true) & masks[mask];
    b ^= view.getInt32((at + 4) | 0, true) & masks[mask + 1];
    c ^= view.getInt32((at + 8) | 0, true) & masks[mask + 2];
    d ^= view.getInt32((at + 12) | 0, true) & masks[mask + 3];
    if (left <= 16) {
      // A short last block is padded with a byte of 1.
      const padding = 1 << (left << 3);
      const word = left >> 2;
      a ^= key[subkey] ^ (word === 0 ? padding : 0);
      b ^= key[subkey + 1] ^ (word === 1 ? padding : 0);
      c ^= key[subkey + 2] ^ (word === 2 ? padding : 0);
      d ^= key[subkey + 3] ^ (word === 3 ? padding : 0);
    }
    for (let round = 0; round < 12; round++) {
      a = (a + b) | 0;
      b = ((b << 5) | (b >>> 27)) ^ a;
      c = (c + d) | 0;
      d = ((d << 8) | (d >>> 24)) ^ c;
      a = (((a << 16) | (a >>> 16)) + d) | 0;
      d = ((d << 13) | (d >>> 19)) ^ a;
      c = (c + b) | 0;
      b = ((b << 7) | (b >>> 25)) ^ c;
      c = (c << 16) | (c >>> 16);
    }
    at = (at + 16) | 0;
    left = (left - 16) | 0;
  } while (left > 0);
  output[slot] = a ^ key[subkey];
  output[slot | 1] = b ^ key[subkey + 1];
  output[slot | 2] = c ^ key[subkey + 2];
  output[slot | 3] = d ^ key[subkey + 3];
}
