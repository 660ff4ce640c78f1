// From an id to what the filter, the notes and the caches know it by.

import type { Key } from "@maybeset/core";
import { copyKey } from "@maybeset/core/guard";
import { loosen } from "./loosen.js";
import { nameOf } from "./name.js";

export interface Spelt {
  /** What `load` gets. */
  readonly key: Key;
  readonly name: string;
  /** Its loose form, where that is another key. */
  readonly alias: string | undefined;
}

/**
 * The filter holds each key both as it is and in its loose form, and either lets a read through. So
 * a client that knows nothing of loose forms can read the filter, and add to it, all the same.
 */
export class Spelling {
  readonly keysPerLookup: number;
  readonly #normalizeKey: ((key: Key) => Key) | undefined;

  constructor(normalizeKey: ((key: Key) => Key) | undefined) {
    this.keysPerLookup = normalizeKey ? 1 : 2;
    this.#normalizeKey = normalizeKey;
  }

  of(id: Key): Spelt {
    const key = this.#normalize(id);
    return { key, name: nameOf(key), alias: this.#aliasOf(key) };
  }

  /** What the filter must hold for these ids. */
  filterKeys(ids: readonly Key[]): Key[] {
    const keys: Key[] = [];
    for (const id of ids) {
      const alias = this.#aliasOf(id);
      keys.push(this.#normalize(id));
      if (alias !== undefined) keys.push(alias);
    }
    return keys;
  }

  #normalize(id: Key): Key {
    const key = this.#normalizeKey ? this.#normalizeKey(id) : id;
    return key === id ? id : copyKey(key);
  }

  #aliasOf(key: Key): string | undefined {
    if (this.#normalizeKey || typeof key === "number" || typeof key === "bigint") return undefined;
    const name = nameOf(key);
    const loose = loosen(name);
    return loose === name ? undefined : loose;
  }
}
