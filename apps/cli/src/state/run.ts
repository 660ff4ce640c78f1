// `dedupe --state`: holds the state's lock, and saves it as the run goes and at its end.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { hasherOf } from "@maybeset/core/internal";
import { type FilterFile, realTarget, Saver } from "@maybeset/files/internal";
import type { AnyMutableFilter } from "@maybeset/variants";
import { aboutFile, messageOf, onFile } from "../failure.js";
import { checkOutput, load, whileLocked } from "../filters/file.js";
import { tooFull, unlessFull, withMargin } from "../filters/fullness.js";
import { type Batch, readBatches } from "../input/read.js";
import type { Source } from "../input/sources.js";
import { alsoAnInput } from "../output/overlap.js";
import { outputPath, Printer } from "../output/printer.js";
import type { Progress } from "../output/progress.js";
import { catchSignal, dieBy } from "../signals.js";
import { statsIfAny } from "../stats.js";
import { checkState, createSeen, type DedupeOptions } from "./filter.js";
import type { Memory, Remember } from "./memory.js";
import { ToFile } from "./to-file.js";
import { ToReader } from "./to-reader.js";
import { Unwritten } from "./unwritten.js";

/** How long an interrupted run waits for a slow reader to take the last batch. */
const LAST_WRITE_MS = 600;

interface State {
  readonly name: string;
  readonly file: FilterFile;
  readonly filter: AnyMutableFilter;
  readonly isNew: boolean;
  /** How many batches have changed the filter. */
  changes: number;
}

async function openState(name: string, file: FilterFile, options: DedupeOptions): Promise<State> {
  const isNew = !statsIfAny(name)?.size;
  const filter = await (isNew ? createSeen(options) : load(name, options, "add"));
  checkState(name, filter, options);
  return { name, file, filter: filter as AnyMutableFilter, isNew, changes: 0 };
}

function rememberIn(state: State, printer: Printer): Remember {
  const { name, filter } = state;
  return (hashes) => {
    const answers = unlessFull(filter, () => filter.addIfAbsentBatch(hashes));
    if (answers?.includes(1)) state.changes++;
    if (answers) return answers;
    const keys = (filter.capacity ?? 0) + printer.printed + hashes.words.length / 4;
    throw tooFull(name, filter, withMargin(keys), "the lines so far need one built");
  };
}

/** Prints until the input ends or a signal comes, and then writes out what is on its way. */
async function printAll(
  input: AsyncIterable<Batch>,
  memory: Memory,
  interrupted: Promise<unknown>,
  mayGoOn: () => boolean,
): Promise<void> {
  let printing: Promise<void> | undefined;
  const print = async (): Promise<void> => {
    for await (const batch of input) {
      if (!mayGoOn()) return;
      printing = memory.printNew(batch);
      await printing;
    }
  };
  await Promise.race([print(), interrupted]);
  await printing;
  await memory.end();
}

/** Resolves with the signal that ended the run, if one did. */
async function printAndSave(
  input: AsyncIterable<Batch>,
  state: State,
  printer: Printer,
): Promise<NodeJS.Signals | undefined> {
  const { name, file, filter } = state;
  const { output } = printer;
  const failure = new AbortController();
  const fail = (error: unknown): void => failure.abort(aboutFile(name, error));
  const failed = once(failure.signal, "abort");
  file.lock.lost.onabort = () => fail(file.lock.lost.reason);

  const remember = rememberIn(state, printer);
  const memory: Memory = output.isFile
    ? new ToFile(printer, remember)
    : new ToReader(printer, new Unwritten(filter, remember), fail);
  const saver = new Saver(file, filter, {
    // What goes to a draft is not written out before the end.
    changes: () => (output.isDraft ? 0 : state.changes),
    beforeSave: () => memory.startSave?.(),
    async beforeCommit() {
      await Promise.race([memory.confirm(), failed, givenUp]);
      failure.signal.throwIfAborted();
    },
    onError: fail,
  });

  let signal: NodeJS.Signals | undefined;
  const interrupted = catchSignal().then((caught) => (signal = caught));
  const printed = printAll(input, memory, interrupted, () => {
    file.lock.check();
    return signal === undefined && !failure.signal.aborted;
  }).catch(fail);
  const givenUp = interrupted.then(() => (output.isFile ? printed : sleep(LAST_WRITE_MS)));
  await Promise.race([printed, failed, givenUp]);
  await saver.stop();
  memory.startSave?.();
  const isSaved = state.changes === saver.savedChanges && (state.changes > 0 || !state.isNew);
  if (!isSaved && !failure.signal.aborted) await file.save(filter.toChunks()).catch(fail);
  if (!failure.signal.aborted) return signal;
  const kept = saver.savedChanges > 0 ? "stays as it was last saved" : "stays as it was";
  throw new Error(`${messageOf(failure.signal.reason)}; the state in ${name} ${kept}`);
}

export async function dedupeWithState(
  name: string,
  sources: readonly Source[],
  options: DedupeOptions,
  progress: Progress,
): Promise<void> {
  await checkOutput(name);
  const path = outputPath(options);
  const signal = await whileLocked(name, progress, async (file) => {
    // If neither is there yet, only their real paths show that they are one file.
    const isState =
      path !== undefined &&
      !statsIfAny(path) &&
      (await onFile(path, realTarget(path))) === file.lock.target;
    if (isState) throw alsoAnInput(path);
    const state = await openState(name, file, options);
    const printer = await Printer.open(options, progress);
    const input = readBatches(sources, options, hasherOf(state.filter), progress, {
      anyBytes: true,
      // For a pipe, the last key must be that of the record which is held back.
      inBulk: printer.output.isFile,
    });
    const signal = await printAndSave(input, state, printer);
    await printer.report();
    return signal;
  });
  if (signal) dieBy(signal);
}
