// The step that turns MurmurHash3 into the one-way hash. It is part of the file format.

import { hashWords } from "./murmur.js";

const words = hashWords;

/**
 * Replaces the hash in a slot with one from which the key cannot be computed. MurmurHash3 is
 * invertible for keys of up to 16 bytes. This function applies Chaskey's permutation and XORs the
 * input into the output (the Davies-Meyer construction), which makes the result non-invertible.
 *
 * `chaskey` has its own copy of these rounds, because sharing a function made it a tenth slower on
 * long keys.
 */
export function makeOneWay(slot: number): void {
  let a = words[slot];
  let b = words[slot | 1];
  let c = words[slot | 2];
  let d = words[slot | 3];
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
  words[slot] ^= a;
  words[slot | 1] ^= b;
  words[slot | 2] ^= c;
  words[slot | 3] ^= d;
}
