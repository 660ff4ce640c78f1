// What to tell the user about input that would be misread.

const AS_BINARY = "--encoding binary to take bytes as they are";

function reads(encoding: string, line: Uint8Array): boolean {
  return !new TextDecoder(encoding).decode(line).includes("\ufffd");
}

/** Which UTF-16 these first bytes are, by their mark or by the NUL beside each ASCII character. */
export function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 256);
  const nuls = [0, 0];
  for (const [i, byte] of start.entries()) if (byte === 0) nuls[i & 1]++;
  if (Math.max(...nuls) < Math.max(2, start.length / 3)) return undefined;
  return nuls[1] > nuls[0] ? "utf-16le" : "utf-16be";
}

export const looksLikeUtf16 = (encoding: string): string =>
  `is not UTF-8 but looks like UTF-16: pass --encoding ${encoding}`;

export function notUtf8(line: Uint8Array): string {
  const sample = line.subarray(0, 4096);
  const likely = ["gbk", "windows-1252"].filter((encoding) => reads(encoding, sample));
  const options = likely.map((encoding) => `--encoding ${encoding}`).join(" or ");
  return `is not UTF-8: name its encoding, such as ${options} (or utf-16, shift_jis...), or pass ${AS_BINARY}`;
}

export const notDecodable = (encoding: string): string =>
  `is not valid ${encoding}: pass another --encoding, or ${AS_BINARY}`;

/** For input without a single newline, which may have other line endings. */
export function otherEndings(line: Uint8Array): string | undefined {
  if (line.at(-1) === 0) return `ends with NUL: pass -z for NUL-separated keys, or ${AS_BINARY}`;
  if (!line.subarray(0, -1).includes(0x0d)) return undefined;
  return `has carriage returns but no newline: convert them with tr '\\r' '\\n', or pass ${AS_BINARY}`;
}
