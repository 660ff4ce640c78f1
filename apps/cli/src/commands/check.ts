import { hasherOf } from "@maybeset/core/internal";
import { load } from "../filters/file.js";
import { readBatches } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { refuseOverlap } from "../output/overlap.js";
import { outputPath, Printer, type PrintOptions } from "../output/printer.js";
import { withProgress } from "../output/progress.js";
import { isInRedis } from "../redis/address.js";
import type { Checking } from "../redis/commands.js";

interface CheckOptions extends PrintOptions {
  readonly absent?: boolean;
}

/** As for `grep`. */
const NONE_PRINTED = 1;

export default function check(path: string, files: string[], options: CheckOptions): Promise<void> {
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(outputPath(options), [path, options.secretFile, ...sources]);
    const { absent = false } = options;
    const print: Checking = async (hasher, has) => {
      const printer = await Printer.open(options, progress);
      for await (const batch of readBatches(sources, options, hasher, progress, { inBulk: true })) {
        await printer.print(batch, await has(batch.hashes), absent ? 0 : 1, absent);
      }
      await printer.finish();
      if (printer.printed === 0) process.exitCode = NONE_PRINTED;
    };
    if (isInRedis(path)) {
      return (await import("../redis/commands.js")).checkInRedis(path, options, print);
    }
    const filter = await load(path, options);
    await print(hasherOf(filter), (hashes) => filter.hasBatch(hashes));
  }, outputPath(options) === undefined);
}
