const BACKSLASH = 0x5c;
const U = 0x75;
/**
 * The control characters that `\b`, `\f`, `\n`, `\r` and `\t` stand for. Any other escaped
 * character stands for itself.
 */
const CONTROLS: Record<number, number> = { 98: 8, 102: 12, 110: 10, 114: 13, 116: 9 };

function codeAt(bytes: Uint8Array, backslash: number): number {
  let code = 0;
  for (let at = backslash + 2; at < backslash + 6; at++) {
    code = 16 * code + (bytes[at] & 15) + (bytes[at] > 0x39 ? 9 : 0);
  }
  return code;
}

function putUtf8(target: Uint8Array, from: number, code: number): number {
  const more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  target[from] = more === 0 ? code : (0xff80 >> more) | (code >> (6 * more));
  for (let i = 1; i <= more; i++) target[from + i] = 0x80 | ((code >> (6 * (more - i))) & 0x3f);
  return from + more + 1;
}

/**
 * Unescapes a valid JSON string into `target` as UTF-8, and returns the offset after it. The result
 * is never longer than the source. A lone surrogate becomes U+FFFD, as it does in a key that is
 * given as a string.
 */
export function unescapeInto(
  target: Uint8Array,
  from: number,
  bytes: Uint8Array,
  start: number,
  end: number,
): number {
  let to = from;
  for (let at = start; at < end; ) {
    if (bytes[at] !== BACKSLASH) target[to++] = bytes[at++];
    else if (bytes[at + 1] !== U) {
      target[to++] = CONTROLS[bytes[at + 1]] ?? bytes[at + 1];
      at += 2;
    } else {
      let code = codeAt(bytes, at);
      at += 6;
      const low = bytes[at] === BACKSLASH && bytes[at + 1] === U ? codeAt(bytes, at) : 0;
      if (code >> 10 === 0x36 && low >> 10 === 0x37) {
        code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
        at += 6;
      }
      to = putUtf8(target, to, code >> 11 === 0x1b ? 0xfffd : code);
    }
  }
  return to;
}
