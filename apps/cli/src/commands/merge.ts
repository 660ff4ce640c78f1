import { type AnyFilter, isFull, loadKind } from "@maybeset/variants";
import { messageOf } from "../failure.js";
import { checkOutput, load, save } from "../filters/file.js";
import { tooFull, withMargin } from "../filters/fullness.js";
import type { KeyOptions, ReportOptions } from "../options.js";
import { reportWritten } from "../output/figures.js";
import { refuseOverlaps } from "../output/overlap.js";
import { progress } from "../progress.js";

interface MergeOptions extends ReportOptions, KeyOptions {
  readonly output: string;
}

type Mergeable = AnyFilter & { union(other: Mergeable): Mergeable };

export default async function merge(paths: string[], options: MergeOptions): Promise<void> {
  const { output } = options;
  const loadMergeable = (path: string): Promise<Mergeable> =>
    load(path, options, "merge") as Promise<Mergeable>;
  await refuseOverlaps([output], paths);
  await checkOutput(output);
  const [first, ...others] = paths;
  let union = await loadMergeable(first);
  let keysInParts = union.estimatedKeyCount();
  const overflow = (keys: number): Error =>
    tooFull(output, union, withMargin(keys), "build every part");
  for (const path of others) {
    progress.update(() => `merging ${path}`);
    const part = await loadMergeable(path);
    keysInParts += part.estimatedKeyCount();
    try {
      union = union.union(part);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "MAYBESET_OUT_OF_MEMORY") throw error;
      if (code === "MAYBESET_FULL") throw overflow(keysInParts);
      throw new Error(
        `cannot merge ${first} and ${path}: ${messageOf(error)}; build one --like the other`,
      );
    }
  }
  if (isFull(await loadKind(union.variant), union)) {
    // The union's own estimate is the better one, until nearly all its bits are set.
    const keys = union.estimatedErrorRate() < 0.5 ? union.estimatedKeyCount() : keysInParts;
    throw overflow(keys);
  }
  await save(output, union);
  await reportWritten(output, union, { filters: paths.length }, options);
}
