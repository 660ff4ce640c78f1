// The fast path of normalisation. In most keys only ASCII letters and spaces can change, and those
// are handled directly in the scratch. That is about ten times as fast as decoding the key to a
// string.

import * as normalizing from "./normalize.js";
import { SCRATCH_BYTES, scratch } from "./scratch.js";

const { capitals, LOWERCASE, normalizeText } = normalizing;

const view = new DataView(scratch);
const bytes = new Uint8Array(scratch);
const MAX_LENGTH = SCRATCH_BYTES;
const HIGH_BITS = 0x80808080 | 0;

const ALL_STEPS = 7;
/** Below U+10000, NFC combines only marks and Hangul jamo with the character before them. */
const COMBINING = /[\p{M}\u1100-\u11ff]/u;
const SIMPLE = 1;
const NOT_SIMPLE = 2;
/**
 * Caches the class of each character seen so far. A character is simple if no normalisation step
 * changes it, whatever its neighbours are.
 */
const characterClasses = new Uint8Array(2 ** 16);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const isSimple = normalizeText(character, ALL_STEPS) === character && !COMBINING.test(character);
  characterClasses[code] = isSimple ? SIMPLE : NOT_SIMPLE;
  return characterClasses[code];
}

/**
 * Lowercases the ASCII letters from `from` on, and returns true if every other character is simple.
 * The bytes need not be valid UTF-8: in a key that is not, only ASCII bytes are normalised anyway.
 */
function restIsSimple(from: number, end: number, lowercaseMask: number): boolean {
  for (let at = from | 0; at < end; ) {
    const lead = bytes[at];
    if (lead < 0xc0) {
      if (lead < 0x80) bytes[at] = lead | (capitals(lead) & lowercaseMask);
      at = (at + 1) | 0;
      continue;
    }
    if (lead >= 0xf0) return false;
    let code = ((lead & 0x1f) << 6) | (bytes[(at + 1) | 0] & 0x3f);
    if (lead >= 0xe0) code = (code << 6) | (bytes[(at + 2) | 0] & 0x3f);
    if ((characterClasses[code] || classify(code)) !== SIMPLE) return false;
    // Skip the next byte only if it is not ASCII, because the lead byte may be invalid.
    at = (at + 1 + (bytes[(at + 1) | 0] >> 7)) | 0;
  }
  return true;
}

/**
 * Lowercases a key's ASCII letters in the scratch, if `steps` asks for that. Returns true if
 * nothing remains but to trim ASCII spaces, and false if the key needs the slow path.
 */
export function normalizeInPlace(start: number, length: number, steps: number): boolean {
  if (length > MAX_LENGTH) return false;
  const lowercaseMask = steps & LOWERCASE ? -1 : 0;
  const last = (start + (length & ~3)) | 0;
  for (let at = start | 0; at < last; at = (at + 4) | 0) {
    const word = view.getInt32(at, true);
    if (word & HIGH_BITS) return restIsSimple(at, start + length, lowercaseMask);
    view.setInt32(at, word | (capitals(word) & lowercaseMask), true);
  }
  const word = view.getInt32(last, true);
  const tail = word & ~(-1 << (length << 3));
  if (tail & HIGH_BITS) return restIsSimple(last, start + length, lowercaseMask);
  view.setInt32(last, word | (capitals(tail) & lowercaseMask), true);
  return true;
}
