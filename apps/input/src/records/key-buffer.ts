import { hasOuterSpace, trim } from "./spaces.js";
import { MAX_RECORDS } from "./splitter.js";

const starts = new Int32Array(MAX_RECORDS);
const ends = new Int32Array(MAX_RECORDS);
/** Up to this many bytes, a loop is quicker than a call to `set`. */
const SHORT_COPY = 96;
const SPARE_BYTES = 8;

/**
 * The keys of one batch, as they are put together from cells or fields. A NUL, which no text has,
 * follows each part: it joins those of a compound key, and keeps keys apart when they are checked.
 */
export class KeyBuffer {
  bytes = new Uint8Array(1024);
  length = 0;
  count = 0;
  readonly starts: Int32Array = starts;
  readonly ends: Int32Array = ends;
  /** A part began or ended with white space, and was left so. */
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
    if (this.length + more + SPARE_BYTES <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + more) + SPARE_BYTES);
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.#view = new DataView(larger.buffer);
  }

  /** Copies from a view that has spare bytes after `end`. */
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

  /** Turns the part so far into UTF-8. */
  recode(decoder: TextDecoder): void {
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

  /** False if every part was empty, which makes no key. */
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
