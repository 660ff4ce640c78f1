import { hasOuterSpace, trim } from "./spaces.js";
import { MAX_RECORDS } from "./splitter.js";

const starts = new Int32Array(MAX_RECORDS);
const ends = new Int32Array(MAX_RECORDS);
/** Up to this many bytes, a loop is quicker than a call to `set`. */
const SHORT_COPY = 96;
const PADDING_BYTES = 8;

/**
 * Collects the keys of one batch in a single buffer. A key has one part for each column or field.
 * Each part is followed by a NUL byte, which separates the parts of a compound key. It also
 * separates keys, so that the whole buffer can be validated as UTF-8 in one call.
 */
export class KeyBuffer {
  bytes = new Uint8Array(1024);
  length = 0;
  count = 0;
  readonly starts: Int32Array = starts;
  readonly ends: Int32Array = ends;
  /** Whether any part had white space at an end that was not trimmed. */
  hasSpaces = false;
  readonly #trims: boolean;
  #view = new DataView(this.bytes.buffer);
  #keyStart = 0;
  #partStart = 0;
  #hasText = false;

  constructor(trims: boolean) {
    this.#trims = trims;
  }

  clear(): void {
    this.length = this.count = this.#keyStart = this.#partStart = 0;
    this.#hasText = false;
  }

  /** Makes room for this many more bytes, which the caller may write from `length` on. */
  reserve(more: number): void {
    if (this.length + more + PADDING_BYTES <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + more) + PADDING_BYTES);
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.#view = new DataView(larger.buffer);
  }

  /** Appends bytes. It copies four at a time, so `source` must have padding after `end`. */
  copy(source: DataView, start: number, end: number): void {
    const count = end - start;
    this.reserve(count);
    const { length } = this;
    const view = this.#view;
    if (count > SHORT_COPY) this.bytes.set(new Uint8Array(source.buffer, start, count), length);
    else {
      for (let i = 0; i < count; i += 4) {
        view.setInt32(length + i, source.getInt32(start + i, true), true);
      }
    }
    this.length = length + count;
  }

  write(text: string): void {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** Converts the current part from the decoder's encoding to UTF-8. */
  transcodePart(decoder: TextDecoder): void {
    let at = this.#partStart;
    while (at < this.length && this.bytes[at] < 0x80) at++;
    if (at === this.length) return;
    const text = decoder.decode(this.bytes.subarray(at, this.length));
    this.length = at;
    this.write(text);
  }

  endPart(): void {
    const start = this.#partStart;
    this.reserve(1);
    if (this.length > start && hasOuterSpace(this.bytes, start, this.length)) {
      if (this.#trims) this.length = trim(this.bytes, start, this.length);
      else this.hasSpaces = true;
    }
    if (this.length > start) this.#hasText = true;
    this.bytes[this.length++] = 0;
    this.#partStart = this.length;
  }

  /**
   * Finishes the current key. If all its parts are empty, it discards the key and returns false.
   */
  endKey(): boolean {
    if (!this.#hasText) {
      this.length = this.#partStart = this.#keyStart;
      return false;
    }
    starts[this.count] = this.#keyStart;
    ends[this.count++] = this.length - 1;
    this.#keyStart = this.length;
    this.#hasText = false;
    return true;
  }
}

const encoder = new TextEncoder();
