// Writes a string, an integer or bytes to the scratch, the buffer that every key reuses.

import { scratch } from "./scratch.js";
import { encoder } from "./text.js";

const bytes = new Uint8Array(scratch);
const words = new Int32Array(scratch);
const view = new DataView(scratch);
const { imul } = Math;

interface NodeGlobals {
  process?: { versions?: { node?: string } };
  Buffer?: { from(buffer: ArrayBuffer): { write(text: string): number } };
}

/**
 * From Node 24 on, a `Buffer` writes a string in half the time that `encodeInto` takes. In Node 20
 * it takes longer. Both write the same bytes.
 */
const { process: node, Buffer: NodeBuffer } = globalThis as NodeGlobals;
const buffer =
  Number.parseInt(`${node?.versions?.node}`, 10) >= 24 ? NodeBuffer?.from(scratch) : undefined;

const isBrowser = "document" in globalThis || "importScripts" in globalThis;
/**
 * Up to this length, reading characters one by one beats the fixed cost of `encodeNatively`, which
 * is about 25 ns in Node and 180 ns in a browser. It changes only the speed.
 */
const SHORT_STRING = isBrowser ? 128 : 24;
/** The fixed cost of one `encodeNatively` call, as a number of characters read one by one. */
export const ENCODE_INTO_COST: number = SHORT_STRING;

// Calling `charCodeAt` as a method would need the slow property look-up that `knownString`
// describes.
const codeAt: (text: string, index: number) => number = Function.prototype.call.bind(
  String.prototype.charCodeAt,
);

/**
 * Returns its argument, and lets V8 prove that the value is a string. Without it, reading `length`
 * becomes a slow look-up once the code has seen several of V8's internal string types (flat,
 * concatenated, sliced and two-byte).
 */
// biome-ignore lint/style/useTemplate: a template costs a call, and this costs none
const knownString = (text: string): string => "" + text;

export const lengthOf = (text: string): number => knownString(text).length;

/**
 * Writes a string to the scratch as `TextEncoder` would, and returns the number of bytes. It stores
 * four characters at a time as one word, because the hash reads words, and the processor stalls on
 * a read that spans several recent narrower writes.
 */
export function encodeString(text: string): number {
  const string = knownString(text);
  const length = string.length;
  if (length > SHORT_STRING && codeAt(string, 0) < 0x80) return encodeNatively(string);
  const whole = length & ~3;
  for (let read = 0; read < whole; read = (read + 4) | 0) {
    const a = codeAt(string, read);
    if (a >= 0x80) {
      return (THREE_BYTE_RANGES >> (a >> 11)) & 1
        ? encodeThreeByteRun(string, read)
        : encodeMixed(string, read, read);
    }
    const b = codeAt(string, read | 1);
    const c = codeAt(string, read | 2);
    const d = codeAt(string, read | 3);
    if ((b | c | d) >= 0x80) return encodeMixed(string, read, read);
    words[read >> 2] = a | (b << 8) | (c << 16) | (d << 24);
  }
  if (whole === length) return length;
  const a = codeAt(string, whole);
  const b = (whole | 1) < length ? codeAt(string, whole | 1) : 0;
  const c = (whole | 2) < length ? codeAt(string, whole | 2) : 0;
  if ((a | b | c) >= 0x80) return encodeMixed(string, whole, whole);
  words[whole >> 2] = a | (b << 8) | (c << 16);
  return length;
}

export function encodeNatively(string: string): number {
  return buffer === undefined ? encoder.encodeInto(string, bytes).written : buffer.write(string);
}

/**
 * Encodes a string that is too long for the scratch. This is twice as fast as `TextEncoder.encode`,
 * which measures the string first.
 */
export function encodeLong(string: string): Uint8Array {
  const target = new Uint8Array(3 * string.length);
  return target.subarray(0, encoder.encodeInto(string, target).written);
}

/** Up to this length, copying a word at a time beats the fixed cost of `set`. */
const SHORT_BYTES = 24;

/** Copies a key that fits in the scratch, and returns its length. */
export function encodeBytes(key: Uint8Array): number {
  const { length } = key;
  if (length > SHORT_BYTES || (length & 3) !== 0) {
    bytes.set(key);
    return length;
  }
  for (let at = 0; at < length; at = (at + 4) | 0) {
    words[at >> 2] = key[at] | (key[at | 1] << 8) | (key[at | 2] << 16) | (key[at | 3] << 24);
  }
  return length;
}

/** The three-byte UTF-8 encoding of a character, as a little-endian word. */
const threeBytes = (code: number): number =>
  0x8080e0 | (code >> 12) | ((code & 0xfc0) << 2) | ((code & 0x3f) << 16);

/**
 * Bit `code >> 11` is set if that character takes three bytes in UTF-8. That is true of every range
 * of 2,048 characters except the first and the surrogates.
 */
const THREE_BYTE_RANGES = ~(1 | (1 << 27));

