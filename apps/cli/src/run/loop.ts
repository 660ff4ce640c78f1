// The one loop of `dedupe` and `check`: read a batch, ask the store about its keys, and print the
// records that the answers choose. Several batches are under way at once, and are printed in order.

import { setTimeout as sleep } from "node:timers/promises";
import { CHUNK_BYTES } from "@maybeset/input";
import { messageOf, ReaderGone } from "../failure.js";
import { type Batch, readBatches } from "../input/read.js";
import type { Source } from "../input/sources.js";
import { Printer, type PrintOptions } from "../output/printer.js";
import { progress } from "../progress.js";
import { run, workers } from "../threads/pool.js";
import type { Choice } from "../threads/select.js";
import type { Store } from "./store.js";

export interface Job extends Choice {
  readonly sources: readonly Source[];
  readonly options: PrintOptions;
  readonly store: Store;
  /** Keys need not be UTF-8. */
  readonly anyBytes?: boolean;
}

/** How long an interrupted run waits for a slow reader, or for the shell that has its next keys. */
const LAST_WRITE_MS = 600;
/** How many batches may be under way for each thread, so that none waits for another. */
const BATCHES_AHEAD = 2;
/** After a write that took longer, batches go one by one, so that few keys await their records. */
const SLOW_WRITE_MS = 100;

function deferred(): { promise: Promise<void>; resolve(): void; reject(error: unknown): void } {
  let settlers = { resolve() {}, reject(_error: unknown) {} };
  const promise = new Promise<void>((resolve, reject) => (settlers = { resolve, reject }));
  return { promise, ...settlers };
}

/** A `signal` has interrupted a run with a state, and the caller is to end by it. */
export async function printRecords(
  job: Job,
): Promise<{ printed: number; signal?: NodeJS.Signals }> {
  const { sources, options, store, wanted, printsKeyless, anyBytes } = job;
  const { hasher, sorts, state } = store;
  // The JSON of these commands goes to standard error, and has that to itself.
  const isQuiet = options.json;
  const printer = await Printer.open(options.output ?? "-", job, state);
  const repeats =
    options.repeats === undefined ? undefined : await Printer.open(options.repeats, job);
  const { output } = printer;
  // Where a batch may have to wait, it is smaller, and so a failure has fewer records to repeat.
  const mayWait = state && (state.isShared || !output.isFile);
  const partBytes = mayWait ? CHUNK_BYTES / 4 : CHUNK_BYTES;
  const failure = deferred();
  let signal: NodeJS.Signals | undefined;
  let hasEnded = false;
  let isReaderSlow = false;
  let lastPrint = Promise.resolve();

  async function print(batch: Batch, isHead: boolean, previous: Promise<void>): Promise<void> {
    // The store gets the keys of a head like any others, but its rows are not printed twice.
    const records = isHead ? { ...batch.records, starts: new Int32Array(0) } : batch.records;
    const written = deferred();
    const [chosen, others] = await store
      .answer(batch, written.promise)
      .then(() => run("select", { records, wanted, printsKeyless, keepsOthers: !!repeats }))
      .finally(() => previous);
    const started = Date.now();
    await printer.print(chosen);
    isReaderSlow = Date.now() - started > SLOW_WRITE_MS;
    const flushed = Promise.resolve(output.flushed).then(written.resolve, failure.reject);
    if (hasEnded) return;
    await repeats?.print(others).catch((error) => {
      throw error instanceof ReaderGone ? new Error(`--repeats: ${messageOf(error)}`) : error;
    });
    // A store may need the batch until its last record has left, unless it had no new key.
    if (chosen.count > 0 || isHead) void flushed.then(batch.release);
    else batch.release();
  }

  async function readAll(): Promise<void> {
    const reading = { hasher, sorts, anyBytes, partBytes, isQuiet, keepsRecords: true };
    const underWay: Promise<void>[] = [];
    for await (const batch of readBatches(sources, options, reading)) {
      if (signal || hasEnded) return;
      const isHead = printer.admit(batch);
      repeats?.admit(batch);
      if (isHead) progress.lines -= batch.records.starts.length;
      lastPrint = print(batch, isHead, lastPrint);
      lastPrint.catch(failure.reject);
      underWay.push(lastPrint);
      const most = isReaderSlow || workers.length === 0 ? 0 : BATCHES_AHEAD * (workers.length + 1);
      while (underWay.length > most) await underWay.shift();
    }
  }

  async function printAll(interrupted: Promise<unknown>): Promise<void> {
    try {
      await Promise.race([readAll(), interrupted]);
    } catch (error) {
      // The records before bad input still come out.
      await lastPrint.then(() => state?.settle());
      throw error;
    }
    await lastPrint;
    await output.end?.();
    await state?.settle();
  }

  // Without a state there is nothing to save, and a signal ends the process as usual.
  const caught = state
    ? (await import("../signals.js")).catchSignal()
    : new Promise<never>(() => {});
  const interrupted = caught.then((one) => (signal = one));
  state?.begin(output, failure.reject);
  const printed = printAll(interrupted);
  const givenUp = interrupted.then(() => (mayWait ? sleep(LAST_WRITE_MS) : printed));
  try {
    await Promise.race([printed, failure.promise, givenUp]).finally(() => (hasEnded = true));
    await repeats?.output.end?.();
    await state?.save();
  } catch (error) {
    if (error instanceof ReaderGone) await repeats?.output.end?.();
    throw state ? await state.abandon(error) : error;
  }
  if (!signal) for (const one of [printer, repeats]) one?.output.complete?.();
  return { printed: printer.count, signal };
}
