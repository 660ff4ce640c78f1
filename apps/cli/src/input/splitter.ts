// From chunks to lines, which stay bytes in one buffer.

import { isUtf8 } from "node:buffer";
import { MAX_KEY_BYTES } from "@maybeset/core";
import type { InputOptions } from "../options.js";
import { looksLikeUtf16, notUtf8, otherEndings, utf16Of } from "./advice.js";
import { CHUNK_BYTES } from "./sources.js";

/** A packed batch. There is a spare byte after each key, and its user may overwrite the keys. */
export interface Lines {
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

const NEWLINE = 0x0a;
const RETURN = 0x0d;
/** The most keys that can end in one chunk. */
export const MAX_BATCH_KEYS = CHUNK_BYTES / 2 + 1;

export const separatorOf = (options: InputOptions): number =>
  options.zeroTerminated ? 0 : NEWLINE;

const starts = new Int32Array(MAX_BATCH_KEYS);
const ends = new Int32Array(CHUNK_BYTES + 8);

/**
 * Writes the place of each separator from `from` up to `to` into `ends`, and counts them. It goes
 * eight bytes at a time, which for short lines beats a call to `indexOf` for each.
 */
function findSeparators(view: DataView, from: number, to: number, separator: number): number {
  const pattern = Math.imul(separator, 0x01010101);
  let count = 0;
  for (let at = from | 0; at < to; at = (at + 8) | 0) {
    const a = view.getInt32(at, true) ^ pattern;
    const b = view.getInt32((at + 4) | 0, true) ^ pattern;
    // The top bit of each byte that is zero.
    let first = ~(((a & 0x7f7f7f7f) + 0x7f7f7f7f) | a | 0x7f7f7f7f);
    let second = ~(((b & 0x7f7f7f7f) + 0x7f7f7f7f) | b | 0x7f7f7f7f);
    if ((first | second) === 0) continue;
    for (; first !== 0; first &= (first - 1) | 0) {
      ends[count++] = at + 3 - (Math.clz32(first & (0 - first)) >> 3);
    }
    for (; second !== 0; second &= (second - 1) | 0) {
      ends[count++] = at + 7 - (Math.clz32(second & (0 - second)) >> 3);
    }
  }
  while (count > 0 && ends[count - 1] >= to) count--;
  return count;
}

/** Turns separators into keys, without carriage returns and empty lines. Returns how many. */
function trimLines(bytes: Uint8Array, separators: number, trimmed: number): number {
  let count = 0;
  for (let i = 0, start = 0; i < separators; i++) {
    const separator = ends[i];
    const end = separator > start && bytes[separator - 1] === trimmed ? separator - 1 : separator;
    if (end > start) {
      starts[count] = start;
      ends[count++] = end;
    }
    start = separator + 1;
  }
  return count;
}

/** Splits one input. Each batch is valid until the next call to any splitter. */
export class Splitter {
  readonly #name: string;
  readonly #separator: number;
  readonly #encoding: string;
  #bytes = new Uint8Array(0);
  /** Where the unfinished line lies. */
  #start = 0;
  #end = 0;
  #finishedLines = 0;

  constructor(name: string, options: InputOptions) {
    this.#name = name;
    this.#separator = separatorOf(options);
    this.#encoding = options.encoding;
  }

  /** An error about the next line to be finished, or one that many lines further on. */
  refusal(problem: string, ahead = 0): Error {
    return new Error(`${this.#name}: line ${this.#finishedLines + ahead + 1} ${problem}`);
  }

  /** Takes up to `CHUNK_BYTES`, and gives the keys that they finish. */
  push(chunk: Uint8Array): Lines {
    const from = this.#append(chunk);
    const bytes = this.#bytes;
    const view = new DataView(bytes.buffer);
    const separators = findSeparators(view, from, this.#end, this.#separator);
    if (separators > 0) {
      this.#start = ends[separators - 1] + 1;
      if (this.#encoding === "utf-8") this.#checkText(separators);
    }
    const count = trimLines(bytes, separators, this.#separator === NEWLINE ? RETURN : -1);
    // Only the first line can be longer than a chunk. An unfinished one may yet lose a return.
    if (separators > 0 ? count > 0 && ends[0] > MAX_KEY_BYTES : this.#end > MAX_KEY_BYTES + 1) {
      throw this.refusal("is longer than 64 MiB, the limit for a key");
    }
    this.#finishedLines += separators;
    return { bytes, starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
  }

  /** Gives the last key, if it had no separator. */
  end(): Lines {
    if (this.#finishedLines === 0 && this.#separator === NEWLINE && this.#encoding !== "binary") {
      const line = this.#bytes.subarray(0, this.#end);
      const problem = utf16Of(line) ? undefined : otherEndings(line);
      if (problem) throw this.refusal(problem);
    }
    return this.push(Uint8Array.of(this.#separator));
  }

  /** Puts the unfinished line first and the chunk after it. Returns where the chunk starts. */
  #append(chunk: Uint8Array): number {
    const kept = this.#end - this.#start;
    if (this.#start > 0) this.#bytes.copyWithin(0, this.#start, this.#end);
    this.#start = 0;
    this.#end = kept + chunk.length;
    // With room to read whole words past the end.
    if (this.#end + 16 > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#end + 16);
      larger.set(this.#bytes.subarray(0, kept));
      this.#bytes = larger;
    }
    this.#bytes.set(chunk, kept);
    return kept;
  }

  #checkText(separators: number): void {
    const text = this.#bytes.subarray(0, this.#start);
    const isValid = isUtf8(text);
    // ASCII in UTF-16 is valid UTF-8. So are one-letter keys with -z, which look just the same.
    if (this.#finishedLines === 0 && (!isValid || this.#separator === NEWLINE)) {
      const utf16 = utf16Of(this.#bytes.subarray(0, this.#end));
      if (utf16) throw this.refusal(looksLikeUtf16(utf16));
    }
    for (let i = 0, start = 0; !isValid && i < separators; start = ends[i++] + 1) {
      const line = text.subarray(start, ends[i]);
      if (!isUtf8(line)) throw this.refusal(notUtf8(line), i);
    }
  }
}
