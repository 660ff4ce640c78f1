// Step one of a key's way: to bytes, in scratch space that is reused for every key.

/** Strings up to a third of this many characters, and bytes up to this many, fit the scratch. */
export const SCRATCH_BYTES: number = 96 * 1024;

// Hot code uses unexported constants: V8 compiles their addresses in, but looks up an export on
// every use. The 16 spare bytes let the hash read a key's tail as whole words.
const buffer = new ArrayBuffer(SCRATCH_BYTES + 16);
const bytes = new Uint8Array(buffer);
const words = new Int32Array(buffer);
const view = new DataView(buffer);
const encoder = new TextEncoder();
const { imul, clz32 } = Math;

export const scratchBytes: Uint8Array = bytes;
export const scratchView: DataView = view;

/** Up to this length, reading characters one by one beats the fixed cost of `encodeInto`. */
const SHORT_STRING = 24;

/** Writes a string to the scratch as `TextEncoder` would. Returns the number of bytes. */
export function encodeString(text: string): number {
  // The template tells V8 that this is a string. Without it `length` and `charCodeAt` turn into
  // slow look-ups once a process has passed flat, joined, sliced and two-byte strings.
  const string = `${text}`;
  const length = string.length;
  if (length > SHORT_STRING && charCodeAt.call(string, 0) < 0x80) return encodeNatively(string);

  // Four characters at a time, stored as whole words: the hash loads words, and a load that spans
  // several narrower stores stalls.
  let read = 0;
  let written = 0;
  for (; read + 4 <= length; read += 4) {
    const a = charCodeAt.call(string, read);
    const b = charCodeAt.call(string, read + 1);
    const c = charCodeAt.call(string, read + 2);
    const d = charCodeAt.call(string, read + 3);
    if ((a | b | c | d) < 0x80) {
      words[written++] = a | (b << 8) | (c << 16) | (d << 24);
    } else if ((notThreeBytes(a) | notThreeBytes(b) | notThreeBytes(c) | notThreeBytes(d)) >= 0) {
      const second = threeBytes(b);
      const third = threeBytes(c);
      words[written++] = threeBytes(a) | (second << 24);
      words[written++] = (second >> 8) | (third << 16);
      words[written++] = (third >> 16) | (threeBytes(d) << 8);
    } else {
      return encodeRest(string, read, written << 2);
    }
  }
  let last = 0;
  for (let i = length - 1; i >= read; i--) {
    const code = charCodeAt.call(string, i);
    if (code >= 0x80) return encodeRest(string, read, written << 2);
    last = (last << 8) | code;
  }
  words[written] = last;
  return (written << 2) + (length & 3);
}

const charCodeAt = String.prototype.charCodeAt;

export function encodeNatively(string: string): number {
  return encoder.encodeInto(string, bytes).written;
}

/** Negative outside U+0800 to U+D7FF, the range that holds Chinese, Japanese and Korean. */
const notThreeBytes = (code: number): number => (code - 0x800) | (0xd7ff - code);

const threeBytes = (code: number): number =>
  0x8080e0 | (code >> 12) | ((code & 0xfc0) << 2) | ((code & 0x3f) << 16);

/** Any mix of characters, from `read` on. A lone surrogate becomes U+FFFD. */
function encodeRest(text: string, read: number, written: number): number {
  const string = `${text}`;
  const length = string.length;
  while (read < length) {
    const code = charCodeAt.call(string, read++);
    if (code < 0x80) {
      bytes[written++] = code;
    } else if (code < 0x800) {
      view.setUint16(written, 0x80c0 | (code >> 6) | ((code & 0x3f) << 8), true);
      written += 2;
    } else if ((code & 0xf800) !== 0xd800) {
      view.setInt32(written, threeBytes(code), true);
      written += 3;
    } else {
      const low = read < length ? charCodeAt.call(string, read) : 0;
      if (code < 0xdc00 && (low & 0xfc00) === 0xdc00) {
        const point = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
        view.setInt32(
          written,
          threeBytes(point >> 6) | 0x10 | ((0x80 | (point & 0x3f)) << 24),
          true,
        );
        written += 4;
        read++;
      } else {
        view.setInt32(written, threeBytes(0xfffd), true);
        written += 3;
      }
    }
  }
  return written;
}

/** The four digits of a number below 10,000, one to a byte, the first in the lowest. */
const fourDigits = (value: number): number => {
  const hundreds = imul(value, 5243) >> 19;
  const pairs = hundreds | ((value - imul(hundreds, 100)) << 16);
  const tens = (imul(pairs, 103) >> 10) & 0xf000f;
  return tens | ((pairs - imul(tens, 10)) << 8);
};

const ZEROS = 0x30303030;

/** Writes a safe integer's decimal text to the scratch, without making a string. */
export function encodeInteger(value: number): number {
  if (value < 0) return prependMinus(encodeInteger(-value));

  // Groups of four digits, shifted along so that the leading group comes first.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let length = 0;
  let high = 0;
  let low = value | 0;
  if (value >= 1e8) {
    // Doubles are exact here, as the remainder is taken off before dividing.
    const remainder = value - Math.floor(value / 1e8) * 1e8;
    low = (remainder < 0 ? remainder + 1e8 : remainder) | 0;
    high = ((value - low) / 1e8) | 0;
  }
  for (;;) {
    const upper = (low / 10_000) | 0;
    const lower = fourDigits((low - imul(upper, 10_000)) | 0);
    if ((upper | high) === 0) {
      fourth = third;
      third = second;
      second = first;
      first = lower;
      length += 4;
      break;
    }
    fourth = second;
    third = first;
    second = lower;
    first = fourDigits(upper);
    length += 8;
    if (high === 0) break;
    low = high;
    high = 0;
  }

  // Drop the leading zeros, all but the last. Two left shifts, because one of 32 would do nothing.
  const marked = first | 0x1000000;
  const drop = (31 - clz32(marked & -marked)) & 24;
  const carry = 31 - drop;
  words[0] = (first >> drop) | ((second << 1) << carry) | ZEROS;
  words[1] = (second >> drop) | ((third << 1) << carry) | ZEROS;
  words[2] = (third >> drop) | ((fourth << 1) << carry) | ZEROS;
  words[3] = (fourth >> drop) | ZEROS;
  return length - (drop >> 3);
}

function prependMinus(length: number): number {
  for (let i = length >> 2; i > 0; i--) words[i] = (words[i] << 8) | (words[i - 1] >>> 24);
  words[0] = (words[0] << 8) | 0x2d;
  return length + 1;
}

/** Copies bytes to the scratch. Cheaper than the `DataView` it would take to hash them in place. */
export function encodeBytes(key: Uint8Array): number {
  bytes.set(key);
  return key.length;
}