/**
 * The fast path for Chinese, Japanese and Korean text, in which four characters fill three words.
 * The characters before `from` are ASCII and have been written already.
 */
function encodeThreeByteRun(text: string, from: number): number {
  const string = knownString(text);
  const length = string.length;
  let read = from | 0;
  let word = read >> 2;
  for (const whole = length & ~3; read < whole; read = (read + 4) | 0, word = (word + 3) | 0) {
    const a = codeAt(string, read);
    const b = codeAt(string, read | 1);
    const c = codeAt(string, read | 2);
    const d = codeAt(string, read | 3);
    const firstTwo = (THREE_BYTE_RANGES >> (a >> 11)) & (THREE_BYTE_RANGES >> (b >> 11));
    if ((firstTwo & (THREE_BYTE_RANGES >> (c >> 11)) & (THREE_BYTE_RANGES >> (d >> 11)) & 1) === 0)
      break;
    const second = threeBytes(b);
    const third = threeBytes(c);
    words[word] = threeBytes(a) | (second << 24);
    words[word + 1] = (second >> 8) | (third << 16);
    words[word + 2] = (third >> 16) | (threeBytes(d) << 8);
  }
  return read === length ? word << 2 : encodeMixed(string, read, word << 2);
}

/**
 * Encodes any characters from index `from` on, starting at byte `at`. A lone surrogate becomes
 * U+FFFD.
 */
function encodeMixed(text: string, from: number, at: number): number {
  const string = knownString(text);
  const length = string.length;
  let written = at | 0;
  for (let read = from | 0; read < length; read++) {
    const code = codeAt(string, read);
    if (code < 0x80) {
      bytes[written] = code;
      written = (written + 1) | 0;
    } else if (code < 0x800) {
      view.setUint16(written, 0x80c0 | (code >> 6) | ((code & 0x3f) << 8), true);
      written = (written + 2) | 0;
    } else {
      const isSurrogate = code >> 11 === 27;
      const low = isSurrogate && read + 1 < length ? codeAt(string, read + 1) : 0;
      if (low >> 10 === 0x37 && code < 0xdc00) {
        const point = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
        view.setInt32(
          written,
          threeBytes(point >> 6) | 0x10 | ((0x80 | (point & 0x3f)) << 24),
          true,
        );
        written = (written + 4) | 0;
        read++;
      } else {
        view.setInt32(written, threeBytes(isSurrogate ? 0xfffd : code), true);
        written = (written + 3) | 0;
      }
    }
  }
  return written;
}

/** The text of each number below 10,000, padded to four digits, as one word. */
const FOUR_DIGITS = new Int32Array(10_000);

/** Runs when the first integer is encoded, because it would add 2 ms to every program's start. */
function fillFourDigits(): void {
  for (let i = 0; i < 100; i++) FOUR_DIGITS[i] = 0x30303030 | ((i / 10) << 16) | ((i % 10) << 24);
  for (let i = 100; i < 10_000; i++) {
    FOUR_DIGITS[i] = (FOUR_DIGITS[(i / 100) | 0] >> 16) | (FOUR_DIGITS[i % 100] & ~0xffff);
  }
}

/** Writes a safe integer's decimal text to the scratch, without making a string. */
export function encodeInteger(value: number): number {
  if (FOUR_DIGITS[0] === 0) fillFourDigits();
  if (value < 0) return prependMinus(encodeInteger(-value));

  // Split the number into groups of four digits. `lead` ends up as the most significant group.
  let lead = value | 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let length = 4;
  if (value >= 1e8) {
    // This is exact: for a safe integer, the division never rounds up to the next whole number.
    lead = Math.floor(value / 1e8) | 0;
    const low = (value - lead * 1e8) | 0;
    const upper = (low / 10_000) | 0;
    second = FOUR_DIGITS[upper];
    third = FOUR_DIGITS[low - imul(upper, 10_000)];
    length = 12;
  }
  if (lead >= 10_000) {
    const upper = (lead / 10_000) | 0;
    fourth = third;
    third = second;
    second = FOUR_DIGITS[lead - imul(upper, 10_000)];
    lead = upper;
    length += 4;
  }

  // Shift out the leading zeros. The left shift is done in two steps, because JavaScript treats a
  // shift by 32 as a shift by 0.
  const zeros = ((lead - 10) >>> 31) + ((lead - 100) >>> 31) + ((lead - 1000) >>> 31);
  const drop = zeros << 3;
  const carry = 31 - drop;
  words[0] = (FOUR_DIGITS[lead] >> drop) | ((second << 1) << carry);
  words[1] = (second >> drop) | ((third << 1) << carry);
  if (length > 8) {
    words[2] = (third >> drop) | ((fourth << 1) << carry);
    words[3] = fourth >> drop;
  }
  return length - zeros;
}

function prependMinus(length: number): number {
  for (let i = length >> 2; i > 0; i--) words[i] = (words[i] << 8) | (words[i - 1] >>> 24);
  words[0] = (words[0] << 8) | 0x2d;
  return length + 1;
}
