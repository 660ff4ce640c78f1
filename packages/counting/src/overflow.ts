// Holds the counts of the four-bit counters that have reached 15. Few do, unless keys are added
// many times.

import { damaged } from "@maybeset/core/internal";

export const FULL = 15;
const PAGE_COUNTERS = 1024;
/**
 * Counts saturate here, which only repeated unions can reach. No realistic number of deletes could
 * bring such a count back to zero.
 */
const MAX_VALUE = 2 ** 52;

/** The array uses the narrowest element type that its largest value fits in. */
type Page = Uint8Array | Uint16Array | Float64Array;

/**
 * Maps each full counter to its count minus 14. A full counter with 0 here is "stuck": it was
 * loaded from a file that did not store its count, so no number of deletes can prove that it holds
 * no key.
 */
export class Overflow {
  readonly #pages = new Map<number, { values: Page; used: number }>();

  get byteLength(): number {
    let total = 0;
    for (const { values } of this.#pages.values()) total += values.byteLength;
    return total;
  }

  get(position: number): number {
    return (
      this.#pages.get(Math.floor(position / PAGE_COUNTERS))?.values[position % PAGE_COUNTERS] ?? 0
    );
  }

  set(position: number, wanted: number): void {
    const value = Math.min(wanted, MAX_VALUE);
    const number = Math.floor(position / PAGE_COUNTERS);
    const at = position % PAGE_COUNTERS;
    let page = this.#pages.get(number);
    if (page === undefined) {
      page = { values: new Uint8Array(PAGE_COUNTERS), used: 0 };
      this.#pages.set(number, page);
    }
    page.used += Math.sign(value) - Math.sign(page.values[at]);
    page.values[at] = value;
    if (page.values[at] !== value) {
      page.values = value < 2 ** 16 ? new Uint16Array(page.values) : new Float64Array(page.values);
      page.values[at] = value;
    }
    if (page.used === 0) this.#pages.delete(number);
  }

  clear(): void {
    this.#pages.clear();
  }

  /** In rising order of position. */
  forEach(use: (position: number, value: number) => void): void {
    for (const [number, { values }] of [...this.#pages].sort(([a], [b]) => a - b)) {
      for (let at = 0; at < PAGE_COUNTERS; at++) {
        if (values[at] !== 0) use(number * PAGE_COUNTERS + at, values[at]);
      }
    }
  }

  /** Its section of a file, as docs/specs/file-format.md lays it out. Empty if it holds nothing. */
  toWords(): Int32Array {
    const write = (put: (byte: number) => void): void => {
      const putNumber = (number: number): void => {
        for (; number >= 128; number = Math.floor(number / 128)) put(128 + (number % 128));
        put(number);
      };
      let last = -1;
      this.forEach((position, value) => {
        putNumber(position - last);
        putNumber(value);
        last = position;
      });
    };
    let length = 0;
    write(() => length++);
    const bytes = new Uint8Array(4 * Math.ceil(length / 4));
    length = 0;
    write((byte) => {
      bytes[length++] = byte;
    });
    return new Int32Array(bytes.buffer);
  }

  /** `counters` are the table's words. */
  static fromWords(words: Int32Array, counters: Int32Array): Overflow {
    const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
    let at = 0;
    const takeNumber = (): number => {
      let number = 0;
      for (let scale = 1; at < bytes.length && scale < 2 ** 53; scale *= 128) {
        number += (bytes[at] & 127) * scale;
        if (bytes[at++] < 128) return number;
      }
      throw damaged("its counts past 15 are cut off");
    };
    const overflow = new Overflow();
    for (let position = -1; at < bytes.length && bytes[at] !== 0; ) {
      position += takeNumber();
      const value = takeNumber();
      if (position >= 8 * counters.length) throw damaged("it has a count for no counter");
      // A delete may have lowered a counter while the file was being written.
      if (counterAt(counters, position) === FULL) overflow.set(position, value);
    }
    return overflow;
  }
}

function counterAt(counters: Int32Array, position: number): number {
  return (counters[Math.floor(position / 8)] >> (4 * (position % 8))) & FULL;
}

/** A counter's whole count. A stuck one has `Infinity`. */
export function countAt(counters: Int32Array, overflow: Overflow, position: number): number {
  const counter = counterAt(counters, position);
  return counter < FULL ? counter : FULL - 1 + (overflow.get(position) || Infinity);
}
