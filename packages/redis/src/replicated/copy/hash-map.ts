const LEAST_SLOTS = 64;

/**
 * A map from hashes, each given as four words from `at` on. A `Map` would need a string for each,
 * which takes longer than all else that a copy does with a key.
 */
export class HashMap<Value> {
  #words = new Int32Array(4 * LEAST_SLOTS);
  #values: (Value | undefined)[] = new Array(LEAST_SLOTS).fill(undefined);
  #size = 0;

  get(words: Int32Array, at: number): Value | undefined {
    return this.#values[this.#slotOf(words, at)];
  }

  set(words: Int32Array, at: number, value: Value): void {
    const slot = this.#slotOf(words, at);
    if (this.#values[slot] === undefined) this.#size++;
    this.#put(slot, words, at, value);
    if (2 * this.#size > this.#values.length) this.#rebuild(2 * this.#values.length, () => true);
  }

  delete(words: Int32Array, at: number): void {
    const values = this.#values;
    const mask = values.length - 1;
    let gap = this.#slotOf(words, at);
    if (values[gap] === undefined) return;
    this.#size--;
    // Whatever was pushed past the gap moves back into it, so that no search stops short.
    for (let slot = (gap + 1) & mask; values[slot] !== undefined; slot = (slot + 1) & mask) {
      const pushed = (slot - this.#words[4 * slot]) & mask;
      if (pushed < ((slot - gap) & mask)) continue;
      this.#put(gap, this.#words, 4 * slot, values[slot] as Value);
      gap = slot;
    }
    values[gap] = undefined;
  }

  forEach(visit: (value: Value, words: Int32Array, at: number) => void): void {
    for (let slot = 0; slot < this.#values.length; slot++) {
      const value = this.#values[slot];
      if (value !== undefined) visit(value, this.#words, 4 * slot);
    }
  }

  /** Keeps the entries that `keeps` accepts, and gives back memory that is no longer needed. */
  filter(keeps: (value: Value) => boolean): void {
    const { length } = this.#values;
    this.#rebuild(8 * this.#size < length ? Math.max(length / 2, LEAST_SLOTS) : length, keeps);
  }

  #slotOf(words: Int32Array, at: number): number {
    const own = this.#words;
    const values = this.#values;
    const mask = values.length - 1;
    let slot = words[at] & mask;
    for (; values[slot] !== undefined; slot = (slot + 1) & mask) {
      const from = 4 * slot;
      if (own[from] !== words[at] || own[from + 1] !== words[at + 1]) continue;
      if (own[from + 2] === words[at + 2] && own[from + 3] === words[at + 3]) break;
    }
    return slot;
  }

  #put(slot: number, words: Int32Array, at: number, value: Value): void {
    for (let word = 0; word < 4; word++) this.#words[4 * slot + word] = words[at + word];
    this.#values[slot] = value;
  }

  #rebuild(slots: number, keeps: (value: Value) => boolean): void {
    const words = this.#words;
    const values = this.#values;
    this.#words = new Int32Array(4 * slots);
    this.#values = new Array(slots).fill(undefined);
    this.#size = 0;
    for (let slot = 0; slot < values.length; slot++) {
      const value = values[slot];
      if (value !== undefined && keeps(value)) this.set(words, 4 * slot, value);
    }
  }
}
