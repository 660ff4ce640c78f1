// Bits are stored in 32-bit words: bit i is bit i % 32 of word i / 32.

import { rangeError } from "./errors.js";

const LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;

// JavaScript cannot ask for aligned memory, but on Linux a large allocation starts 16 bytes into a
// page. Skipping 48 more bytes puts each block in one cache line instead of two. On systems where
// allocations start on a page boundary this has the opposite effect, but filters large enough for
// it to matter mostly run on Linux servers.
const ALIGNING_BYTES = 48;
const ALIGNED_FROM = 2 ** 16;

export function allocateWords(length: number, shared = false): Int32Array {
  // Files hold these words as they lie in memory, so a big-endian machine would misread them and
  // lose keys.
  if (!LITTLE_ENDIAN) throw rangeError("maybeset needs a little-endian processor");
  if (shared && typeof SharedArrayBuffer === "undefined") {
    throw rangeError("shared: true needs SharedArrayBuffer; make the page cross-origin isolated");
  }
  try {
    if (!shared && length < ALIGNED_FROM) return new Int32Array(length);
    const buffer = new (shared ? SharedArrayBuffer : ArrayBuffer)(4 * length + ALIGNING_BYTES);
    return new Int32Array(buffer, ALIGNING_BYTES, length);
  } catch (cause) {
    const message = `could not allocate ${4 * length} bytes of memory`;
    throw Object.assign(rangeError(message, "MAYBESET_OUT_OF_MEMORY"), { cause });
  }
}

export function copyWords(words: Int32Array): Int32Array {
  const copy = allocateWords(words.length);
  copy.set(words);
  return copy;
}

export function popCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function orWords(a: Int32Array, b: Int32Array): Int32Array {
  const result = copyWords(a);
  for (let i = 0, length = result.length; i < length; i++) result[i] |= b[i];
  return result;
}

export function andWords(a: Int32Array, b: Int32Array): Int32Array {
  const result = copyWords(a);
  for (let i = 0, length = result.length; i < length; i++) result[i] &= b[i];
  return result;
}

export function sameWords(a: Int32Array, b: Int32Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0, length = a.length; i < length; i++) if (a[i] !== b[i]) return false;
  return true;
}
