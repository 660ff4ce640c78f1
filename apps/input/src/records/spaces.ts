// Finds and trims white space at the ends of a UTF-8 key. White space means the characters that
// `String.prototype.trim` removes.

/** The length of the white space character that starts at `at`, or 0 for any other. */
function spaceAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return lead === 0x20 || (lead >= 0x09 && lead <= 0x0d) ? 1 : 0;
  if (lead === 0xc2) return bytes[at + 1] === 0xa0 ? 2 : 0;
  if ((lead < 0xe1 || lead > 0xe3) && lead !== 0xef) return 0;
  if (bytes[at + 1] >> 6 !== 2 || bytes[at + 2] >> 6 !== 2) return 0;
  const code = ((lead & 0x0f) << 12) | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f);
  return /\s/.test(String.fromCharCode(code)) ? 3 : 0;
}

function spaceBefore(bytes: Uint8Array, start: number, end: number): number {
  if (bytes[end - 1] < 0x80) return spaceAt(bytes, end - 1);
  if (end - start >= 2 && spaceAt(bytes, end - 2) === 2) return 2;
  return end - start >= 3 && spaceAt(bytes, end - 3) === 3 ? 3 : 0;
}

/** Whether a key starts or ends with white space. The key must not be empty. */
export function hasOuterSpace(bytes: Uint8Array, start: number, end: number): boolean {
  // As signed bytes, only printable ASCII is above a space.
  if (bytes[start] << 24 > 0x20000000 && bytes[end - 1] << 24 > 0x20000000) return false;
  return spaceAt(bytes, start) > 0 || spaceBefore(bytes, start, end) > 0;
}

/** Trims in place, and returns the new end. */
export function trim(bytes: Uint8Array, start: number, end: number): number {
  let from = start;
  let to = end;
  while (from < to && spaceAt(bytes, from) > 0) from += spaceAt(bytes, from);
  while (from < to && spaceBefore(bytes, from, to) > 0) to -= spaceBefore(bytes, from, to);
  if (from > start) bytes.copyWithin(start, from, to);
  return start + Math.max(to - from, 0);
}
