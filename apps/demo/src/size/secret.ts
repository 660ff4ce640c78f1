// From what the user gives as a secret to the bytes that a filter was made with.

import { createHasher, type StoredHasher } from "@maybeset/core/internal";
import { fieldError } from "../field-error.js";

/** Typed text, or a file of the bytes themselves, as the command takes. */
export type Secret = string | File;

const MIN_SECRET_BYTES = 16;
/** The command's limit, which keeps a wrong choice of file from being read whole. */
const MAX_SECRET_BYTES = 65_536;

/** The bytes that a text may stand for: its own, or those that it spells in hex or base64. */
function readingsOf(text: string): Uint8Array[] {
  const bare = text.trim();
  const readings = [new TextEncoder().encode(text)];
  if (/^([\da-f]{2})+$/i.test(bare)) {
    readings.push(Uint8Array.from(bare.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)));
  }
  if (/^([\w+/-]{4})*([\w+/-]{2,3}={0,2})?$/.test(bare)) {
    const standard = bare.replaceAll("-", "+").replaceAll("_", "/").replaceAll("=", "");
    readings.push(Uint8Array.from(atob(standard), (byte) => byte.charCodeAt(0)));
  }
  return readings;
}

/** The reading of the secret that fits the check value in a filter's header. */
export async function bytesOfSecret(secret: Secret, header: StoredHasher): Promise<Uint8Array> {
  const readings =
    typeof secret === "string"
      ? readingsOf(secret)
      : [new Uint8Array(await secret.slice(0, MAX_SECRET_BYTES).arrayBuffer())];
  const fitting = readings
    .filter(({ length }) => length >= MIN_SECRET_BYTES)
    .find((bytes) => createHasher({ secret: bytes }).secretCheck === header.secretCheck);
  if (fitting) return fitting;
  throw fieldError("secret", "That is not the secret that this filter was made with.");
}
