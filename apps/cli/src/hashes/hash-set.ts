/** An exact set of up to `limit` hashes. Two keys with one hash are one key to every filter too. */
export class HashSet {
  /** The members in the order they came, four words each. */
  readonly #words: Int32Array;
  size = 0;
  /** For each slot, one more than a member's index, or zero. At most half are taken. */
  readonly #slots: Int32Array;
  readonly #mask: number;

  constructor(limit: number) {
    this.#words = new Int32Array(4 * limit);
    this.#slots = new Int32Array(1 << (33 - Math.clz32(Math.max(limit - 1, 1))));
    this.#mask = this.#slots.length - 1;
  }

  get members(): Int32Array {
    return this.#words.subarray(0, 4 * this.size);
  }

  has(hashes: Int32Array, at: number): boolean {
    return this.#slots[this.#find(hashes, at)] !== 0;
  }

  /** Adds the hash that starts at `at`. True if it is new. */
  add(hashes: Int32Array, at: number): boolean {
    const slot = this.#find(hashes, at);
    if (this.#slots[slot] !== 0) return false;
    for (let i = 0; i < 4; i++) this.#words[4 * this.size + i] = hashes[at + i];
    this.#slots[slot] = ++this.size;
    return true;
  }

  /** The slot that has the hash, or else the free one where it belongs. */
  #find(hashes: Int32Array, at: number): number {
    const words = this.#words;
    const slots = this.#slots;
    const a = hashes[at];
    const b = hashes[at + 1];
    const c = hashes[at + 2];
    const d = hashes[at + 3];
    let slot = b & this.#mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & this.#mask) {
      const i = 4 * (slots[slot] - 1);
      if (words[i] === a && words[i + 1] === b && words[i + 2] === c && words[i + 3] === d) break;
    }
    return slot;
  }
}

/** Answers 1 for the first of each hash that is neither present nor in a set, and returns those. */
export function takeNew(
  { words, answers }: { readonly words: Int32Array; readonly answers: Uint8Array },
  isPresent: Uint8Array,
  sets: readonly HashSet[],
): HashSet {
  const fresh = new HashSet(isPresent.reduce((absent, one) => absent - one, isPresent.length));
  for (let i = 0; i < answers.length; i++) {
    let isKnown = isPresent[i] === 1;
    for (let j = 0; j < sets.length && !isKnown; j++) isKnown = sets[j].has(words, 4 * i);
    answers[i] = !isKnown && fresh.add(words, 4 * i) ? 1 : 0;
  }
  return fresh;
}
