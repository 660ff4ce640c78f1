import { describe, rangeError, typeError } from "../errors.js";
import { MAX_KEY_BYTES } from "../limits.js";
import { encoder } from "./text.js";

/**
 * A key is its bytes. A string is its UTF-8 bytes and an integer is its decimal text, so `42`,
 * `42n`, `"42"` and `Uint8Array.of(0x34, 0x32)` are one key.
 */
export type Key = string | Uint8Array | number | bigint;

/** True for a `Uint8Array` or `Buffer`, also from another realm, but not for a `Proxy` of one. */
export function isBytes(value: unknown): value is Uint8Array {
  return (
    ArrayBuffer.isView(value) &&
    (value instanceof Uint8Array || (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array")
  );
}

/** A quick test that most byte keys pass. One that does is valid, and fits in the scratch. */
export const isShortBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) &&
  value instanceof Uint8Array &&
  value.length > 0 &&
  value.length <= 65_536;

/**
 * Returns an error if a typed array only looks empty because its buffer was transferred or has
 * shrunk. `keys()` throws for such an array.
 */
export function detachedError(
  array: Pick<Uint8Array, "length" | "keys">,
  name: string,
): Error | undefined {
  try {
    if (array.length === 0) array.keys();
    return undefined;
  } catch {
    return typeError(`${name} has lost its bytes: its buffer is detached`, "MAYBESET_INVALID_KEY");
  }
}

/** Returns the error for an invalid key, or undefined. `index` is the key's index in its batch. */
function keyError(key: unknown, index?: number): Error | undefined {
  if (typeof key === "string") {
    // A character takes one to three bytes, so most strings can be judged by their length alone.
    if (key.length <= MAX_KEY_BYTES / 3) return undefined;
    const fits = key.length <= MAX_KEY_BYTES && encoder.encode(key).length <= MAX_KEY_BYTES;
    return fits ? undefined : tooLong(`a string of ${key.length} characters`, index);
  }
  if (Number.isSafeInteger(key) || typeof key === "bigint") return undefined;
  if (isBytes(key)) {
    if (key.length === 0) return detachedError(key, subject(index));
    return key.length <= MAX_KEY_BYTES ? undefined : tooLong(`${key.length} bytes`, index);
  }
  const advice =
    typeof key === "number"
      ? "pass a bigint for a large integer, or a string for any other number"
      : "pass its id, or a string or bytes that stand for it";
  return typeError(
    `${subject(index)} must be a string, a Uint8Array, a safe integer or a bigint, ` +
      `got ${describe(key)} (${advice})`,
    "MAYBESET_INVALID_KEY",
  );
}

export function checkKey(key: unknown, index?: number): asserts key is Key {
  const error = keyError(key, index);
  if (error) throw error;
}

export function tooLong(got: string, index?: number): Error {
  return rangeError(
    `${subject(index)} must be at most 64 MiB, got ${got} (pass a digest of it instead)`,
    "MAYBESET_INVALID_KEY",
  );
}

function subject(index?: number): string {
  return index === undefined ? "a key" : `the key at index ${index}`;
}
