/** An exact set of up to `limit` hashes. Two keys with one hash are one key to every filter too. */
export class HashSet {
  /** The members in the order they came, four words each. */
  readonly words: Int32Array;
  size = 0;
  /** For each slot, one more than a member's index, or zero. */
  readonly #slots: Int32Array;
  #mask = 0;

  constructor(limit: number) {
    this.words = new Int32Array(4 * limit);
    this.#slots = new Int32Array(slotsFor(limit));
    this.#mask = this.#slots.length - 1;
  }

  /** Empties it, with room for `room` members: the less room, the quicker. */
  clear(room: number): void {
    this.size = 0;
    this.#mask = slotsFor(room) - 1;
    this.#slots.fill(0, 0, this.#mask + 1);
  }

  /** Adds the hash that starts at `at`. True if it is new. */
  add(hashes: Int32Array, at: number): boolean {
    const { words } = this;
    const slots = this.#slots;
    const a = hashes[at];
    const b = hashes[at + 1];
    const c = hashes[at + 2];
    const d = hashes[at + 3];
    let slot = b & this.#mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & this.#mask) {
      const i = 4 * (slots[slot] - 1);
      if (words[i] === a && words[i + 1] === b && words[i + 2] === c && words[i + 3] === d) {
        return false;
      }
    }
    const i = 4 * this.size;
    words[i] = a;
    words[i + 1] = b;
    words[i + 2] = c;
    words[i + 3] = d;
    slots[slot] = ++this.size;
    return true;
  }
}

/** A power of two, so that at most half are taken. */
function slotsFor(members: number): number {
  return 1 << (33 - Math.clz32(Math.max(members - 1, 1)));
}
