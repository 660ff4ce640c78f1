// From an id to what the filter, the notes and the caches know it by.

import type { Key } from "@maybeset/core";
import { copyKey } from "@maybeset/core/guard";
import { fold, isUsual } from "./fold.js";
import { nameOf } from "./name.js";

export interface RowId {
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

  of(id: Key): RowId {
    if (this.#normalizeKey) {
      const key = copyKey(this.#normalizeKey(id));
      return { key, name: nameOf(key), alias: undefined };
    }
    if (typeof id === "string" ? isUsual(id) : typeof id !== "object") {
      return { key: id, name: `${id}`, alias: undefined };
    }
    const name = nameOf(id);
    const loose = fold(name);
    return { key: id, name, alias: loose === name ? undefined : loose };
  }

  /** What the filter must hold for these ids. */
  filterKeys(ids: readonly Key[]): Key[] {
    const keys: Key[] = [];
    for (const id of ids) {
      // Spares a scan of integers from making a name for each.
      if (typeof id === "number" && !this.#normalizeKey) {
        keys.push(id);
        continue;
      }
      const { key, alias } = this.of(id);
      keys.push(key);
      if (alias !== undefined) keys.push(alias);
    }
    return keys;
  }
}
