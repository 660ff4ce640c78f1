// The new keys whose records a reader has not taken yet. They must count as seen, and no save may
// hold them.
//
// They wait in a set beside the filter, which takes a lookup now and an add later. A filter that
// can delete is quicker: they go in at once, and are taken out again for a save.

import type { Filter } from "@maybeset/core";
import type { HashedKeys } from "@maybeset/core/internal";
import { HashSet } from "../hashes/hash-set.js";
import type { Remember } from "./memory.js";

type Deleting = Pick<Filter, "hasBatch"> & { deleteBatch?(hashes: HashedKeys): Uint8Array };

/** Closes up, in place, the hashes whose answer is 1. */
function keepNew(words: Int32Array, answers: Uint8Array): Int32Array {
  let kept = 0;
  for (let i = 0; i < answers.length; i++) {
    words[kept] = words[4 * i];
    words[kept + 1] = words[4 * i + 1];
    words[kept + 2] = words[4 * i + 2];
    words[kept + 3] = words[4 * i + 3];
    kept += 4 * answers[i];
  }
  return words.subarray(0, kept);
}

interface Taken {
  readonly answers: Uint8Array;
  /** The new keys but for the last, in the place of the batch's hashes. */
  readonly others: HashedKeys;
  /** A copy of the last new key, if there was any. */
  readonly last: HashedKeys;
}

export class Unwritten {
  readonly #filter: Deleting;
  readonly #remember: Remember;
  readonly #groups = new Set<HashedKeys>();
  #areInFilter = false;
  #isSaving = false;
  #set = new HashSet(0);

  constructor(filter: Deleting, remember: Remember) {
    this.#filter = filter;
    this.#remember = remember;
  }

  /** Answers 1 for each key that is new. Of earlier batches, only a `last` may still be unwritten. */
  take(hashes: HashedKeys): Taken {
    if (this.#filter.deleteBatch && !this.#isSaving && !this.#areInFilter) this.#moveIn();
    const answers = this.#areInFilter ? this.#remember(hashes) : this.#lookUp(hashes);
    const words = keepNew(hashes.words, answers);
    const others = { ...hashes, words: words.subarray(0, -4) };
    const last = { ...hashes, words: words.slice(-4) };
    for (const group of [others, last]) if (group.words.length > 0) this.#groups.add(group);
    return { answers, others, last };
  }

  written(group: HashedKeys): void {
    if (this.#groups.delete(group) && !this.#areInFilter) this.#remember(group);
  }

  /** From now until `endSave`, the filter holds only keys that were written. */
  startSave(): void {
    this.#isSaving = true;
    if (this.#areInFilter) for (const group of this.#groups) this.#filter.deleteBatch?.(group);
    this.#areInFilter = false;
  }

  endSave(): void {
    this.#isSaving = false;
  }

  #moveIn(): void {
    // A false positive did not go in, and deleting it would lose another key.
    for (const last of this.#groups) if (this.#remember(last)[0] === 0) this.#groups.delete(last);
    this.#areInFilter = true;
  }

  #lookUp(hashes: HashedKeys): Uint8Array {
    const answers = this.#filter.hasBatch(hashes);
    const room = answers.length + this.#groups.size;
    if (4 * room > this.#set.words.length) this.#set = new HashSet(2 * room);
    const set = this.#set;
    set.clear(room);
    for (const last of this.#groups) set.add(last.words, 0);
    const { words } = hashes;
    for (let i = 0; i < answers.length; i++) {
      answers[i] = answers[i] === 0 && set.add(words, 4 * i) ? 1 : 0;
    }
    return answers;
  }
}
