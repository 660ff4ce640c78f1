// From -i, --trim and --secret-file to the way in which keys are hashed.

import { closeSync, openSync, readSync } from "node:fs";
import type { FormatError, HasherOptions, Normalization } from "@maybeset/core";
import { type Hasher, openHasher, type StoredHasher } from "@maybeset/core/internal";
import { aboutFile } from "../failure.js";
import type { KeyOptions } from "../options.js";

const MIN_SECRET_BYTES = 16;
/** Enough for any key file, and an end to /dev/urandom. */
const MAX_SECRET_BYTES = 65_536;

/** A new filter gets all of a flag's steps. A stored one agrees with the flag if it has the first. */
const FLAGS = [
  { option: "trim", flag: "--trim", steps: ["trim"] },
  { option: "ignoreCase", flag: "--ignore-case", steps: ["lowercase", "nfc"] },
] as const;

function readSecret(path: string): Uint8Array {
  const bytes = new Uint8Array(MAX_SECRET_BYTES + 1);
  let length = 0;
  try {
    const fd = openSync(path, "r");
    for (let read = 1; read > 0; length += read) read = readSync(fd, bytes.subarray(length));
    closeSync(fd);
  } catch (error) {
    throw aboutFile(path, error);
  }
  if (length >= MIN_SECRET_BYTES && length <= MAX_SECRET_BYTES) return bytes.subarray(0, length);
  throw new Error(
    `${path}: a secret is 16 to 65,536 random bytes, and this file has ` +
      `${length > MAX_SECRET_BYTES ? "more" : length}: make one with openssl rand 32 > FILE`,
  );
}

/** Each is read once, since it may be a pipe. */
const secrets = new Map<string, Uint8Array>();

export function secretOf({ secretFile }: KeyOptions): Uint8Array | undefined {
  if (secretFile === undefined) return undefined;
  if (!secrets.has(secretFile)) secrets.set(secretFile, readSecret(secretFile));
  return secrets.get(secretFile);
}

/** The options of a new filter, or of `createHasher`. */
export function hashingOf(options: KeyOptions): HasherOptions & { normalize: Normalization[] } {
  const normalize = FLAGS.filter(({ option }) => options[option]).flatMap(({ steps }) => steps);
  return { normalize, secret: secretOf(options), source: options.source };
}

function secretProblem({ secretCheck }: StoredHasher, { secretFile }: KeyOptions): string {
  if (secretCheck === undefined) return "was made with no secret: leave out --secret-file";
  if (secretFile === undefined) return "was made with a secret: give its file with --secret-file";
  return (
    `was made with another secret than the one in ${secretFile} ` +
    "(every byte of a --secret-file counts, also a final newline)"
  );
}

/** The hasher of a stored filter. The flags may be left out, but may not disagree with it. */
export function storedHasher(name: string, stored: StoredHasher, options: KeyOptions): Hasher {
  for (const { option, flag, steps } of FLAGS) {
    if (!options[option] || stored.normalize.includes(steps[0])) continue;
    throw new Error(
      `${name}: was made without ${flag}, so it cannot find keys that way: ` +
        `leave out ${flag}, or make it again with ${flag}`,
    );
  }
  try {
    return openHasher(stored, secretOf(options));
  } catch (error) {
    if ((error as FormatError).code !== "MAYBESET_FORMAT") throw error;
    throw new Error(`${name}: ${secretProblem(stored, options)}`);
  }
}
