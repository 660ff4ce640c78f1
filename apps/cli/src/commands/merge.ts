import type { BloomFilter } from "@maybeset/standard";
import { messageOf } from "../failure.js";
import { reportWritten } from "../figures.js";
import { checkOutput, load, save } from "../filter-file.js";
import { tooFull, withMargin } from "../fullness.js";
import type { ReportOptions } from "../options.js";
import { refuseOverlap } from "../output.js";
import { withProgress } from "../progress.js";

interface MergeOptions extends ReportOptions {
  readonly output: string;
}

/** Or a counting filter, which merges in the same way. */
async function loadMergeable(path: string): Promise<BloomFilter> {
  const filter = await load(path);
  if (filter.variant !== "scalable") return filter as BloomFilter;
  throw new Error(`${path}: scalable filters cannot be merged; build the parts with --capacity`);
}

export default function merge(paths: string[], options: MergeOptions): Promise<void> {
  const { output } = options;
  return withProgress(async (progress) => {
    refuseOverlap(output, paths);
    await checkOutput(output);
    const [first, ...others] = paths;
    let union = await loadMergeable(first);
    let keysInParts = union.estimatedKeyCount();
    for (const path of others) {
      progress.update(() => `merging ${path}`);
      const part = await loadMergeable(path);
      keysInParts += part.estimatedKeyCount();
      try {
        union = union.union(part);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "MAYBESET_OUT_OF_MEMORY") throw error;
        throw new Error(
          `cannot merge ${first} and ${path}: ${messageOf(error)}; build one --like the other`,
        );
      }
    }
    if (union.isFull()) {
      // The union's own estimate is the better one, until nearly all its bits are set.
      const keys = union.estimatedErrorRate() < 0.5 ? union.estimatedKeyCount() : keysInParts;
      throw tooFull(output, union, withMargin(keys), "build every part");
    }
    await save(output, union, progress);
    await reportWritten(output, union, { filters: paths.length }, options, progress);
  });
}
