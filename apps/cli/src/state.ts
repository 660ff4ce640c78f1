// `dedupe --state`. A line goes into the filter only after it has been written out, so the filter
// is fit to be saved at any moment.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { hashAll, hasherOf } from "@maybeset/core/internal";
import type { AnyFilter } from "@maybeset/files";
import type { DedupeOptions } from "./commands/dedupe.js";
import { messageOf } from "./failure.js";
import { checkOutput, update } from "./filter-file.js";
import { addUnlessFull, tooFull, withMargin } from "./fullness.js";
import { HashSet } from "./hashes/hash-set.js";
import { type Lines, MAX_BATCH_KEYS } from "./input/splitter.js";
import { refuseOverlap } from "./output.js";
import { outputPath, Printer } from "./printer.js";
import type { Progress } from "./progress.js";

type StateOptions = DedupeOptions & { readonly state: string };

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How long an interrupted run waits for a slow reader to take the last batch. */
const LAST_WRITE_MS = 1000;

/** Turns the first signal into an abort. A second one ends the process at once, as usual. */
function catchSignals(controller: AbortController): () => void {
  const interrupt = (signal: NodeJS.Signals): void => {
    // Later, or the lock's own listener would take this signal for one that nobody handles.
    setImmediate(stop);
    controller.abort(signal);
  };
  const stop = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return stop;
}

/** Answers 1 for each line that is in neither the filter nor `fresh`, and puts it in `fresh`. */
function findFresh(lines: Lines, filter: AnyFilter, fresh: HashSet): Uint8Array {
  const hashes = hashAll("dedupe", lines, hasherOf(filter));
  const answers = filter.hasBatch(hashes);
  const { words } = hashes;
  fresh.clear(answers.length);
  for (let i = 0; i < answers.length; i++) {
    answers[i] = answers[i] === 0 && fresh.add(words, 4 * i) ? 1 : 0;
  }
  return answers;
}

async function printFresh(
  input: AsyncIterable<Lines>,
  filter: AnyFilter,
  printer: Printer,
  state: string,
  signal: AbortSignal,
): Promise<void> {
  const fresh = new HashSet(MAX_BATCH_KEYS);
  let hasEnded = false;
  let writing: Promise<void> | undefined;
  const writeThenRemember = async (lines: Lines): Promise<void> => {
    await printer.print(lines, findFresh(lines, filter, fresh), 1);
    const hashes = { words: fresh.words.subarray(0, 4 * fresh.size), hasher: hasherOf(filter) };
    if (hasEnded || addUnlessFull(filter, hashes) !== undefined) return;
    const needed = withMargin((filter.capacity ?? 0) + printer.printed);
    throw tooFull(state, filter, needed, "the lines so far need one built");
  };
  const writeAll = async (): Promise<void> => {
    for await (const lines of input) {
      if (signal.aborted) return;
      writing = writeThenRemember(lines);
      await writing;
    }
  };
  await Promise.race([writeAll(), once(signal, "abort")]);
  if (signal.aborted) await Promise.race([writing, sleep(LAST_WRITE_MS)]);
  hasEnded = true;
}

export async function dedupeWithState(
  input: AsyncIterable<Lines>,
  options: StateOptions,
  create: () => AnyFilter,
  progress: Progress,
): Promise<void> {
  const { state, errorRate } = options;
  const controller = new AbortController();
  const { signal } = controller;
  let stopCatching: (() => void) | undefined;
  let printer: Printer | undefined;

  const run = async (filter: AnyFilter): Promise<void> => {
    if (errorRate !== undefined && errorRate < (filter.errorRate ?? 1)) {
      throw new Error(
        `${state}: was made for an error rate of ${filter.errorRate ?? "its own"}, and cannot ` +
          `keep ${errorRate}: leave out --error-rate, or start a new state`,
      );
    }
    printer = new Printer(options);
    // If both were new, only now can it be seen that they are one file.
    refuseOverlap(outputPath(options), [state]);
    stopCatching = catchSignals(controller);
    await printFresh(input, filter, printer, state, signal);
    await printer.output.sync();
  };

  await checkOutput(state);
  try {
    await update(state, progress, run, { create });
  } catch (error) {
    if (!stopCatching) throw error;
    throw new Error(`${messageOf(error)}; the state in ${state} stays as it was`);
  } finally {
    stopCatching?.();
  }
  await printer?.finish(progress);
  if (!signal.aborted) return;
  // Ending by the signal tells a shell to stop its loop or script too. The lock's listener would
  // catch it, and the process could end by itself, with status 0, before that listener ran.
  process.removeAllListeners(signal.reason);
  process.kill(process.pid, signal.reason);
}
