// Scans one input on all threads, with the result that a single reader would give.
//
// A part that follows the end of a line goes to any thread, on the guess that it starts a record.
// The main thread's reader checks the guesses in order. Where one was wrong, as inside a quoted
// cell, or met an error, that reader reads the part itself.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Checkpoint, Decoded, Reader } from "@maybeset/input";
import { SharedBuffers } from "../threads/memory.js";
import { run, startThreadsFor, workers } from "../threads/pool.js";
import { type Scanned, type ScanOptions, type scan, share } from "../threads/scan.js";
import { type CutOptions, cutParts, separatorOf } from "./parts.js";

interface Guess {
  readonly part: Uint8Array;
  readonly result?: Awaited<ReturnType<typeof scan>>;
}

/** How many parts may be read ahead for each thread. It holds memory flat behind a slow reader. */
const PARTS_AHEAD = 3;

const partBuffers = new SharedBuffers();
/** Whoever gets scanned records gives their buffer back here. */
export const scannedBuffers = new SharedBuffers();
let lastSourceId = 0;
let bytesRead = 0;

const lineOf = (checkpoint: Checkpoint): number => checkpoint.position?.line ?? 1;

export async function* scanSource(
  source: Decoded,
  reader: Reader,
  options: ScanOptions & CutOptions & { readonly threads: number | undefined },
): AsyncGenerator<Scanned> {
  const sourceId = ++lastSourceId;
  const { config } = source;
  const parts = cutParts(source, options, partBuffers);
  const ahead: Promise<Guess | undefined>[] = [];
  /** Set once there are workers, and the reader is past any header. */
  let start: Checkpoint | undefined;
  let followsLine = false;

  async function guessNext(): Promise<Guess | undefined> {
    const { done, value: part } = await parts.next();
    if (done) return undefined;
    bytesRead += part.length;
    startThreadsFor(bytesRead, options.threads);
    const mayGuess = followsLine;
    followsLine = part.at(-1) === separatorOf(config);
    if (!start || !mayGuess) return { part };
    const spare = scannedBuffers.take(0);
    const result = await run("scan", { ...options, sourceId, config, start, part, spare });
    if (!result) scannedBuffers.giveBack({ buffer: spare });
    return { part, result };
  }

  function* readHere(part?: Uint8Array): Generator<Scanned> {
    for (const rows of reader.read(part)) yield share(rows, options, scannedBuffers.take(0));
  }

  for (;;) {
    if (!start && workers.length > 0 && reader.isBetweenRecords) start = reader.save();
    while (ahead.length < (start ? PARTS_AHEAD * (workers.length + 1) : 1)) {
      ahead.push(guessNext());
      // It may fail before its turn to be awaited.
      ahead.at(-1)?.catch(() => {});
    }
    const guess = await ahead.shift();
    if (!guess) return yield* readHere();
    const { part, result } = guess;
    if (start && result && reader.isBetweenRecords) {
      const { scanned, end } = result;
      const line = lineOf(reader.save()) + lineOf(end) - lineOf(start);
      reader.restore({ ...end, position: end.position && { ...end.position, line } });
      yield scanned;
    } else {
      if (result) scannedBuffers.giveBack(result.scanned.words);
      yield* readHere(part);
      // Files are read synchronously, so signals, timers and workers would otherwise go unheard.
      await nextTurn();
    }
    partBuffers.giveBack(part);
  }
}
