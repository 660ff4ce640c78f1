// Turns the id that a caller gives into what the filter and the caches know the row by.

import { isUtf8 } from "node:buffer";
import type { Key } from "@maybeset/core";
import { copyKey } from "@maybeset/core/guard";
import { fold, isUsual } from "./fold.js";
import { isPrintableAscii } from "./fold-letters.js";

export type NormalizeKey = ((id: Key) => Key) | undefined;

export interface RowId {
  /** What `load` gets. */
  readonly key: Key;
  /** The id as text, so that `42` and `"42"` are one spelling. */
  readonly spelling: string;
  /** What the filter holds, and what names the cache entry. All spellings of a row share it. */
  readonly form: string;
  /**
   * False if the database may match this id with a row of another form. Collations differ beyond
   * printable ASCII, so such an id is never blocked.
   */
  readonly isCertain: boolean;
}

/** A key that is not text is spelt as a NUL followed by its bytes in hexadecimal. */
function spell(key: Key): string {
  if (typeof key === "number" || typeof key === "bigint") return `${key}`;
  if (typeof key === "string" && key[0] !== "\0" && !/\p{Surrogate}/u.test(key)) return key;
  const bytes = Buffer.from(key as string);
  return bytes[0] !== 0 && isUtf8(bytes) ? bytes.toString() : `\0${bytes.toString("hex")}`;
}

const exactly = (key: Key, form: string): RowId => ({ key, spelling: form, form, isCertain: true });

export function identify(id: Key, normalizeKey: NormalizeKey): RowId {
  if (normalizeKey) {
    const key = copyKey(normalizeKey(id));
    return exactly(key, spell(key));
  }
  if (typeof id === "number" || (typeof id === "string" && isUsual(id)))
    return exactly(id, `${id}`);
  const spelling = spell(id);
  if (spelling[0] === "\0") return { ...exactly(id, spelling), isCertain: typeof id !== "string" };
  return { key: id, spelling, form: fold(spelling), isCertain: isPrintableAscii(spelling) };
}

/** The forms of a scan's ids. An integer is the same key as its text, which saves making that. */
export function formsOf(ids: readonly Key[], normalizeKey: NormalizeKey): Key[] {
  return ids.map((id) =>
    typeof id === "number" && !normalizeKey ? id : identify(id, normalizeKey).form,
  );
}
