import { ScalableBloomFilter } from "@maybeset/scalable";
import { readLines } from "../input/lines.js";
import { sourcesOf } from "../input/sources.js";
import { loadModule } from "../modules.js";
import { DEFAULT_ERROR_RATE, type SizeOptions } from "../options.js";
import { refuseOverlap } from "../output.js";
import { outputPath, Printer, type PrintOptions } from "../printer.js";
import { withProgress } from "../progress.js";

export interface DedupeOptions extends PrintOptions, SizeOptions {
  readonly state?: string;
}

/** Every layer slows each line, and the system gives memory only as it is used: 25 MB at most. */
const FIRST_LAYER_KEYS = 4_000_000;
/** A state is written out whole, so it starts smaller: 0.6 MB. */
const FIRST_STATE_LAYER_KEYS = 100_000;

export default function dedupe(files: string[], options: DedupeOptions): Promise<void> {
  const { state, errorRate = DEFAULT_ERROR_RATE } = options;
  const { capacity = state === undefined ? FIRST_LAYER_KEYS : FIRST_STATE_LAYER_KEYS } = options;
  const create = (): ScalableBloomFilter => new ScalableBloomFilter({ capacity, errorRate });

  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(outputPath(options), [state, ...sources]);
    const input = readLines(sources, options, progress);
    if (state !== undefined) {
      refuseOverlap(state, sources);
      const { dedupeWithState } = await loadModule<typeof import("../state.js")>("./state.js");
      return dedupeWithState(input, { ...options, state }, create, progress);
    }
    const filter = create();
    const printer = new Printer(options);
    for await (const lines of input) await printer.print(lines, filter.addBatch(lines), 1);
    await printer.report(progress);
  }, outputPath(options) === undefined);
}
