import type { CountingBloomFilter } from "@maybeset/counting";
import type { AnyFilter } from "@maybeset/files";
import { reportWritten } from "../figures.js";
import { readHeaderOf, update } from "../filter-file.js";
import { isFull, tooFull, withMargin } from "../fullness.js";
import { hashLines } from "../hashes/hash-lines.js";
import { spool } from "../hashes/spool.js";
import { readLines } from "../input/lines.js";
import { sourcesOf } from "../input/sources.js";
import type { InputOptions } from "../options.js";
import { refuseOverlap } from "../output.js";
import { withProgress } from "../progress.js";

export default function remove(
  path: string,
  files: string[],
  options: InputOptions,
): Promise<void> {
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(path, sources);
    const { seed, variant } = await readHeaderOf(path);
    if (variant !== "counting") {
      throw new Error(
        `${path}: a ${variant} filter cannot delete; build it with --variant counting`,
      );
    }
    const input = hashLines(readLines(sources, options, progress), seed);
    const spooled = await spool(input, seed, progress);
    let deleted = 0;
    const deleteAll = async (filter: AnyFilter): Promise<void> => {
      for await (const hashes of spooled) {
        const answers = (filter as CountingBloomFilter).deleteBatch(hashes as never);
        for (let i = 0; i < answers.length; i++) deleted += answers[i];
      }
      if (isFull(filter)) {
        throw tooFull(path, filter, withMargin(filter.estimatedKeyCount()), "build it again");
      }
    };
    const updated = await update(path, progress, deleteAll, { variant });
    await reportWritten(path, updated, { lines: progress.lines, deleted }, options, progress);
  });
}
