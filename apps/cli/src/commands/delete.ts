import { type AnyFilter, isFull } from "@maybeset/variants";
import { isInRedis } from "../address.js";
import { inspect, update } from "../filters/file.js";
import { tooFull, withMargin } from "../filters/fullness.js";
import { spool } from "../hashes/spool.js";
import type { InputOptions } from "../input/options.js";
import { readHashes } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { reportWritten } from "../output/figures.js";
import { refuseOverlaps } from "../output/overlap.js";
import { withProgress } from "../progress.js";

type Deletable = Extract<AnyFilter, { deleteBatch: unknown }>;

export default function remove(
  path: string,
  files: string[],
  options: InputOptions,
): Promise<void> {
  if (isInRedis(path)) {
    return import("../redis/commands.js").then((redis) =>
      redis.changeInRedis("delete", path, files, options),
    );
  }
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    await refuseOverlaps([path], sources);
    const expected = await inspect(path, options, "delete");
    const { hasher } = expected;
    const input = readHashes(sources, options, hasher, progress);
    const spooled = await spool(input, hasher, progress);
    let deleted = 0;
    const deleteAll = async (filter: Deletable): Promise<void> => {
      for await (const hashes of spooled) {
        const answers = filter.deleteBatch(hashes);
        for (let i = 0; i < answers.length; i++) deleted += answers[i];
      }
      if (isFull(filter)) {
        throw tooFull(path, filter, withMargin(filter.estimatedKeyCount()), "build it again");
      }
    };
    const updated = await update(path, options, expected, progress, deleteAll);
    await reportWritten(path, updated, { lines: progress.lines, deleted }, options, progress);
  });
}
