import { load } from "../filter-file.js";
import { readLines } from "../input/lines.js";
import { sourcesOf } from "../input/sources.js";
import { refuseOverlap } from "../output.js";
import { outputPath, Printer, type PrintOptions } from "../printer.js";
import { withProgress } from "../progress.js";

interface CheckOptions extends PrintOptions {
  readonly absent?: boolean;
}

/** As for `grep`. */
const NONE_PRINTED = 1;

export default function check(path: string, files: string[], options: CheckOptions): Promise<void> {
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(outputPath(options), [path, ...sources]);
    const filter = await load(path);
    const printer = new Printer(options);
    for await (const lines of readLines(sources, options, progress)) {
      await printer.print(lines, filter.hasBatch(lines), options.absent ? 0 : 1);
    }
    await printer.finish(progress);
    if (printer.printed === 0) process.exitCode = NONE_PRINTED;
  }, outputPath(options) === undefined);
}
