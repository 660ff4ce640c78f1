// The first step, on any thread: splits a part of the input into records, and hashes their keys.

import { type Hasher, hashPacked, hashWords, ROUND_KEYS } from "@maybeset/core/internal";
import { sortByCell } from "@maybeset/cuckoo/internal";
import {
  type Checkpoint,
  createReader,
  type InputConfig,
  type Reader,
  type RecordBatch,
} from "@maybeset/input";
import { atLeast, copyInto } from "./memory.js";
import { node } from "./platform.js";

export interface ScanOptions {
  readonly hasher: Hasher;
  /** Without this, only the hashes are kept. */
  readonly keepsRecords?: boolean;
  /** Sorts the hashes by the cell of a cuckoo table that each belongs to. */
  readonly sorts?: boolean;
}

/** Records and the hashes of their keys. All of its arrays lie in one shared buffer. */
export interface Scanned extends Omit<RecordBatch, "keys"> {
  /** Four for each key. */
  readonly words: Int32Array;
  /** Room for a store's answer to each hash. */
  readonly answers: Uint8Array;
  /** For each key, the index of its hash, if they have been sorted. */
  readonly places: Int32Array | undefined;
}

export interface ScanTask extends ScanOptions {
  /** Tells the inputs of a run apart. */
  readonly sourceId: number;
  readonly config: InputConfig;
  /** Any place between two records of this input. */
  readonly start: Checkpoint;
  readonly part: Uint8Array;
  readonly spare: ArrayBufferLike;
}

let unsorted = new Int32Array(0);
let current: { sourceId: number; reader: Promise<Reader> } | undefined;

/** Unlike `hashAll`, it neither checks the reader's keys again nor takes new memory. */
function hash(
  { bytes, starts, ends }: RecordBatch["keys"],
  hasher: Hasher,
  words: Int32Array,
): void {
  for (let from = 0; from < starts.length; from += ROUND_KEYS) {
    const count = Math.min(ROUND_KEYS, starts.length - from);
    hashPacked(bytes, starts.subarray(from), ends.subarray(from), count, hasher);
    words.set(count === ROUND_KEYS ? hashWords : hashWords.subarray(0, 4 * count), 4 * from);
  }
}

/** Hashes a reader's rows, and copies them to shared memory: to `spare` if that is large enough. */
export function share(given: RecordBatch, options: ScanOptions, spare: ArrayBufferLike): Scanned {
  const { keys, ...rows } = given;
  const { hasher, keepsRecords, sorts } = options;
  const count = keys.starts.length;
  const records = keepsRecords ? rows.starts.length : 0;
  const length = rows.stops[records - 1] ?? 0;
  const buffer = atLeast(spare, 21 * count + 8 * records + length);
  const words = new Int32Array(buffer, 0, 4 * count);
  const starts = new Int32Array(buffer, 16 * count, records);
  const stops = new Int32Array(buffer, 16 * count + 4 * records, records);
  const places = sorts ? new Int32Array(buffer, 16 * count + 8 * records, count) : undefined;
  const answers = new Uint8Array(buffer, 20 * count + 8 * records, count);
  if (places && unsorted.length < words.length) unsorted = new Int32Array(2 * words.length);
  hash(keys, hasher, places ? unsorted : words);
  if (places) sortByCell(unsorted, words, places);
  starts.set(rows.starts.subarray(0, records));
  stops.set(rows.stops.subarray(0, records));
  const bytes = copyInto(buffer, 21 * count + 8 * records, rows.bytes.subarray(0, length));
  return { ...rows, bytes, starts, stops, words, answers, places };
}

/**
 * Scans a part on the guess that a record starts where the part does. Undefined if the part cannot
 * be read so: only a reader that has seen all the input before it can tell why.
 */
export async function scan(
  task: ScanTask,
): Promise<{ scanned: Scanned; end: Checkpoint } | undefined> {
  const { sourceId, config, start, part, spare } = task;
  if (current?.sourceId !== sourceId) {
    current = { sourceId, reader: createReader(config, node, start) };
  }
  const reader = await current.reader;
  reader.restore(start);
  try {
    const [rows, ...more] = reader.read(part);
    return more.length > 0 ? undefined : { scanned: share(rows, task, spare), end: reader.save() };
  } catch {
    return undefined;
  }
}
