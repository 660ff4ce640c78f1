// How a guard's keys appear in Redis, outside the filter's bits: see docs/redis-format.md. With a
// secret, none can be read there, and no guess at one confirmed.

import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from "node:crypto";
import type { Hasher } from "@maybeset/core/internal";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** Each key is padded to a multiple of this, so that all the usual ids have one length. */
const SLOT_BYTES = 64;
const LENGTH_BYTES = 4;

const slotsFor = (length: number): number =>
  Math.ceil((LENGTH_BYTES + length) / SLOT_BYTES) * SLOT_BYTES;

function pad(key: Buffer): Buffer {
  const padded = Buffer.alloc(slotsFor(key.length));
  key.copy(padded, padded.writeUInt32LE(key.length));
  return padded;
}

function unpad(padded: Buffer): Buffer[] {
  const keys: Buffer[] = [];
  for (let at = 0; at < padded.length; ) {
    const length = padded.readUInt32LE(at);
    keys.push(padded.subarray(at + LENGTH_BYTES, at + LENGTH_BYTES + length));
    at += slotsFor(length);
  }
  return keys;
}

function derive(master: Int32Array, purpose: string): Buffer {
  return createHmac("sha256", master.subarray(0, 4)).update(purpose).digest();
}

export class Veil {
  readonly #noteKey: Buffer | undefined;
  readonly #journalKey: Buffer | undefined;

  constructor({ master }: Hasher) {
    this.#noteKey = master && derive(master, "note");
    this.#journalKey = master && derive(master, "recent");
  }

  /** Not the filter's own hash, for which anyone can make a missing key collide with a real one. */
  digest(name: string): string {
    const hash = this.#noteKey ? createHmac("sha256", this.#noteKey) : createHash("sha256");
    return hash.update(name).digest("base64url");
  }

  /** Undefined if there is no secret. */
  seal(keys: Buffer[]): Buffer | undefined {
    if (!this.#journalKey) return undefined;
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#journalKey, nonce);
    const text = cipher.update(Buffer.concat(keys.map(pad)));
    return Buffer.concat([nonce, text, cipher.final(), cipher.getAuthTag()]);
  }

  /** Undefined unless they were sealed with this secret. */
  unseal(sealed: Buffer): Buffer[] | undefined {
    if (!this.#journalKey) return undefined;
    try {
      const decipher = createDecipheriv(CIPHER, this.#journalKey, sealed.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      const padded = decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
      decipher.final();
      return unpad(padded);
    } catch {
      return undefined;
    }
  }
}
