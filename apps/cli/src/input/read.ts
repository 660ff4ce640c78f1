// The keys of every source in order, as they arrive. A batch is valid until the next is asked for.

import type { PackedKeys } from "@maybeset/core";
import type { HashedKeys, Hasher } from "@maybeset/core/internal";
import {
  CHUNK_BYTES,
  createReader,
  type Decoded,
  decode,
  type Reader,
  type ReadOptions,
} from "@maybeset/input";
import type { InputOptions } from "../options.js";
import type { Progress } from "../output/progress.js";
import { explain } from "./advice.js";
import { readEarlier } from "./appending.js";
import { openSource } from "./chunks.js";
import { Notes } from "./notes.js";
import { readOptionsOf } from "./options.js";
import { node } from "./platform.js";
import { Printout, type Selection } from "./printout.js";
import { type HashedRows, scan } from "./scan.js";
import type { Source } from "./sources.js";
import type { Thread } from "./thread.js";

export type { Selection };

export interface Batch {
  /** Of the records that have a key. Its user may overwrite them. */
  readonly hashes: HashedKeys;
  /** The records whose answer is `wanted`, ready to write. Call it once for every batch. */
  select(answers: Uint8Array, wanted: number, withKeyless: boolean): Selection;
}

export interface Manner {
  /** Keys need not be UTF-8. */
  readonly anyBytes?: boolean;
  /** Batches may be large, and their hashes in any order in which equal ones keep theirs. */
  readonly inBulk?: boolean;
}

type Reading = ReadOptions & Manner;

const chunkBytesOf = ({ inBulk }: Manner): number => (inBulk ? CHUNK_BYTES : CHUNK_BYTES / 4);

/** With less input than this, a thread takes longer to start than it saves. */
const THREAD_BYTES = 2 ** 23;
/** Nor is a source of less than this worth handing over. */
const HANDOVER_BYTES = 2 ** 17;

/** Opens each source in turn, and gives what `take` makes of it. */
async function* readEach<Item>(
  sources: readonly Source[],
  options: Reading,
  progress: Progress,
  take: (decoded: Decoded, reader: Reader) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  for (const source of sources) {
    let reader: Reader | undefined;
    let close: (() => void) | undefined;
    try {
      const opened = await openSource(source, chunkBytesOf(options), progress);
      close = opened.close;
      const decoded = await decode(opened.chunks, source.name, options, node);
      reader = await createReader(decoded.settings, node);
      yield* take(decoded, reader);
    } catch (error) {
      throw explain(source.name, reader?.locate(error) ?? error);
    } finally {
      close?.();
    }
  }
}

/** It starts in this thread, and moves to a second once the input has proved large. */
async function* readRows(
  sources: readonly Source[],
  options: Reading,
  hasher: Hasher,
  progress: Progress,
): AsyncGenerator<[Decoded, HashedRows]> {
  const known = sources.reduce((sum, { stats }) => sum + Number(stats.size), 0);
  let seen = 0;
  let thread: Thread | undefined;
  async function* take(decoded: Decoded, reader: Reader): AsyncGenerator<[Decoded, HashedRows]> {
    const chunks = decoded.chunks[Symbol.asyncIterator]();
    const before = seen;
    for (let isDone = false; !isDone; ) {
      const next = await chunks.next();
      isDone = next.done === true;
      seen += next.value?.length ?? 0;
      if (!thread && Math.max(known, seen) >= THREAD_BYTES) {
        const { Thread } = await import("./thread.js");
        thread = new Thread(chunkBytesOf(options), options.inBulk === true);
      }
      for (const rows of scan(reader, hasher, next.value)) yield [decoded, rows];
      if (isDone || !thread?.isReady || seen - before < HANDOVER_BYTES) continue;
      const task = { settings: decoded.settings, hasher, place: reader.save() };
      for await (const rows of thread.scan(chunks, task)) yield [decoded, rows];
      return;
    }
  }
  try {
    yield* readEach(
      sources,
      { ...options, trim: hasher.normalize.includes("trim") },
      progress,
      take,
    );
  } finally {
    thread?.stop();
  }
}

async function* counted(
  input: AsyncIterable<[Decoded, HashedRows]>,
  progress: Progress,
  notes: Notes | undefined,
): AsyncGenerator<[Decoded, HashedRows]> {
  try {
    for await (const [decoded, rows] of input) {
      progress.keyless += rows.keyless.length;
      progress.count(rows.starts.length);
      notes?.take(decoded.settings.name, rows);
      yield [decoded, rows];
    }
    notes?.finish();
  } finally {
    notes?.cancel();
  }
}

/** For commands that print records. */
export async function* readBatches(
  sources: readonly Source[],
  options: InputOptions & { readonly output?: string; readonly state?: string },
  hasher: Hasher,
  progress: Progress,
  manner: Manner = {},
): AsyncGenerator<Batch> {
  const isStandard = (options.output ?? "-") === "-";
  // First, since any reader's batch overwrites the last one.
  const earlier = isStandard
    ? await readEarlier(sources[0].name, readOptionsOf(options))
    : undefined;
  const printout = new Printout(earlier, options.state !== undefined);
  const input = readRows(sources, { ...readOptionsOf(options), ...manner }, hasher, progress);
  // Their JSON goes to standard error, and has that to itself.
  const notes = options.json ? undefined : new Notes(options, progress);
  for await (const [decoded, rows] of counted(input, progress, notes)) {
    printout.admit(decoded, rows);
    yield {
      hashes: { words: rows.words, hasher },
      select: (answers, wanted, withKeyless) => printout.select(rows, answers, wanted, withKeyless),
    };
  }
}

export async function* readHashes(
  sources: readonly Source[],
  options: InputOptions,
  hasher: Hasher,
  progress: Progress,
): AsyncGenerator<HashedKeys> {
  const input = readRows(sources, readOptionsOf(options), hasher, progress);
  for await (const [, { words }] of counted(input, progress, new Notes(options, progress))) {
    yield { words, hasher };
  }
}

export function readKeys(
  sources: readonly Source[],
  options: InputOptions,
  progress: Progress,
): AsyncGenerator<PackedKeys> {
  return readEach(sources, readOptionsOf(options), progress, async function* ({ chunks }, reader) {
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
