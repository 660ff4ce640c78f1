// Reads a file in a browser, by the same rules as the command.

import { decode } from "./bytes/decode.js";
import type { Chunks } from "./bytes/platform.js";
import { portable } from "./bytes/portable.js";
import { InputError, type Problem } from "./error.js";
import { type Format, formatOf, type ReadOptions } from "./options.js";
import { createReader, type RecordBatch } from "./records/reader.js";
import { CHUNK_BYTES } from "./records/splitter.js";

export { InputError, type Problem, type Remedy } from "./error.js";
export type { Format, ReadOptions } from "./options.js";
export { sourceOf } from "./source.js";

export interface KeyBatch {
  /** The parts of a compound key are joined by NUL. */
  readonly keys: string[];
  /** How many records had no key. */
  readonly keyless: number;
  /** A key so far has had white space at an end, and `trim` is off. */
  readonly hasSpaces: boolean;
}

export interface Contents {
  readonly format: Format;
  /** The header's names in order, or the paths of the fields in the first lines. */
  readonly names: string[];
}

const LINES_TO_INSPECT = 100;
const MAX_PATH_DEPTH = 8;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

async function* chunksOf(file: Blob): Chunks {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}

/** Readers share their buffers, so each batch is copied before another read can overwrite it. */
async function* readBatches<Copy>(
  file: File,
  options: ReadOptions,
  copy: (rows: RecordBatch) => Copy,
): AsyncGenerator<Copy> {
  const { chunks, config } = await decode(chunksOf(file), file.name, options, portable);
  const reader = await createReader(config, portable);
  try {
    for await (const chunk of chunks) for (const rows of reader.read(chunk)) yield copy(rows);
  } catch (error) {
    throw reader.locate(error);
  }
  for (const rows of reader.read()) yield copy(rows);
}

/** A file's keys, in batches that are not empty. Stop early for a preview. Throws `InputError`. */
export async function* readKeys(file: File, options: ReadOptions = {}): AsyncGenerator<KeyBatch> {
  const copy = ({ keys: { bytes, starts, ends }, keyless, hasSpaces }: RecordBatch): KeyBatch => ({
    keys: Array.from(starts, (start, i) => utf8.decode(bytes.subarray(start, ends[i]))),
    keyless: keyless.length,
    hasSpaces,
  });
  for await (const batch of readBatches(file, options, copy)) {
    if (batch.keys.length + batch.keyless > 0) yield batch;
  }
}

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function pathsIn(object: object, depth = 1): string[] {
  return Object.entries(object).flatMap(([name, value]) =>
    isObject(value) && depth < MAX_PATH_DEPTH
      ? pathsIn(value, depth + 1).map((path) => `${name}.${path}`)
      : name,
  );
}

function parseLine(line: string): unknown {
  try {
    // `JSON.parse` rejects Python's NaN and Infinity. Only field names are needed here, so it does
    // no harm if the replacement also changes a string.
    return JSON.parse(line.replace(/(?<=[:,[] ?)(NaN|-?Infinity)(?=[,\]}])/g, "0"));
  } catch {
    return undefined;
  }
}

/** Returns the names in a table's header. */
async function namesIn(file: File, options: ReadOptions): Promise<string[]> {
  for await (const head of readBatches(file, { ...options, columns: ["1"] }, (rows) => rows.head)) {
    return [...(head?.names ?? [])];
  }
  return [];
}

/** These problems show that the input is a table, so it must not be treated as plain lines. */
const TABLE_PROBLEMS: readonly Problem[] = ["unclear-delimiter", "unclear-quote"];

/**
 * Detects a file's format, and lists the columns or fields that a key could be taken from. The
 * file's name or the options may say that it is a table. Otherwise its first lines decide. Throws
 * `InputError` for a table that cannot be read.
 */
export async function inspectFile(file: File, options: ReadOptions = {}): Promise<Contents> {
  const lenient = { ...options, columns: [], fields: [], anyBytes: true };
  if (formatOf(file.name, lenient) === "table") {
    return { format: "table", names: await namesIn(file, lenient) };
  }
  let lines: string[] = [];
  for await (const { keys } of readKeys(file, lenient)) {
    lines = keys.slice(0, LINES_TO_INSPECT);
    break;
  }
  const values = lines.map(parseLine);
  if (isObject(values[0])) {
    const paths = values.filter(isObject).flatMap((value) => pathsIn(value));
    return { format: "json", names: [...new Set(paths)] };
  }
  const isInMost = (char: string): boolean =>
    lines.length > 1 && 2 * lines.filter((line) => line.includes(char)).length > lines.length;
  if (![...",;\t|"].some(isInMost)) return { format: "lines", names: [] };
  const names = await namesIn(file, lenient).catch((error) => {
    if (error instanceof InputError && !TABLE_PROBLEMS.includes(error.problem)) return [];
    throw error;
  });
  return names.length > 1 ? { format: "table", names } : { format: "lines", names: [] };
}
