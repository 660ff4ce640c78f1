// A command's positions travel as one MessagePack array, which Lua unpacks in a single call. Offsets
// go as decimal text: Redis takes only text, and formats a Lua number slowly.

const ARRAY_16 = 0xdc;
const UINT_16 = 0xcd;
const SHORT_STRING = 0xa0;
const MAX_ITEM_BYTES = 8;

export class Packer {
  readonly #bytes: Buffer;
  #length = 3;
  #items = 0;

  constructor(maxItems: number) {
    this.#bytes = Buffer.allocUnsafe(this.#length + maxItems * MAX_ITEM_BYTES);
  }

  /** A number below 65,536. */
  number(value: number): void {
    this.#items++;
    if (value > 0x7f) {
      this.#bytes[this.#length++] = UINT_16;
      this.#bytes[this.#length++] = value >> 8;
    }
    this.#bytes[this.#length++] = value;
  }

  /** An offset into a region, past its header: three to seven digits. */
  offset(value: number): void {
    const bytes = this.#bytes;
    const digits = value >= 1e5 ? (value >= 1e6 ? 7 : 6) : value >= 1e4 ? 5 : value >= 1e3 ? 4 : 3;
    const start = this.#length;
    bytes[start] = SHORT_STRING | digits;
    for (let at = start + digits, left = value; at > start; at--) {
      const tenth = (left / 10) | 0;
      bytes[at] = 0x30 + left - 10 * tenth;
      left = tenth;
    }
    this.#length = start + digits + 1;
    this.#items++;
  }

  finish(): Buffer {
    this.#bytes[0] = ARRAY_16;
    this.#bytes.writeUInt16BE(this.#items, 1);
    return this.#bytes.subarray(0, this.#length);
  }
}
