import { isInRedis } from "../address.js";
import { createSeen, type DedupeOptions } from "../filters/seen.js";
import { withSource } from "../input/options.js";
import { sourcesOf } from "../input/sources.js";
import { refuseOverlaps } from "../output/overlap.js";
import { progress } from "../progress.js";
import { storeOf } from "../run/filter-store.js";
import { printRecords } from "../run/loop.js";
import { reportPrinted, watchDropChance } from "../run/report.js";
import type { SeenKeys } from "../run/store.js";

export default async function dedupe(files: string[], options: DedupeOptions): Promise<void> {
  const { state, output = "-", repeats } = options;
  const sources = sourcesOf(files);
  await refuseOverlaps([output, repeats, state], [options.secretFile, ...sources]);

  async function run(store: SeenKeys): Promise<NodeJS.Signals | undefined> {
    const chanceOf = options.json || progress.isWatched ? await watchDropChance(store) : undefined;
    const job = { sources, options, store, wanted: 1, printsKeyless: true, anyBytes: true };
    const { printed, signal } = await printRecords(job);
    const wrongDropChance = await chanceOf?.(printed - progress.keyless);
    await reportPrinted({ printed, wrongDropChance }, options);
    return signal;
  }

  const making = withSource(options, sources);
  if (state === undefined) {
    return void (await run(await storeOf(await createSeen(making), "addIfAbsentBatch")));
  }
  const { withState } = await (isInRedis(state)
    ? import("../redis/state.js")
    : import("../run/state-file.js"));
  const signal = await withState(state, making, run);
  if (signal) (await import("../signals.js")).dieBy(signal);
}
