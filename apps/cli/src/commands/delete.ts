import type { CountingBloomFilter } from "@maybeset/counting";
import { type AnyFilter, isFull } from "@maybeset/variants";
import { reportWritten } from "../figures.js";
import { hasherIn, readHeaderOf, update } from "../filter-file.js";
import { tooFull, withMargin } from "../fullness.js";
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
    const header = await readHeaderOf(path);
    const { variant } = header;
    const hasher = hasherIn(header);
    if (variant !== "counting") {
      throw new Error(
        `${path}: a ${variant} filter cannot delete; build it with --variant counting`,
      );
    }
    const input = hashLines(readLines(sources, options, progress), hasher);
    const spooled = await spool(input, hasher, progress);
    let deleted = 0;
    const deleteAll = async (filter: AnyFilter): Promise<void> => {
      for await (const hashes of spooled) {
        const answers = (filter as CountingBloomFilter).deleteBatch(hashes);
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
