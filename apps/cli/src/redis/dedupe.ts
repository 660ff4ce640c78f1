// `dedupe --state redis://`

import { setTimeout as sleep } from "node:timers/promises";
import type { ReplicatedFilter } from "@maybeset/redis";
import { ReaderGone } from "../failure.js";
import { readBatches } from "../input/read.js";
import type { Source } from "../input/sources.js";
import { outputPath, Printer } from "../output/printer.js";
import type { Progress } from "../output/progress.js";
import { catchSignal, dieBy } from "../signals.js";
import type { DedupeOptions } from "../state/filter.js";
import { Claimer } from "./claimer.js";
import { GrowingFile } from "./growing-file.js";
import { withFilter } from "./open.js";

/** How long an interrupted run waits for its reader, its disk, or the shell that has its next keys. */
const LAST_WRITE_MS = 1000;

async function openPrinter(options: DedupeOptions, progress: Progress): Promise<Printer> {
  const printer = await Printer.open(options, progress);
  const path = outputPath(options);
  if (path === undefined || !printer.output.isDraft) return printer;
  return new Printer(new GrowingFile(path, printer.output), options, progress);
}

export async function dedupeInRedis(
  address: string,
  sources: readonly Source[],
  options: DedupeOptions,
  progress: Progress,
): Promise<void> {
  let signal: NodeJS.Signals | undefined;

  async function run(filter: ReplicatedFilter, shown: string): Promise<void> {
    const printer = await openPrinter(options, progress);
    const claimer = new Claimer(filter, printer, options);
    const interrupted = catchSignal().then((caught) => (signal = caught));
    let printing: Promise<void> | undefined;
    const printAll = async (): Promise<void> => {
      for await (const batch of readBatches(sources, options, filter.hasher, progress, {
        anyBytes: true,
      })) {
        if (signal) return;
        printing = claimer.printNew(batch);
        await printing;
      }
    };
    const printToEnd = async (): Promise<void> => {
      try {
        await Promise.race([printAll(), interrupted]);
      } finally {
        // Also after bad input: the records before it are out, and would be repeated otherwise.
        await printing;
        await claimer.end();
      }
    };
    try {
      await Promise.race([
        printToEnd(),
        claimer.failed,
        interrupted.then(() => sleep(LAST_WRITE_MS)),
      ]);
    } catch (error) {
      if (!(error instanceof ReaderGone)) throw error;
      throw new Error(`${error.message}; ${shown} does not remember the last lines`);
    } finally {
      await claimer.abandon();
    }
    await printer.report();
  }

  await withFilter(address, options, true, run);
  if (signal) dieBy(signal);
}
