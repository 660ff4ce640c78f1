import { ScalableBloomFilter } from "@maybeset/scalable";
import { readLines } from "../input/lines.js";
import { type Source, sourcesOf } from "../input/sources.js";
import { DEFAULT_ERROR_RATE, type SizeOptions } from "../options.js";
import { refuseOverlap } from "../output.js";
import { outputPath, Printer, type PrintOptions } from "../printer.js";
import { withProgress } from "../progress.js";

export interface DedupeOptions extends PrintOptions, SizeOptions {
  readonly state?: string;
}

/** A state is written out whole, so it starts small: 0.6 MB. */
const FIRST_STATE_LAYER_KEYS = 100_000;

/**
 * Every layer slows each line, and the system gives memory only as it is used, so the guess is
 * generous: up to 36 MB for a pipe, and 107 MB for large files.
 */
function guessKeys(sources: Source[]): number {
  const guesses = sources.map(({ stats }) => (stats.isFile() ? Number(stats.size) / 32 : 4e6));
  const total = guesses.reduce((sum, keys) => sum + keys);
  return Math.ceil(Math.min(total, 12e6));
}

export default function dedupe(files: string[], options: DedupeOptions): Promise<void> {
  const { state, capacity, errorRate = DEFAULT_ERROR_RATE } = options;
  const create = (): ScalableBloomFilter =>
    new ScalableBloomFilter({ capacity: capacity ?? FIRST_STATE_LAYER_KEYS, errorRate });
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(outputPath(options), [state, ...sources]);
    const input = readLines(sources, options, progress);
    if (state !== undefined) {
      refuseOverlap(state, sources);
      const { dedupeWithState } = await import("../state.js");
      return dedupeWithState(input, { ...options, state }, create, progress);
    }
    const { Seen } = await import("../seen.js");
    const filter = capacity === undefined ? new Seen(guessKeys(sources), errorRate) : create();
    const printer = new Printer(options);
    for await (const lines of input) await printer.print(lines, filter.addBatch(lines), 1);
    await printer.finish(progress);
  }, outputPath(options) === undefined);
}
