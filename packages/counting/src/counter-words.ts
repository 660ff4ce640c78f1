// Operations on whole tables of counters, eight counters to a word.

import { allocateWords, COUNTER, nonZeroCounters, popCount, Table } from "@maybeset/core/internal";
import { countAt, FULL, Overflow } from "./overflow.js";
import type { CounterTable } from "./probe-counters.js";

/** The lowest bit of each of a word's counters that is full. */
const fullCounters = (word: number): number => nonZeroCounters(~word) ^ 0x11111111;

export function countFullCounters(words: Int32Array): number {
  let count = 0;
  for (let i = 0; i < words.length; i++) count += popCount(fullCounters(words[i]));
  return count;
}

/** A table in which each count is the sum of the two. */
export function addCounters(first: CounterTable, second: CounterTable): CounterTable {
  const a = first.words;
  const b = second.words;
  const sums = allocateWords(a.length);
  const overflow = new Overflow();
  for (let i = 0; i < sums.length; i++) {
    const x = a[i];
    const y = b[i];
    // Add the low three bits of each, so that no carry leaves its counter; then the top bits.
    const low = ((x & 0x77777777) + (y & 0x77777777)) | 0;
    const overflows = (((x & y) | ((x | y) & low)) >>> 3) & 0x11111111;
    sums[i] = low | ((x | y) & 0x88888888) | Math.imul(overflows, FULL);
    for (let full = fullCounters(sums[i]); full !== 0; full &= full - 1) {
      const position = 8 * i + ((31 - Math.clz32(full & -full)) >> 2);
      const count = countAt(a, first.extra, position) + countAt(b, second.extra, position);
      if (count < Infinity) overflow.set(position, count - FULL + 1);
    }
  }
  return new Table(first.spec, COUNTER, sums, overflow);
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
