import { describe, rangeError, typeError } from "./errors.js";
import { isBytes } from "./keys/key.js";
import { MAX_BITS } from "./limits.js";
import { checkWhole } from "./options.js";
import { allocateWords, andWords, copyWords, orWords, popCount, sameWords } from "./words.js";

/** A registered symbol, so that arrays from two copies of this package can be combined. */
const WORDS: unique symbol = Symbol.for("maybeset.bits");

/** A fixed number of bits, up to 2^35, all clear at first. */
export class BitArray {
  #length: number;
  #words: Int32Array;

  constructor(length: number) {
    this.#length = checkWhole("length", length, 0, MAX_BITS);
    this.#words = allocateWords(Math.ceil(length / 32));
  }

  /** Copies bits from bytes, the lowest bit of the first byte first. */
  static fromBytes(bytes: Uint8Array, length: number = bytes?.length * 8): BitArray {
    if (!isBytes(bytes)) throw typeError(`bytes must be a Uint8Array, got ${describe(bytes)}`);
    const array = new BitArray(checkWhole("length", length, 0, bytes.length * 8));
    const words = array.#words;
    new Uint8Array(words.buffer, words.byteOffset, array.byteLength).set(
      bytes.subarray(0, array.byteLength),
    );
    if (length % 32 > 0) words[words.length - 1] &= ~(-1 << length);
    return array;
  }

  get length(): number {
    return this.#length;
  }

  get byteLength(): number {
    return Math.ceil(this.#length / 8);
  }

  get(index: number): boolean {
    return (this.#words[this.#wordOf(index)] & (1 << index)) !== 0;
  }

  /** Sets a bit, or clears it when `value` is false. Returns whether that changed it. */
  set(index: number, value = true): boolean {
    const at = this.#wordOf(index);
    const before = this.#words[at];
    const after = value ? before | (1 << index) : before & ~(1 << index);
    this.#words[at] = after;
    return after !== before;
  }

  /** Clears one bit, or all of them when no index is passed. */
  clear(...index: [] | [index: number]): void {
    if (index.length === 0) this.#words.fill(0);
    else this.set(index[0], false);
  }

  /** How many bits are set. */
  count(): number {
    const words = this.#words;
    let count = 0;
    for (let i = 0; i < words.length; i++) count += popCount(words[i]);
    return count;
  }

  union(other: BitArray): BitArray {
    return this.#withWords(orWords(this.#words, this.#matching("union", other)));
  }

  intersection(other: BitArray): BitArray {
    return this.#withWords(andWords(this.#words, this.#matching("intersection", other)));
  }

  equals(other: BitArray): boolean {
    const theirs = other?.[WORDS];
    return theirs !== undefined && this.#length === other.length && sameWords(this.#words, theirs);
  }

  clone(): BitArray {
    return this.#withWords(copyWords(this.#words));
  }

  toBytes(): Uint8Array {
    return new Uint8Array(this.#words.buffer, this.#words.byteOffset, this.byteLength).slice();
  }

  /** @internal */
  get [WORDS](): Int32Array {
    return this.#words;
  }

  /**
   * Checks an index, and returns the index of its word. It divides because an index can exceed
   * 2^32. Callers can still shift by the index, since a shift uses only the low five bits of its
   * count.
   */
  #wordOf(index: number): number {
    if (this.#length === 0) throw rangeError(`an empty BitArray has no index ${describe(index)}`);
    return (checkWhole("index", index, 0, this.#length - 1) / 32) | 0;
  }

  #matching(action: string, other: BitArray): Int32Array {
    if (!other?.[WORDS]) {
      throw typeError(`${action} needs a BitArray, got ${describe(other)}`);
    }
    if (other.length === this.#length) return other[WORDS];
    throw rangeError(
      `${action} needs equal lengths, got ${this.#length} and ${other.length}`,
      "MAYBESET_MISMATCH",
    );
  }

  #withWords(words: Int32Array): BitArray {
    const array = new BitArray(0);
    array.#length = this.#length;
    array.#words = words;
    return array;
  }
}
