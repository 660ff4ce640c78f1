// Most keys need nothing done but to their ASCII letters and spaces. That is done where they lie in
// the scratch, about ten times as fast as by way of a string.

import * as normalizing from "./normalize.js";
import { SCRATCH_BYTES, scratch } from "./scratch.js";

const { capitals, LOWERCASE, normalizeText } = normalizing;

const view = new DataView(scratch);
const bytes = new Uint8Array(scratch);
const LONGEST = SCRATCH_BYTES;
const HIGH_BITS = 0x80808080 | 0;

const ALL_STEPS = 7;
/** Marks and Hangul's letters are the characters below U+10000 that NFC joins to the one before. */
const JOINS = /[\p{M}\u1100-\u11ff]/u;
const SIMPLE = 1;
const NOT_SIMPLE = 2;
/** For each character met so far: whether no step changes it, whatever stands beside it. */
const verdicts = new Uint8Array(2 ** 16);

function judge(code: number): number {
  const character = String.fromCharCode(code);
  const isSimple = normalizeText(character, ALL_STEPS) === character && !JOINS.test(character);
  verdicts[code] = isSimple ? SIMPLE : NOT_SIMPLE;
  return verdicts[code];
}

/** It need not check that the bytes are UTF-8: if they are not, only ASCII is to change anyway. */
function restIsSimple(from: number, end: number, lowering: number): boolean {
  for (let at = from | 0; at < end; ) {
    const lead = bytes[at];
    if (lead < 0xc0) {
      if (lead < 0x80) bytes[at] = lead | (capitals(lead) & lowering);
      at = (at + 1) | 0;
      continue;
    }
    if (lead >= 0xf0) return false;
    let code = ((lead & 0x1f) << 6) | (bytes[(at + 1) | 0] & 0x3f);
    if (lead >= 0xe0) code = (code << 6) | (bytes[(at + 2) | 0] & 0x3f);
    if ((verdicts[code] || judge(code)) !== SIMPLE) return false;
    // An ASCII byte after a stray lead must not be skipped.
    at = (at + 1 + (bytes[(at + 1) | 0] >> 7)) | 0;
  }
  return true;
}

/** Lowers a key's ASCII capitals, if the steps say so. True if only ASCII spaces are left to trim. */
export function normalizeInPlace(start: number, length: number, steps: number): boolean {
  if (length > LONGEST) return false;
  const lowering = steps & LOWERCASE ? -1 : 0;
  const last = (start + (length & ~3)) | 0;
  for (let at = start | 0; at < last; at = (at + 4) | 0) {
    const word = view.getInt32(at, true);
    if (word & HIGH_BITS) return restIsSimple(at, start + length, lowering);
    view.setInt32(at, word | (capitals(word) & lowering), true);
  }
  const word = view.getInt32(last, true);
  const tail = word & ~(-1 << (length << 3));
  if (tail & HIGH_BITS) return restIsSimple(last, start + length, lowering);
  view.setInt32(last, word | (capitals(tail) & lowering), true);
  return true;
}
