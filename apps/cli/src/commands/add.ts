import type { AnyMutableFilter } from "@maybeset/variants";
import { isInRedis } from "../address.js";
import { inspect, update } from "../filters/file.js";
import { fill, tooFull, withMargin } from "../filters/fullness.js";
import { KeyCounter } from "../hashes/key-counter.js";
import { spool } from "../hashes/spool.js";
import type { InputOptions } from "../input/options.js";
import { readHashes } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { reportWritten } from "../output/figures.js";
import { refuseOverlaps } from "../output/overlap.js";
import { withProgress } from "../progress.js";

export default function add(path: string, files: string[], options: InputOptions): Promise<void> {
  if (isInRedis(path)) {
    return import("../redis/commands.js").then((redis) =>
      redis.changeInRedis("add", path, files, options),
    );
  }
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    await refuseOverlaps([path], sources);
    const expected = await inspect(path, options, "add");
    const { hasher } = expected;
    const counter = new KeyCounter();
    // All is read before the file is locked, so that a slow input holds up no other writer.
    const input = counter.count(readHashes(sources, options, hasher, progress));
    const hashes = await spool(input, hasher, progress);
    let added = 0;
    const updated = await update(
      path,
      options,
      expected,
      progress,
      async (filter: AnyMutableFilter) => {
        const needed = withMargin(filter.estimatedKeyCount()) + counter.enough;
        added = await fill(filter, hashes, () => tooFull(path, filter, needed, "build it again"));
      },
    );
    await reportWritten(path, updated, { lines: progress.lines, added }, options, progress);
  });
}
