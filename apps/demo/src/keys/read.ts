// The keys in a file or in pasted text. The reader is the command's; the limits and advice are the page's.

import { InputError, type Problem, type ReadOptions, readKeys } from "@maybeset/input/file";
import { explain, fieldError } from "../field-error.js";
import { countOf, formatBytes, formatCount } from "../figures.js";
import { MAX_KEYS, MAX_KEYS_BYTES } from "../limits.js";
import { adviceOf, LAYOUT_TITLE } from "./layout.js";

/** A file or a paste, and how to read its keys. */
export interface KeyFile {
  readonly file: File;
  readonly options: ReadOptions;
  /** In words, such as "users.csv, column email". */
  readonly name: string;
}

export interface Keys {
  readonly keys: string[];
  /** What the user should know about them, in sentences. Mostly nothing. */
  readonly remarks: string;
}

const CHOOSE_ENCODING = `Choose its encoding under “${LAYOUT_TITLE}”.`;

/** For the problems that no option of a table's settles. */
const ADVICE: Partial<Record<Problem, string>> = {
  "not-utf8": CHOOSE_ENCODING,
  undecodable: CHOOSE_ENCODING,
  nul: `If it is text, it may be UTF-16. ${CHOOSE_ENCODING}`,
  "hidden-delimiter": "Save it as UTF-8.",
  "json-array": "Save it with each item on a line of its own.",
};

function adviceOn({ problem, remedies }: InputError): string {
  if (remedies.some(({ unpackWith }) => unpackWith))
    return "Unpack it, and choose the file that is inside.";
  return ADVICE[problem] ?? adviceOf(remedies);
}

/** Any failure to read keys, as a message for their field. */
export function keysError(error: unknown, name: string): Error {
  if (!(error instanceof InputError)) return fieldError("keys", explain(error));
  return fieldError("keys", `${name}: ${error.message}. ${adviceOn(error)}`.trim());
}

function tooMuch(limit: string): Error {
  return new RangeError(`More than ${limit} is past what a tab can hold. Use the command line.`);
}

/** Read as lines, a JSON array would pass for one long key, or for keys in quotes. */
function isJsonArray({ name }: File, keys: readonly string[]): boolean {
  if (!/^\s*\[/.test(keys[0] ?? "")) return false;
  return /\.json(\.gz)?$/i.test(name) || /^\s*\[\s*(["{].*\]|\d+\s*,.*\])?\s*$/.test(keys[0]);
}

/** All the keys, or the batches that hold the first `enough`. */
export async function collectKeys(
  { file, options, name }: KeyFile,
  enough = Number.POSITIVE_INFINITY,
): Promise<Keys> {
  const keys: string[] = [];
  let keyless = 0;
  let hasSpaces = false;
  let characters = 0;
  try {
    for await (const batch of readKeys(file, options)) {
      if (
        keys.length === 0 &&
        !options.columns &&
        !options.fields &&
        isJsonArray(file, batch.keys)
      ) {
        throw new InputError("json-array", "is a JSON array");
      }
      keyless += batch.keyless;
      hasSpaces ||= batch.hasSpaces;
      for (const key of batch.keys) {
        keys.push(key);
        characters += key.length;
      }
      // Counted as it goes, since a small file can unpack into any size.
      if (keys.length + keyless > MAX_KEYS) throw tooMuch(`${formatCount(MAX_KEYS)} keys`);
      if (characters > MAX_KEYS_BYTES) throw tooMuch(`${formatBytes(MAX_KEYS_BYTES)} of keys`);
      if (keys.length >= enough) break;
    }
  } catch (error) {
    throw keysError(error, name);
  }
  const remarks = [
    keyless > 0 ? `${countOf(keyless, "row")} had no key. ` : "",
    hasSpaces ? "Some keys have spaces at their ends, which count. " : "",
  ];
  return { keys, remarks: remarks.join("") };
}

export async function readAllKeys(source: KeyFile): Promise<Keys> {
  const all = await collectKeys(source);
  if (all.keys.length > 0) return all;
  const cause = all.remarks
    ? "No row has a key there. Choose another part."
    : "There are no keys here. Give one key a line.";
  throw fieldError("keys", cause);
}
