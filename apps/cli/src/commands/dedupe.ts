import { hasherOf } from "@maybeset/core/internal";
import { readBatches } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { refuseOverlap } from "../output/overlap.js";
import { outputPath, Printer } from "../output/printer.js";
import { withProgress } from "../output/progress.js";
import { isInRedis } from "../redis/address.js";
import { createSeen, type DedupeOptions } from "../state/filter.js";

export default function dedupe(files: string[], options: DedupeOptions): Promise<void> {
  const { state } = options;
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(outputPath(options), [state, options.secretFile, ...sources]);
    if (state !== undefined && isInRedis(state)) {
      const { dedupeInRedis } = await import("../redis/dedupe.js");
      return dedupeInRedis(state, sources, options, progress);
    }
    if (state !== undefined) {
      refuseOverlap(state, sources);
      const { dedupeWithState } = await import("../state/run.js");
      return dedupeWithState(state, sources, options, progress);
    }
    const seen = await createSeen(options);
    const printer = await Printer.open(options, progress);
    const manner = { anyBytes: true, inBulk: true };
    for await (const batch of readBatches(sources, options, hasherOf(seen), progress, manner)) {
      await printer.print(batch, seen.addIfAbsentBatch(batch.hashes), 1, true);
    }
    await printer.finish();
  }, outputPath(options) === undefined);
}
