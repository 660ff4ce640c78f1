// The keys in a file or in pasted text, as the command line reads them: one a line, exactly as
// written, less a byte-order mark, a return before the newline, and empty lines.

import { MAX_KEY_BYTES } from "@maybeset/core";
import { keyError } from "@maybeset/core/internal";
import { fieldError } from "../field-error.js";
import { formatBytes, formatCount } from "../figures.js";
import { MAX_KEYS, MAX_KEYS_BYTES } from "../limits.js";

const SAVE_AS_UTF8 = "Save the file as UTF-8, or use the command line with --encoding.";
const utf8 = new TextDecoder("utf-8", { fatal: true });

function tooMuch(limit: string): Error {
  return fieldError(
    "keys",
    `More than ${limit} is past what a tab can hold. Use the command line.`,
  );
}

function checkSize(bytes: number): void {
  if (bytes > MAX_KEYS_BYTES) throw tooMuch(`${formatBytes(MAX_KEYS_BYTES)} of keys`);
}

/** Counts as it goes, since a small file can unpack into any size. */
async function gunzip(file: File): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>): void => {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  };
  try {
    await file
      .stream()
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeTo(new WritableStream({ write }));
  } catch (error) {
    checkSize(size);
    throw fieldError("keys", `Cannot unpack this gzip file: ${(error as Error).message}`);
  }
  return new Blob(chunks);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return isGzip ? new Uint8Array(await (await gunzip(file)).arrayBuffer()) : bytes;
}

function textOf(bytes: Uint8Array): string {
  if (bytes[0] + bytes[1] === 0xff + 0xfe) {
    throw fieldError("keys", `This text is UTF-16. ${SAVE_AS_UTF8}`);
  }
  // Without its mark, UTF-16 can pass for UTF-8, but its newlines have a zero byte.
  if (bytes.includes(0)) {
    const cause = "This has NUL bytes: it is UTF-16, NUL-separated or not text.";
    throw fieldError("keys", `${cause} Save it as UTF-8, one key a line.`);
  }
  try {
    return utf8.decode(bytes);
  } catch {
    // Up to its first bad byte, the text survives a round trip through a lenient decoder.
    const mended = new TextEncoder().encode(
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes),
    );
    let line = 1;
    for (let i = 0; i < bytes.length && bytes[i] === mended[i]; i++) if (bytes[i] === 0x0a) line++;
    throw fieldError("keys", `Line ${formatCount(line)} is not UTF-8 text. ${SAVE_AS_UTF8}`);
  }
}

export async function readKeys(file: File): Promise<string[]> {
  const text = textOf(await bytesOf(file));
  if (!text.includes("\n") && /\r./s.test(text)) {
    throw fieldError(
      "keys",
      "These lines end with a carriage return alone. Save them with newlines.",
    );
  }
  const keys: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const key = line.endsWith("\r") ? line.slice(0, -1) : line;
    if (keyError(key)) {
      throw fieldError(
        "keys",
        `A line is longer than ${MAX_KEY_BYTES / 2 ** 20} MiB, the limit for a key.`,
      );
    }
    if (key !== "" && keys.push(key) > MAX_KEYS) throw tooMuch(`${formatCount(MAX_KEYS)} keys`);
  }
  if (keys.length === 0) throw fieldError("keys", "There are no keys here. Give one key a line.");
  return keys;
}
