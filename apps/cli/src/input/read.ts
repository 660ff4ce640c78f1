// The keys of every source in order, as they arrive.

import type { PackedKeys } from "@maybeset/core";
import type { HashedKeys, Hasher } from "@maybeset/core/internal";
import {
  CHUNK_BYTES,
  createReader,
  type Decoded,
  decode,
  explainInShell,
  type InputError,
  type Reader,
  type ReadOptions,
} from "@maybeset/input";
import { aboutFile } from "../failure.js";
import { progress } from "../progress.js";
import { node } from "../threads/platform.js";
import { startThreadsFor } from "../threads/pool.js";
import type { Scanned, ScanOptions } from "../threads/scan.js";
import { readChunks } from "./chunks.js";
import { Notes } from "./notes.js";
import { type InputOptions, readOptionsOf } from "./options.js";
import { scannedBuffers, scanSource } from "./scanning.js";
import type { Source } from "./sources.js";

export interface Batch {
  readonly source: Decoded;
  readonly records: Scanned;
  /** Of the records that have a key. */
  readonly hashes: HashedKeys;
  /** Lets its memory be used for a later batch. */
  release(): void;
}

export interface BatchOptions extends ScanOptions {
  /** Keys need not be UTF-8. */
  readonly anyBytes?: boolean;
  /** No notes are printed. */
  readonly isQuiet?: boolean;
  /** The most input that goes into one batch, unless a record is longer. */
  readonly partBytes?: number;
}

/** Opens each source in turn, and gives what `take` makes of it. */
async function* readEach<Item>(
  sources: readonly Source[],
  options: ReadOptions,
  take: (decoded: Decoded, reader: Reader, source: Source) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  for (const source of sources) {
    let reader: Reader | undefined;
    try {
      const decoded = await decode(readChunks(source), source.name, options, node);
      reader = await createReader(decoded.config, node);
      yield* take(decoded, reader, source);
    } catch (error) {
      if ((error as InputError).problem === undefined) throw aboutFile(source.name, error);
      const located = (reader?.locate(error) ?? error) as InputError;
      throw new Error(`${source.name}: ${explainInShell(located)}`);
    }
  }
}

/** It starts on the main thread alone, and adds the others once the input has proved large. */
export async function* readBatches(
  sources: readonly Source[],
  options: InputOptions,
  { anyBytes, isQuiet, partBytes = CHUNK_BYTES, ...scanOptions }: BatchOptions,
): AsyncGenerator<Batch> {
  const { hasher } = scanOptions;
  const { threads } = options;
  const readOptions = readOptionsOf(options, hasher.source);
  const notes = isQuiet ? undefined : new Notes(readOptions);
  async function* take(source: Decoded, reader: Reader, { stats }: Source): AsyncGenerator<Batch> {
    const scanning = { ...scanOptions, partBytes, threads, isLive: !stats.isFile() };
    for await (const records of scanSource(source, reader, scanning)) {
      const { words, answers, keyless, hasSpaces } = records;
      progress.keyless += keyless.length;
      progress.count(answers.length + keyless.length);
      if (hasSpaces) notes?.noteSpaces(source.config.name);
      const release = (): void => scannedBuffers.giveBack(words);
      yield { source, records, hashes: { words, hasher }, release };
    }
  }
  const known = sources.reduce((sum, { stats }) => sum + Number(stats.size), 0);
  startThreadsFor(known, threads);
  const trim = hasher.normalize.includes("trim");
  try {
    yield* readEach(sources, { ...readOptions, anyBytes, trim }, take);
    notes?.finish();
  } finally {
    notes?.cancel();
  }
}

/** The hashes of a batch are valid until the next are asked for. */
export async function* readHashes(
  sources: readonly Source[],
  options: InputOptions,
  hasher: Hasher,
): AsyncGenerator<HashedKeys> {
  for await (const batch of readBatches(sources, options, { hasher })) {
    yield batch.hashes;
    batch.release();
  }
}

export function readKeys(
  sources: readonly Source[],
  options: InputOptions,
): AsyncGenerator<PackedKeys> {
  return readEach(sources, readOptionsOf(options), async function* ({ chunks }, reader) {
    function* keysIn(chunk?: Uint8Array): Generator<PackedKeys> {
      for (const { starts, keys } of reader.read(chunk)) {
        progress.count(starts.length);
        yield keys;
      }
    }
    for await (const chunk of chunks) yield* keysIn(chunk);
    yield* keysIn();
  });
}
