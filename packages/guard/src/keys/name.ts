import { isUtf8 } from "node:buffer";
import type { Key } from "@maybeset/core";

/**
 * The one string that stands for a key's bytes, so that `42` and `"42"` share a load and a cache
 * entry. It is the key's text where there is one. Anything else is a NUL and then hexadecimal.
 */
export function nameOf(key: Key): string {
  if (typeof key === "number" || typeof key === "bigint") return `${key}`;
  if (typeof key === "string" && key[0] !== "\0" && !/\p{Surrogate}/u.test(key)) return key;
  const bytes = Buffer.from(key as string);
  return bytes[0] !== 0 && isUtf8(bytes) ? bytes.toString() : `\0${bytes.toString("hex")}`;
}
