// Whole tables of counters, eight to a word.

import { allocateWords, nonZeroCounters } from "@maybeset/core/internal";

/** Each counter is the sum of the two, or full if that is more than it can hold. */
export function addCounters(a: Int32Array, b: Int32Array): Int32Array {
  const sums = allocateWords(a.length);
  for (let i = 0; i < sums.length; i++) {
    const x = a[i];
    const y = b[i];
    // Add the low three bits of each, so that no carry leaves its counter; then the top bits.
    const low = ((x & 0x77777777) + (y & 0x77777777)) | 0;
    const overflows = (((x & y) | ((x | y) & low)) >>> 3) & 0x11111111;
    sums[i] = low | ((x | y) & 0x88888888) | Math.imul(overflows, 15);
  }
  return sums;
}

/** A word's eight counters as eight bits, set where the counter is not zero. */
function toByte(word: number): number {
  const spread = nonZeroCounters(word);
  const pairs = (spread | (spread >>> 3)) & 0x03030303;
  return Math.imul(pairs, 0x01041040) >>> 24;
}

export function countersToBits(counters: Int32Array): Int32Array {
  const bits = allocateWords(counters.length / 4);
  for (let i = 0, at = 0; i < bits.length; i++, at += 4) {
    const low = toByte(counters[at]) | (toByte(counters[at + 1]) << 8);
    bits[i] = low | (toByte(counters[at + 2]) << 16) | (toByte(counters[at + 3]) << 24);
  }
  return bits;
}
